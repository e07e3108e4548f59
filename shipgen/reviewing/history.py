"""Asks git about the branch."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shipgen.errors import CannotRunError
from shipgen.git import GitError, git
from shipgen.words.phrases import listed, quoted

_SHALLOW_CLONE_ADVICE = (
    "This is a shallow clone, which lacks the history. Run `git fetch --unshallow`, "
    "or in a workflow give actions/checkout `fetch-depth: 0`."
)
_SYMLINK_MODE = "120000"
_SUBMODULE_MODE = "160000"
_MOST_BYTES_IN_A_NAME = 255


@dataclass(frozen=True)
class FileChange:
    """A file's path before and after a branch. An added file has no `old`, and a removed one has no `new`."""

    old: str | None
    new: str | None


@dataclass(frozen=True)
class Tree:
    """The paths of a commit."""

    files: list[str]
    """Every path, with the links and the submodules."""
    links: list[str]
    loose_links: list[str]
    """The links that lead out of the repository, or to nothing."""
    submodules: list[str]


def repository_root() -> Path:
    try:
        return Path(git("rev-parse", "--show-toplevel").removesuffix("\n"))
    except GitError as error:
        raise CannotRunError(f"run `shipgen review` inside the campaign's git repository.\n{error}") from error


def base_commits(base: str) -> tuple[str, str]:
    """Returns the id of the last commit of `base`, and that of the commit at which this branch left it."""
    if not _commit_id("HEAD"):
        raise CannotRunError("this branch has no commit yet: commit your builds, then review them")
    commit = _commit_id(base)
    if commit is None:
        raise CannotRunError(_unknown_base_message(base))
    try:
        return commit, git("merge-base", commit, "HEAD").strip()
    except GitError as error:
        advice = _SHALLOW_CLONE_ADVICE if _is_shallow() else "Give --base the branch that this one was started from."
        raise CannotRunError(f"this branch and {quoted(base)} have no commit in common. {advice}") from error


def merge(root: Path, commit: str) -> tuple[str, list[str]]:
    """Merges HEAD with a commit, apart from the work tree. Returns the tree's id, and the files in conflict."""
    try:
        output = git("merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", commit, "HEAD", folder=root)
    except GitError as error:
        # After a conflict git fails, but still prints the tree.
        output = error.output
        if "\0" not in output:
            raise CannotRunError(
                "the base has moved on, and git could not try the merge, which needs git 2.38. "
                f"Merge the base into this branch first.\n{error}"
            ) from error
    tree, *conflicts = _split_on_nul(output)
    return tree, conflicts


def _unknown_base_message(base: str) -> str:
    message = (
        f"git knows no branch or commit called {quoted(base)}. "
        "Check its spelling, or get it with `git fetch origin NAME:NAME`."
    )
    branches = git("for-each-ref", "--count=8", "--format=%(refname:short)", "refs/heads", "refs/remotes").split()
    if branches:
        message += f" The branches here include {listed(branches)}."
    if _is_shallow():
        message += f"\n{_SHALLOW_CLONE_ADVICE}"
    return message


def _is_shallow() -> bool:
    return git("rev-parse", "--is-shallow-repository").strip() == "true"


def has_uncommitted_work() -> bool:
    return bool(git("status", "--porcelain"))


def changed_files(root: Path, commit: str, later: str) -> Iterator[FileChange]:
    """Yields each file that differs between two commits or trees."""
    # git gives a status letter and then a path, or two paths for a rename.
    fields = iter(_split_on_nul(git("diff-tree", "-r", "-z", "-M", "--name-status", commit, later, folder=root)))
    for status in fields:
        path = next(fields)
        if status.startswith("R"):
            yield FileChange(old=path, new=next(fields))
        elif status == "A":
            yield FileChange(old=None, new=path)
        elif status == "D":
            yield FileChange(old=path, new=None)
        else:
            yield FileChange(old=path, new=path)


def export(root: Path, commit: str, folder: Path) -> Tree:
    """Writes a commit's files into `folder`, and lists them. `git archive` would let a branch hide some."""
    modes = {}
    for entry in _split_on_nul(git("ls-tree", "-r", "-z", commit, folder=root)):
        mode_and_id, _, path = entry.partition("\t")
        modes[path] = mode_and_id.split()[0]
    # Windows and macOS count characters where Linux counts bytes, so a name made there may not fit here.
    writable = [path for path in modes if max(map(len, os.fsencode(path).split(b"/"))) <= _MOST_BYTES_IN_A_NAME]

    # An index of our own leaves the repository's untouched.
    index = {"GIT_INDEX_FILE": f"{folder}.index"}
    git("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "read-tree", commit, folder=root, **index)
    paths = "".join(f"{path}\0" for path in writable)
    git("checkout-index", f"--prefix={folder.as_posix()}/", "-z", "--stdin", folder=root, given=paths, **index)

    links = [path for path in writable if modes[path] == _SYMLINK_MODE]
    loose_links = [path for path in links if not _stays_inside(folder / path, folder)]
    for path in loose_links:
        # An error message could otherwise quote any file of this machine.
        (folder / path).unlink()
    return Tree(list(modes), links, loose_links, [path for path in modes if modes[path] == _SUBMODULE_MODE])


def _split_on_nul(output: str) -> list[str]:
    """Returns the fields that git prints with `-z`, each of which ends in a NUL."""
    return output.split("\0")[:-1]


def _stays_inside(link: Path, folder: Path) -> bool:
    try:
        return link.resolve(strict=True).is_relative_to(folder.resolve())
    except (OSError, RuntimeError):
        return False


def _commit_id(name: str) -> str | None:
    try:
        return git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}").strip()
    except GitError:
        return None
