"""Decides what is stale, among all that earlier runs wrote and this run did not."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from shipgen.publishing.records import Record


def is_from_elsewhere(record: Record, folders: Sequence[Path]) -> bool:
    """Returns whether the record is that of a sheet whose build still exists, but outside the folders."""
    build = Path(record.data.get("source", ""))
    return build.is_file() and not _is_under(build, folders)


def all_were_under(sheets: Iterable[Record], folders: Sequence[Path]) -> bool:
    """Returns whether all these sheets were printed from builds in the folders."""
    return all(_is_under(Path(sheet.data["source"]), folders) for sheet in sheets)


def _is_under(build: Path, folders: Sequence[Path]) -> bool:
    return any(build.parent.resolve().is_relative_to(folder.resolve()) for folder in folders)
