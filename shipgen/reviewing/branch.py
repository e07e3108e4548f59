"""A branch, checked out beside its merge base."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from shipgen.reviewing.history import FileChange, changed_files, export, merge_base, repository_root
from shipgen.reviewing.snapshot import Snapshot, is_campaign


@dataclass(frozen=True)
class Branch:
    base: str
    """The branch that this one is to be merged into, as the user named it."""
    commit: str
    """The id of the merge base."""
    before: Snapshot
    after: Snapshot
    changes: list[FileChange]
    base_moved_on: bool
    """Whether the base's campaign file has changed since this branch left it."""


@contextmanager
def checked_out(base: str) -> Iterator[Branch]:
    """Copies HEAD and its merge base with `base` into a scratch folder, which lasts as long as the context."""
    root = repository_root()
    commit = merge_base(base)
    with tempfile.TemporaryDirectory(prefix="shipgen-") as scratch:
        before = _snapshot(root, commit, Path(scratch, "before"))
        after = _snapshot(root, "HEAD", Path(scratch, "after"))
        moved_on = any(is_campaign(change.new or change.old or "") for change in changed_files(root, commit, base))
        yield Branch(base, commit, before, after, list(changed_files(root, commit)), moved_on)


def _snapshot(root: Path, commit: str, folder: Path) -> Snapshot:
    return Snapshot(folder, export(root, commit, folder))
