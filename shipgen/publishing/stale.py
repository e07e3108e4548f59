"""Removes what earlier runs wrote and this run did not."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from shipgen.publishing.cards import card_stem
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.store import Record, Store


def sheets_from_elsewhere(
    options: PublishOptions, records: Mapping[str, Record], current: Sequence[Record]
) -> list[Record]:
    """Finds the sheets whose builds still exist, but outside this run's folders. They are not stale."""
    folders = [folder.resolve() for folder in options.catalog_folders]
    current_works = {record.work for record in current}
    sheets = []
    for record in records.values():
        if record.work in current_works:
            continue
        build = Path(record.data.get("source", ""))
        if build.is_file() and not any(build.parent.resolve().is_relative_to(folder) for folder in folders):
            sheets.append(record)
    return sheets


def remove_stale_files(
    store: Store, records: Mapping[str, Record], current: Sequence[Record], from_elsewhere: Sequence[Record]
) -> int:
    """Removes all but the current work, the sheets from elsewhere and their cards. Returns how many files went."""
    keep = {record.work for record in (*current, *from_elsewhere)}
    keep |= {card_stem(sheet.data["system"]) for sheet in from_elsewhere}
    removed = sum(store.drop(record) for record in records.values() if record.work not in keep)
    return removed + sum(store.drop_leftovers(record) for record in current)
