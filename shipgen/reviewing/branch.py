"""A branch's base as it stands, checked out beside what a merge would make of it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from shipgen.reviewing.history import FileChange, base_commits, changed_files, export, merge, repository_root
from shipgen.reviewing.snapshot import Snapshot


@dataclass(frozen=True)
class Branch:
    base: str
    """The branch that this one is to be merged into, as the user named it."""
    commit: str
    """The id of the commit that `before` holds."""
    before: Snapshot
    after: Snapshot
    changes: list[FileChange]
    conflicts: list[str]
    """The files that git cannot merge. If there are any, the branch is compared with the commit where it began."""


@contextmanager
def checked_out(base: str) -> Iterator[Branch]:
    """Copies `base`, and its merge with HEAD, into scratch folders that last as long as the context."""
    root = repository_root()
    latest, branch_point = base_commits(base)
    old, new = branch_point, "HEAD"
    conflicts: list[str] = []
    if latest != branch_point:
        tree, conflicts = merge(root, latest)
        if not conflicts:
            old, new = latest, tree
    with tempfile.TemporaryDirectory(prefix="shipgen-") as scratch:
        before, after = _snapshot(root, old, scratch), _snapshot(root, new, scratch)
        yield Branch(base, old, before, after, list(changed_files(root, old, new)), conflicts)


def _snapshot(root: Path, tree: str, scratch: str) -> Snapshot:
    # The name is random, so that no link can leave the folder and come back in.
    folder = Path(tempfile.mkdtemp(dir=scratch)).resolve()
    return Snapshot(folder, export(root, tree, folder))
