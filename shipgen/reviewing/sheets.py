"""Prints the sheets of the ships that a review lists."""

import re

from shipgen.compiler.sheets import ship_sheet
from shipgen.loading.discovery import build_file
from shipgen.loading.file_names import portable_path
from shipgen.paths import folded_path
from shipgen.publishing.formats import print_in_formats
from shipgen.publishing.ships import sheet_stem
from shipgen.publishing.store import Store
from shipgen.reviewing.outcome import Review
from shipgen.reviewing.snapshot import Snapshot


def print_sheets(merged: Snapshot, review: Review, store: Store) -> None:
    store.load_records()
    taken: list[str] = []
    for ship in review.ships:
        if ship.status == "removed":
            continue
        compiled = merged.compile(ship.verdict.file.as_posix())
        if sheet := ship_sheet(compiled):
            stem = _free_stem(sheet_stem(build_file(merged.folder / ship.verdict.file, merged.folder)), taken)
            taken.append(folded_path(f"{stem}.pdf"))
            printed = print_in_formats(sheet, stem, compiled.campaign.paper, ["pdf"])
            store.put(f"review/{stem}", "", printed.files)


def _free_stem(wanted: str, taken: list[str]) -> str:
    """Returns a stem like the one wanted, which every system accepts and which clashes with no sheet so far."""
    # A folder whose name ends in .pdf could be in the way of a sheet.
    portable = re.sub(r"\.(pdf/)", r"-\1", portable_path(f"{wanted}.pdf"), flags=re.IGNORECASE).removesuffix(".pdf")
    stem, number = portable, 1
    while folded_path(f"{stem}.pdf") in taken:
        number += 1
        stem = f"{portable}-{number}"
    return stem
