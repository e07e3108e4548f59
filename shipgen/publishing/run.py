"""A whole run of `build`: only what has changed is made again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

from shipgen.catalog.entry import Entry
from shipgen.catalog.index import index_files
from shipgen.catalog.system import system_files
from shipgen.compiler.sheets import rules_card
from shipgen.errors import CannotRunError
from shipgen.loading.discovery import BuildFile
from shipgen.printing.pdf import weasyprint
from shipgen.publishing.book import BOOK, do_book
from shipgen.publishing.order import Order
from shipgen.publishing.printing import printed
from shipgen.publishing.ships import Done, already_done, do_ship, page_work, sheet_work
from shipgen.publishing.store import RECORDS, Record
from shipgen.words.phrases import counted
from shipgen.workers import map_on_cores

Progress = Callable[[Iterable[Done], int], Iterable[Done]]

_INDEX = "index.html"
_OUR_MARK = b'<meta name="generator" content="shipgen">'


@dataclass(frozen=True)
class Outcome:
    ships: list[Done]
    written: list[Path]
    """The sheets, cards, book and index that this run changed."""
    removed: int
    warnings: list[str]


def publish(builds: Sequence[BuildFile], order: Order, jobs: int | None, progress: Progress) -> Outcome:
    _refuse_collisions(builds, order)
    _refuse_a_strangers_site(order)
    records, lost = order.store.records()
    if not order.folders:
        _refuse_to_replace_a_listed_sheet(builds, order, records)
    done = {build: ship for build in builds if (ship := already_done(build, order, records))}
    stale = [build for build in builds if build not in done]
    if stale and order.formats != ("html",):
        # Before the workers start, so that they share it, and a lack of Pango is told once.
        weasyprint()
    done |= zip(stale, list(progress(map_on_cores(partial(do_ship, order), stale, jobs), len(stale))), strict=True)
    ships = [done[build] for build in builds]

    systems = list(dict.fromkeys(ship.verdict.system for ship in ships if ship.verdict.system))
    cards = {
        system: records[work]
        for system in systems
        if order.store.holds(records.get(work := f"cards/{system}"), order.key)
    }
    unprinted = [system for system in systems if system not in cards]
    cards |= zip(unprinted, map_on_cores(partial(_do_card, order), unprinted, jobs), strict=True)
    fresh = [ship.sheet for ship in ships if ship.sheet and ship.fresh] + [cards[system] for system in unprinted]
    written = [path for record in fresh for path in record.files]

    current = [*(record for ship in ships for record in (ship.sheet, ship.page) if record), *cards.values()]
    if order.book and any(ship.sheet for ship in ships):
        book = do_book(order, ships, cards, records.get(BOOK))
        written += [BOOK] * (book is not records.get(BOOK))
        current.append(book)
    removed = 0
    warnings = [f"some records in {order.output} were damaged. Delete that folder to be rid of any stale file"] * lost
    if order.folders:
        site = _do_site(order, ships, records, BOOK if any(record.work == BOOK for record in current) else None)
        written += [_INDEX] * (site[-1] != records.get(_INDEX))
        strays = _strays(order, records, current)
        had_a_book = (order.output / BOOK).exists()
        removed = _clear_out(order, records, [*current, *site], strays)
        warnings += _not_for_publishing(order, ships, strays)
        if had_a_book and not (order.output / BOOK).exists():
            warnings.append(f"{order.output / BOOK} was removed, as this run made no book. --book binds it again")
    elif _INDEX in records and any(ship.sheet and _is_secret(ship, order) for ship in ships):
        warnings.append(f"{order.output} now holds a sheet from gm/ beside its catalog, so do not publish it")
    return Outcome(ships, [order.output / path for path in written], removed, warnings)


def _refuse_collisions(builds: Sequence[BuildFile], order: Order) -> None:
    taken: dict[str, BuildFile] = {}
    clashes = []
    for build in builds:
        first = taken.setdefault(build.claim, build)
        if first is not build:
            file = order.output / f"{sheet_work(first)}.{order.formats[0]}"
            clashes.append(f"{first.path} and {build.path} would both write {file}")
    if clashes:
        raise CannotRunError("\n".join([*clashes, "Rename one of them, or move it to a folder of its own."]))


def _refuse_to_replace_a_listed_sheet(builds: Sequence[BuildFile], order: Order, records: dict[str, Record]) -> None:
    """The catalog would link one ship's page to another's sheet, which may be a secret."""
    for build in builds:
        sheet = records.get(sheet_work(build))
        owner = Path(sheet.data.get("source", "") if sheet and page_work(build) in records else "")
        if owner.is_file() and owner.resolve() != build.path.resolve():
            raise CannotRunError(
                f"the sheet of {build.path} would replace that of {owner}, which the catalog in {order.output} lists.\n"
                "Choose another -o, or rename one of them."
            )


def _refuse_a_strangers_site(order: Order) -> None:
    index = order.output / _INDEX
    first_visit = order.folders and not (order.output / RECORDS).exists()
    if first_visit and index.is_file() and _OUR_MARK not in index.read_bytes():
        raise CannotRunError(f"{index} was not written by shipgen, and the catalog would replace it. Choose another -o")


def _do_card(order: Order, system_id: str) -> Record:
    card, work = rules_card(order.campaign.system(system_id), order.campaign), f"cards/{system_id}"
    return order.store.put(work, order.key, printed(card, work, order.paper, order.formats)[0])


def _do_site(order: Order, ships: list[Done], records: dict[str, Record], book: str | None) -> list[Record]:
    """The index comes last, so that all it links to is there first."""
    entries = [cast(Entry, ship.page.data) for ship in ships if ship.page]
    made = []
    for system in dict.fromkeys(entry["system"] for entry in entries):
        record = records.get(work := f"systems/{system}")
        if not (record and order.store.holds(record, order.key)):
            record = order.store.put(work, order.key, system_files(system, order.campaign, order.formats))
        made.append(record)
    return [*made, order.store.put(_INDEX, "", index_files(entries, order.campaign, order.formats, book))]


def _strays(order: Order, records: dict[str, Record], current: list[Record]) -> list[Record]:
    """Sheets printed here from builds that still stand in some other folder."""
    folders = [folder.resolve() for folder in order.folders]
    ours = {record.work for record in current}
    sources = ((record, Path(record.data.get("source", ""))) for record in records.values() if record.work not in ours)
    return [
        one for one, file in sources if file.is_file() and not any(map(file.parent.resolve().is_relative_to, folders))
    ]


def _clear_out(order: Order, records: dict[str, Record], current: list[Record], strays: list[Record]) -> int:
    keep = {record.work for record in (*current, *strays)} | {f"cards/{record.data['system']}" for record in strays}
    gone = sum(order.store.drop(record) for work, record in records.items() if work not in keep)
    return gone + sum(map(order.store.drop_leftovers, current))


def _not_for_publishing(order: Order, ships: list[Done], strays: list[Record]) -> Iterator[str]:
    if strays:
        example = min(record.data["source"] for record in strays)
        kept = f"{order.output} also holds {counted(len(strays), 'sheet')} from elsewhere, such as that of {example}"
        yield f"{kept}, which this catalog does not list. Give each folder its own -o"
    if any(ship.page and _is_secret(ship, order) for ship in ships):
        yield "this catalog lists the ships in gm/, so do not publish it"


def _is_secret(ship: Done, order: Order) -> bool:
    return order.campaign.place(ship.verdict.file).startswith("gm/")
