"""One run of `build`, step by step: the ships, the cards, the book, and the catalog."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from shipgen.loading.discovery import BuildFile
from shipgen.printing.pdf import load_weasyprint
from shipgen.publishing.book import BOOK, publish_book
from shipgen.publishing.cards import card_stem, publish_card
from shipgen.publishing.catalog import INDEX, publish_index, publish_system_pages, systems_with_pages
from shipgen.publishing.collisions import refuse_colliding_builds
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.refusals import (
    refuse_to_replace_a_listed_sheet,
    refuse_to_replace_another_site,
)
from shipgen.publishing.ships import PublishedShip, publish_ship, up_to_date_ship
from shipgen.publishing.stale import remove_stale_files, sheets_from_elsewhere
from shipgen.publishing.store import Record
from shipgen.words.phrases import counted
from shipgen.workers import map_on_cores

# Takes the ships as they are published, and their number. It shows the progress, and passes the ships on.
Progress = Callable[[Iterable[PublishedShip], int], Iterable[PublishedShip]]


@dataclass
class PublishResult:
    ships: list[PublishedShip] = field(default_factory=list)
    """One for each build, in the same order."""
    written: list[Path] = field(default_factory=list)
    """The sheets, cards, book and index that this run changed."""
    removed: int = 0
    """How many stale files it removed."""
    warnings: list[str] = field(default_factory=list)


def publish(
    builds: Sequence[BuildFile], options: PublishOptions, jobs: int | None, progress: Progress
) -> PublishResult:
    """Brings the output folder up to date with the builds."""
    refuse_colliding_builds(builds, options)
    refuse_to_replace_another_site(options)
    records, some_were_damaged = options.store.load_records()
    if not options.catalog_folders:
        refuse_to_replace_a_listed_sheet(builds, options, records)

    run = _Run(options, records, jobs)
    if some_were_damaged:
        run.warn(f"some records in {options.output} were damaged. Delete that folder to be rid of any stale file")
    run.publish_ships(builds, progress)
    cards = run.publish_cards()
    if options.book:
        run.publish_book(cards)
    book = options.output / BOOK
    had_a_book = book.exists()
    if options.catalog_folders:
        run.publish_catalog()
        run.remove_stale_files()
    run.warn_of_secrets()
    if had_a_book and not book.exists():
        run.warn(f"{book} was removed, as this run made no book. --book binds it again")
    return run.result


class _Run:
    """The steps of a run. Each adds to `result` what the user should be told."""

    def __init__(self, options: PublishOptions, earlier: dict[str, Record], jobs: int | None) -> None:
        self.result = PublishResult()
        self._options = options
        self._jobs = jobs
        # The records that earlier runs left, and those that this run has made or found up to date.
        self._earlier = earlier
        self._current: list[Record] = []

    def publish_ships(self, builds: Sequence[BuildFile], progress: Progress) -> None:
        ships = {}
        for build in builds:
            if ship := up_to_date_ship(build, self._options, self._earlier):
                ships[build] = ship
        changed = [build for build in builds if build not in ships]
        if changed and self._options.formats != ("html",):
            # Load it before the workers start, so that they share it, and a lack of Pango is reported once.
            load_weasyprint()
        published = map_on_cores(partial(publish_ship, self._options), changed, self._jobs, makes_temp_files=True)
        ships.update(zip(changed, list(progress(published, len(changed))), strict=True))

        self.result.ships = [ships[build] for build in builds]
        for ship in self.result.ships:
            self._current += [record for record in (ship.sheet, ship.page) if record]
            if ship.sheet and ship.newly_printed:
                self._note_written(ship.sheet.files)

    def publish_cards(self) -> dict[str, Record]:
        """Publishes a card for each system that the ships use or that has a page, and returns the records by system."""
        used = [ship.verdict.system for ship in self.result.ships if ship.verdict.system]
        system_ids = dict.fromkeys([*used, *systems_with_pages(self._options, self.result.ships)])
        cards = {}
        for system_id in system_ids:
            earlier = self._earlier.get(card_stem(system_id))
            if earlier and self._options.store.is_up_to_date(earlier, self._options.key):
                cards[system_id] = earlier
        unprinted = [system_id for system_id in system_ids if system_id not in cards]
        printed = map_on_cores(partial(publish_card, self._options), unprinted, self._jobs, makes_temp_files=True)
        for system_id, card in zip(unprinted, printed, strict=True):
            cards[system_id] = card
            self._note_written(card.files)
        self._current += cards.values()
        return cards

    def publish_book(self, cards: dict[str, Record]) -> None:
        sheets = [ship.sheet for ship in self.result.ships if ship.sheet]
        if not sheets:
            return
        earlier = self._earlier.get(BOOK)
        book = publish_book(self._options, sheets, cards, earlier)
        self._current.append(book)
        if book is not earlier:
            self._note_written([BOOK])

    def publish_catalog(self) -> None:
        ships = self.result.ships
        self._current += publish_system_pages(self._options, ships, self._earlier)
        has_book = any(record.work == BOOK for record in self._current)
        # The index comes last, so that all that it links to is there first.
        index = publish_index(self._options, ships, BOOK if has_book else None)
        self._current.append(index)
        if index != self._earlier.get(INDEX):
            self._note_written([INDEX])

    def remove_stale_files(self) -> None:
        output = self._options.output
        from_elsewhere = sheets_from_elsewhere(self._options, self._earlier, self._current)
        self.result.removed = remove_stale_files(self._options.store, self._earlier, self._current, from_elsewhere)
        if from_elsewhere:
            example = min(sheet.data["source"] for sheet in from_elsewhere)
            self.warn(
                f"{output} also holds {counted(len(from_elsewhere), 'sheet')} from elsewhere, "
                f"such as that of {example}, which this catalog does not list. Give each folder its own -o"
            )

    def warn_of_secrets(self) -> None:
        """Warns if the output folder holds both a catalog and a ship from gm/."""
        if self._options.catalog_folders:
            if any(self._is_secret(ship) for ship in self.result.ships if ship.page):
                self.warn("this catalog lists the ships in gm/, so do not publish it")
        elif INDEX in self._earlier and any(self._is_secret(ship) for ship in self.result.ships if ship.sheet):
            self.warn(f"{self._options.output} now holds a sheet from gm/ beside its catalog, so do not publish it")

    def warn(self, warning: str) -> None:
        self.result.warnings.append(warning)

    def _is_secret(self, ship: PublishedShip) -> bool:
        return self._options.campaign.place(ship.verdict.file).startswith("gm/")

    def _note_written(self, paths: Iterable[str]) -> None:
        self.result.written += [self._options.output / path for path in paths]
