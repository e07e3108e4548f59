"""The whole fleet as one PDF, bound from the sheets and cards that are already printed."""

import tempfile
from collections.abc import Mapping, Sequence

from shipgen.errors import CannotRunError
from shipgen.layout.style import PAPERS
from shipgen.publishing.order import Order
from shipgen.publishing.ships import Done
from shipgen.publishing.store import Record, digest
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import alphabetical

BOOK = "book.pdf"


def do_book(order: Order, ships: Sequence[Done], cards: Mapping[str, Record], before: Record | None) -> Record:
    sheets = sorted(
        (ship.sheet for ship in ships if ship.sheet), key=lambda one: (alphabetical(one.data["name"] or ""), one.work)
    )
    key = digest(
        order.key, [(record.work, record.files) for record in (*sheets, *(cards[one] for one in sorted(cards)))]
    )
    if before and order.store.holds(before, key):
        return before
    # pypdf is slow to import.
    from shipgen.printing.fleet_book import Chapter, Insert, bind

    def insert(record: Record, title: str, summary: str) -> Insert:
        return Insert(title, summary, order.output / f"{record.work}.pdf")

    chapters = []
    for system in SYSTEM_IDS:
        inserts = [
            insert(one, one.data["name"] or "Unnamed", one.data["summary"])
            for one in sheets
            if one.data["system"] == system
        ]
        if inserts:
            card = insert(cards[system], "Quick reference", "The rules card")
            chapters.append(Chapter(order.campaign.system(system).title, (*inserts, card)))
    # A file, because a fleet's book can be hundreds of megabytes.
    try:
        with tempfile.TemporaryFile(dir=order.output) as file:
            bind(order.campaign.name or "The fleet", chapters, PAPERS[order.paper], order.campaign.look, file)
            return order.store.put(BOOK, key, {BOOK: file})
    except OSError as error:
        raise CannotRunError(f"cannot write {order.output / BOOK}: {error.strerror}") from error
