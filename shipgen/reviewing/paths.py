"""Finds the names, links and submodules of a branch that would cause trouble once it is merged."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from shipgen.loading.discovery import OUTPUT_FOLDER, BuildFile, build_file
from shipgen.loading.file_names import clashes, name_problem, portable_path
from shipgen.paths import folded_path
from shipgen.publishing.store import RECORDS_FOLDER
from shipgen.reviewing.branch import Branch
from shipgen.reviewing.outcome import Obstacle

_GM_FOLDER = "gm"


def path_obstacles(branch: Branch) -> Iterator[Obstacle]:
    """Yields the obstacles among the paths that the branch brings. A path that the base has is not its fault."""
    changed = [change.new for change in branch.changes if change.new]
    added = sorted(set(branch.after.files) - set(branch.before.files))
    yield from _bad_names(branch, added)
    clashing_builds = list(_clashing_builds(branch))
    yield from clashing_builds
    already_told = {obstacle.file for obstacle in clashing_builds}
    yield from _twins(branch, [path for path in added if path not in already_told])
    yield from _unseen_content(branch, changed)
    yield from _links_to_secrets(branch, changed)
    yield from _files_in_the_output_folder(branch, changed)


def _bad_names(branch: Branch, added: list[str]) -> Iterator[Obstacle]:
    # A link to a folder brings builds under paths that git does not list.
    for path in sorted({*added, *(branch.after.builds - branch.before.builds)}):
        if problem := name_problem(path):
            yield Obstacle(path, f"it cannot be shared, because {problem}", f"call it {portable_path(path)}")
        elif branch.after.is_misnamed(path) and _is_new_file(branch, path):
            yield Obstacle(path, "this file is not read as a ship, because of its name", "end the name with .yaml")


def _is_new_file(branch: Branch, path: str) -> bool:
    """Returns whether the file is new and not renamed. A new suffix is one way to retire a ship."""
    return any(change.old is None and change.new == path for change in branch.changes)


def _clashing_builds(branch: Branch) -> Iterator[Obstacle]:
    after = branch.after
    for folder, paths in after.builds_by_folder.items():
        old_paths = set(branch.before.builds_by_folder.get(folder, ()))
        old_first = sorted(paths, key=lambda path: path not in old_paths)
        builds = [BuildFile(Path(path), build_file(after.folder / path, after.folder).stem) for path in old_first]
        for clash in clashes(builds):
            path = clash.later.path.as_posix()
            if path not in old_paths:
                yield Obstacle(path, clash.message, "give it another name")


def _twins(branch: Branch, added: list[str]) -> Iterator[Obstacle]:
    """Yields the added files that Windows or macOS cannot keep beside another file or folder."""
    spellings: dict[str, set[str]] = {}
    files = set(branch.after.files)
    for path in files:
        for name in _path_and_folders(path):
            spellings.setdefault(folded_path(name), set()).add(name)
    for path in added:
        for name in _path_and_folders(path):
            others = spellings[folded_path(name)] - {name}
            if name != path:
                # Two folders become one, which loses nothing.
                others &= files
            if others:
                message = f"Windows and macOS take {name} and {min(others)} for one name"
                yield Obstacle(path, message, "give it another name")


def _path_and_folders(path: str) -> list[str]:
    return [path, *map(str, PurePosixPath(path).parents)]


def _unseen_content(branch: Branch, changed: list[str]) -> Iterator[Obstacle]:
    """Yields the links and submodules through which `build` would read files that are not in the repository."""
    before, after = branch.before, branch.after
    old_ways_out = {path for path in (*before.tree.loose_links, *before.tree.submodules) if before.is_read(path)}
    unchanged = old_ways_out - set(changed)
    kinds = {
        "this link leads to nothing in the repository": after.tree.loose_links,
        "this is a submodule": after.tree.submodules,
    }
    for what, paths in kinds.items():
        for path in paths:
            if path not in unchanged and after.is_read(path):
                yield Obstacle(path, f"{what}, so its content cannot be reviewed", "commit the files themselves")


def _links_to_secrets(branch: Branch, changed: list[str]) -> Iterator[Obstacle]:
    """Yields the links through which `build` would find the GM's own ships, which git does not hold."""
    after = branch.after
    secret_folders = [(after.folder / folder).with_name(_GM_FOLDER) for folder in after.builds_by_folder]
    for path in sorted(set(changed).intersection(after.tree.links)):
        target = (after.folder / path).resolve()
        if after.is_read(path) and any(secret.is_relative_to(target) for secret in secret_folders):
            yield Obstacle(path, f"this link would bring the ships in {_GM_FOLDER}/ into the catalog", "remove it")


def _files_in_the_output_folder(branch: Branch, changed: list[str]) -> Iterator[Obstacle]:
    """Yields the first file that the branch puts in the way of `build`, in each campaign."""
    for builds_folder in branch.after.builds_by_folder:
        output = PurePosixPath(builds_folder).with_name(OUTPUT_FOLDER)
        is_committed_on_purpose = (branch.before.folder / output / RECORDS_FOLDER).is_dir()
        in_the_way = [path for path in changed if PurePosixPath(path).is_relative_to(output)]
        if in_the_way and not is_committed_on_purpose:
            advice = f"take it out of git with `git rm -r --cached {output}`"
            yield Obstacle(in_the_way[0], f"{output} is where `shipgen build` writes", advice)
