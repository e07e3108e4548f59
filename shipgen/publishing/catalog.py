"""Publishes the parts of the catalog that belong to no one ship: each system's pages, and the index."""

from collections.abc import Mapping, Sequence
from typing import cast

from shipgen.catalog.entry import Entry
from shipgen.catalog.index import index_files
from shipgen.catalog.system import system_files
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.ships import PublishedShip
from shipgen.publishing.store import Record
from shipgen.systems import SYSTEM_IDS

INDEX = "index.html"


def systems_with_pages(options: PublishOptions, ships: Sequence[PublishedShip]) -> list[str]:
    """Returns the ids of the systems that have a listed ship, or a section in the campaign file."""
    if not options.catalog_folders:
        return []
    wanted = {entry["system"] for entry in _entries(ships)} | set(options.campaign.systems)
    return [system_id for system_id in SYSTEM_IDS if system_id in wanted]


def publish_system_pages(
    options: PublishOptions, ships: Sequence[PublishedShip], records: Mapping[str, Record]
) -> list[Record]:
    """Writes the pages of each listed system, unless they are up to date, and returns their records."""
    pages = []
    for system_id in systems_with_pages(options, ships):
        work = f"systems/{system_id}"
        record = records.get(work)
        if record is None or not options.store.is_up_to_date(record, options.key):
            record = options.store.put(work, options.key, system_files(system_id, options.campaign, options.formats))
        pages.append(record)
    return pages


def publish_index(options: PublishOptions, ships: Sequence[PublishedShip], book: str | None) -> Record:
    """Writes the index, with a link to the file `book` if one is named. It has no key, since every run makes it."""
    files = index_files(_entries(ships), systems_with_pages(options, ships), options.campaign, options.formats, book)
    return options.store.put(INDEX, "", files)


def _entries(ships: Sequence[PublishedShip]) -> list[Entry]:
    return [cast(Entry, ship.page.data) for ship in ships if ship.page]
