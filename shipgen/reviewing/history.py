"""Asks git about the branch."""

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


@dataclass(frozen=True)
class FileChange:
    """A file's path before and after a branch. An added file has no `old`, and a removed one has no `new`."""

    old: str | None
    new: str | None


def repository_root() -> Path:
    try:
        return Path(git("rev-parse", "--show-toplevel").removesuffix("\n"))
    except GitError as error:
        raise CannotRunError(f"run `shipgen review` inside the campaign's git repository.\n{error}") from error


def merge_base(base: str) -> str:
    """Returns the id of the commit at which this branch left `base`."""
    if not _commit_id("HEAD"):
        raise CannotRunError("this branch has no commit yet: commit your builds, then review them")
    commit = _commit_id(base)
    if commit is None:
        raise CannotRunError(_unknown_base_message(base))
    try:
        return git("merge-base", commit, "HEAD").strip()
    except GitError as error:
        advice = _SHALLOW_CLONE_ADVICE if _is_shallow() else "Give --base the branch that this one was started from."
        raise CannotRunError(f"this branch and {quoted(base)} have no commit in common. {advice}") from error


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


def changed_files(root: Path, commit: str, later: str = "HEAD") -> Iterator[FileChange]:
    """Yields each file that differs between two commits."""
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


def export(root: Path, commit: str, folder: Path) -> list[str]:
    """Writes a commit's files into `folder`, and lists them. `git archive` would let a branch hide some."""
    folder.mkdir()
    # An index of our own leaves the repository's untouched.
    index = {"GIT_INDEX_FILE": f"{folder}.index"}
    git("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "read-tree", commit, folder=root, **index)
    git("checkout-index", "--all", f"--prefix={folder.as_posix()}/", folder=root, **index)
    files = []
    for entry in _split_on_nul(git("ls-tree", "-r", "-z", commit, folder=root)):
        mode_and_id, _, path = entry.partition("\t")
        files.append(path)
        if mode_and_id.startswith(_SYMLINK_MODE) and not _stays_inside(folder / path, folder):
            # An error message could otherwise quote any file of this machine.
            (folder / path).unlink()
    return files


def _split_on_nul(output: str) -> list[str]:
    """Returns the fields that git prints with `-z`, each of which ends in a NUL."""
    return output.split("\0")[:-1]


def _stays_inside(link: Path, folder: Path) -> bool:
    try:
        return link.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError):
        return False


def _commit_id(name: str) -> str | None:
    try:
        return git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}").strip()
    except GitError:
        return None
