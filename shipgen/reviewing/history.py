"""What git knows of the branch."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shipgen.errors import CannotRunError
from shipgen.git import GitError, git
from shipgen.words.phrases import listed, quoted

_DEEPEN = (
    "This is a shallow clone, which lacks the history. Run `git fetch --unshallow`, "
    "or in a workflow give actions/checkout `fetch-depth: 0`."
)
_LINK = "120000"


@dataclass(frozen=True)
class Touched:
    old: str | None
    new: str | None


def repository() -> Path:
    try:
        return Path(git("rev-parse", "--show-toplevel").removesuffix("\n"))
    except GitError as error:
        raise CannotRunError(f"run `shipgen review` inside the campaign's git repository.\n{error}") from error


def merge_base(base: str) -> str:
    if not _commit("HEAD"):
        raise CannotRunError("this branch has no commit yet: commit your builds, then review them")
    shallow = git("rev-parse", "--is-shallow-repository").strip() == "true"
    commit = _commit(base)
    if commit is None:
        branches = git("for-each-ref", "--count=8", "--format=%(refname:short)", "refs/heads", "refs/remotes").split()
        known = f" The branches here include {listed(branches)}." * bool(branches)
        advice = "Check its spelling, or get it with `git fetch origin NAME:NAME`."
        raise CannotRunError(
            f"git knows no branch or commit called {quoted(base)}. {advice}{known}" + f"\n{_DEEPEN}" * shallow
        )
    try:
        return git("merge-base", commit, "HEAD").strip()
    except GitError as error:
        advice = _DEEPEN if shallow else "Give --base the branch that this one was started from."
        raise CannotRunError(f"this branch and {quoted(base)} have no commit in common. {advice}") from error


def has_uncommitted_work() -> bool:
    return bool(git("status", "--porcelain"))


def touched_files(root: Path, commit: str, later: str = "HEAD") -> Iterator[Touched]:
    fields = iter(git("diff-tree", "-r", "-z", "-M", "--name-status", commit, later, folder=root).split("\0")[:-1])
    for status in fields:
        path = next(fields)
        if status.startswith("R"):
            yield Touched(path, next(fields))
        else:
            yield Touched(None if status == "A" else path, None if status == "D" else path)


def export(root: Path, commit: str, folder: Path) -> list[str]:
    """Writes a commit's files into `folder`, and lists them. `git archive` would let a branch hide some."""
    folder.mkdir()
    index = {"GIT_INDEX_FILE": f"{folder}.index"}
    git("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "read-tree", commit, folder=root, **index)
    git("checkout-index", "--all", f"--prefix={folder.as_posix()}/", folder=root, **index)
    files = []
    for entry in git("ls-tree", "-r", "-z", commit, folder=root).split("\0")[:-1]:
        about, _, path = entry.partition("\t")
        files.append(path)
        if about.startswith(_LINK) and not _stays_inside(folder / path, folder):
            # An error message could otherwise quote any file of this machine.
            (folder / path).unlink()
    return files


def _stays_inside(link: Path, folder: Path) -> bool:
    try:
        return link.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError):
        return False


def _commit(name: str) -> str | None:
    try:
        return git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}").strip()
    except GitError:
        return None
