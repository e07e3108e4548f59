"""Finding the build files and the campaign file for the paths that a user gives."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from shipgen.errors import CannotRunError
from shipgen.loading.places import location_of
from shipgen.paths import as_on_disk, path_from
from shipgen.words.phrases import listed

CAMPAIGN_FILE = "shipgen.yaml"
BUILDS_FOLDER = "builds"
OUTPUT_FOLDER = "out"
BUILD_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class BuildFile:
    path: Path
    stem: Path
    """Where its outputs go, below the output folder and without a suffix."""


@dataclass(frozen=True)
class Found:
    """The builds of one run, and its campaign file if it has one."""

    builds: list[BuildFile]
    campaign: Path | None


def find_builds(paths: Iterable[Path], output: Path, campaign: Path | None = None) -> Found:
    """Finds the builds at or under `paths`, each once and in a fixed order, and the run's one campaign file.

    Finding nothing is an error, so that a mistyped path never passes.
    """
    paths = as_on_disk(paths)
    builds, campaigns_below = _search(paths, output)
    if campaign:
        builds.pop(location_of(campaign), None)
    names_a_campaign = any(path in campaigns_below for path in paths)
    if not builds and not names_a_campaign:
        raise CannotRunError(f"there is no build (a .yaml or .yml file) in {listed(map(str, paths), 'or')}")

    campaigns_above = [campaign] if campaign else _campaigns_above(paths)
    chosen = _only_campaign(campaigns_above + campaigns_below)
    if chosen and not campaigns_above:
        _require_builds_inside(chosen, builds)
    return Found(list(builds.values()), chosen)


def builds_and_folders_under(folder: Path) -> tuple[list[Path], set[Path]]:
    """Returns the builds that a search of a folder meets, and the real path of each folder that it enters."""
    entered: set[Path] = set()
    return [path for path in _walk(folder, entered) if is_build_name(path.name)], entered


def visible_files(folder: Path) -> dict[str, Path]:
    """Returns each file below the folder that is not hidden, by its path from there."""
    files = {}
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder).as_posix()
        is_hidden = any(part.startswith(".") for part in name.split("/"))
        if not file.is_dir() and not is_hidden:
            files[name] = file
    return files


def nearest_campaign(start: Path) -> Path | None:
    """Finds the campaign file in the folder `start`, beside the file `start`, or in the nearest folder above."""
    absolute = _absolute(start)
    for folder in (absolute, *absolute.parents):
        file = folder / CAMPAIGN_FILE
        if os.path.lexists(file):
            return file if start.is_absolute() else path_from(Path(), file)
        misnamed = file.with_suffix(".yml")
        if os.path.lexists(misnamed):
            raise CannotRunError(f"{misnamed} looks like a campaign file, but is not read: rename it {CAMPAIGN_FILE}")
    return None


def build_file(path: Path, given: Path) -> BuildFile:
    """Returns the build at `path`, which was found at or under the path `given` by the user.

    Its outputs mirror its path from the nearest folder called `builds`, or else from `given`.
    """
    absolute = _absolute(path)
    for folder in absolute.parents:
        if is_builds_folder(folder):
            return BuildFile(path, absolute.relative_to(folder).with_suffix(""))
    relative = Path(path.name) if path == given else path.relative_to(given)
    return BuildFile(path, relative.with_suffix(""))


def is_builds_folder(folder: Path) -> bool:
    """Returns whether a folder is called `builds`, in any case if its disk ignores case."""
    if folder.name == BUILDS_FOLDER:
        return True
    if folder.name.lower() != BUILDS_FOLDER:
        return False
    usual = folder.with_name(BUILDS_FOLDER)
    return usual.is_dir() and not usual.is_symlink() and folder.is_dir() and usual.samefile(folder)


def is_encounter_name(name: str) -> bool:
    return name.lower().endswith((".encounter.yaml", ".encounter.yml"))


def is_build_name(name: str) -> bool:
    if name.startswith(".") or _is_campaign_name(name) or is_encounter_name(name):
        return False
    return name.lower().endswith(BUILD_SUFFIXES)


def _is_campaign_name(name: str) -> bool:
    return name.lower() == CAMPAIGN_FILE


def _search(paths: list[Path], output: Path) -> tuple[dict[Path, BuildFile], list[Path]]:
    """Returns the builds at or under `paths`, by their locations, and the campaign files met on the way."""
    builds: dict[Path, BuildFile] = {}
    campaigns = []
    for given in paths:
        if not os.path.lexists(given):
            raise CannotRunError(f"there is no file or folder called {given}")
        files = _walk(given, skipped={output.resolve()}) if given.is_dir() else [given]
        for path in files:
            if not _is_campaign_name(path.name):
                builds.setdefault(location_of(path), build_file(path, given))
            elif path.parent != given or path.name != CAMPAIGN_FILE:
                # The given folder's own campaign file is left for `nearest_campaign` to find.
                campaigns.append(path)
    return builds, campaigns


def _walk(folder: Path, skipped: set[Path]) -> Iterator[Path]:
    """Yields the builds and campaign files under a folder. Each folder joins `skipped`, so that links cannot loop."""
    skipped.add(folder.resolve())
    try:
        children = sorted(folder.iterdir(), key=lambda child: child.name)
    except OSError as error:
        raise CannotRunError(f"the folder {folder} cannot be read: {error.strerror}") from error
    for child in children:
        if child.is_dir():
            if not child.name.startswith(".") and child.resolve() not in skipped:
                yield from _walk(child, skipped)
        elif is_build_name(child.name) or _is_campaign_name(child.name):
            # A broken link is kept, to be reported. A pipe is not, because reading it would never end.
            is_pipe_or_device = not child.is_file() and child.exists()
            if not is_pipe_or_device:
                yield child


def _campaigns_above(paths: list[Path]) -> list[Path]:
    nearest = [nearest_campaign(path) for path in paths]
    return [file for file in nearest if file is not None]


def _only_campaign(campaigns: list[Path]) -> Path | None:
    """Returns the one file that all these paths lead to, or None if there are no paths. Two files are an error."""
    # Read from the end, so that each file keeps the first path that was given for it.
    by_target = {file.resolve(): file for file in reversed(campaigns)}
    distinct = list(reversed(by_target.values()))
    if len(distinct) > 1:
        raise CannotRunError(
            f"a run has one campaign, and this one meets {listed(map(str, distinct))}.\n"
            "Remove one of them, or run each campaign's builds apart."
        )
    return distinct[0] if distinct else None


def _require_builds_inside(campaign: Path, builds: dict[Path, BuildFile]) -> None:
    folder = campaign.parent.resolve()
    outside = [build for location, build in builds.items() if not location.is_relative_to(folder)]
    if outside:
        raise CannotRunError(
            f"{campaign} is a campaign, but {outside[0].path} is outside its folder.\n"
            f"Give that folder alone, or add --campaign {campaign} to judge every build by it."
        )


def _absolute(path: Path) -> Path:
    """Returns the absolute path without any `..`, and without following links."""
    return Path(os.path.normpath(path.absolute()))
