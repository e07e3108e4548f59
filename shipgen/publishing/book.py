"""Binds the whole fleet into one PDF, from the sheets and cards that are already printed."""

import io
from collections.abc import Callable, Mapping, Sequence

from shipgen.errors import CannotRunError
from shipgen.layout.style import PAPERS
from shipgen.publishing.digests import digest
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.records import Record
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import alphabetical

BOOK = "book.pdf"


def publish_book(
    options: PublishOptions,
    sheets: Sequence[Record],
    cards: Mapping[str, Record],
    earlier: Record | None,
    before_binding: Callable[[], None],
) -> Record:
    """Writes the book and returns its record, or returns the `earlier` record if that book is up to date."""
    sheets = sorted(sheets, key=_by_ship_name)
    contents = [*sheets, *(cards[system_id] for system_id in sorted(cards))]
    key = digest(options.key, [(record.work, record.files) for record in contents])
    if earlier and options.store.is_up_to_date(earlier, key):
        return earlier
    before_binding()
    return options.store.put(BOOK, key, {BOOK: _book_pdf(options, sheets, cards)})


def _by_ship_name(sheet: Record) -> tuple[str, str]:
    return alphabetical(sheet.data["name"] or ""), sheet.work


def _book_pdf(options: PublishOptions, sheets: Sequence[Record], cards: Mapping[str, Record]) -> bytes:
    """Returns a book with a chapter for each system: its sheets, and then its card."""
    # pypdf is slow to import.
    from shipgen.printing.fleet_book import Chapter, Insert, bind

    def insert(record: Record, title: str, summary: str) -> Insert:
        return Insert(title, summary, options.output / f"{record.work}.pdf")

    campaign = options.campaign
    chapters = []
    for system_id in SYSTEM_IDS:
        inserts = [
            insert(sheet, sheet.data["name"] or "Unnamed", sheet.data["summary"])
            for sheet in sheets
            if sheet.data["system"] == system_id
        ]
        if inserts:
            card = insert(cards[system_id], "Quick reference", "The rules card")
            chapters.append(Chapter(campaign.system(system_id).title, (*inserts, card)))
    pdf = io.BytesIO()
    try:
        bind(campaign.name or "The fleet", chapters, PAPERS[options.paper], campaign.look, pdf)
    except OSError as error:
        raise CannotRunError(f"cannot write {options.output / BOOK}: {error.strerror}") from error
    return pdf.getvalue()
