"""Joins handouts into one PDF that prints properly on both sides of the paper."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pypdf import PdfWriter

from shipgen.printing.joining import pages_of, write_joined
from shipgen.printing.printer import Pdf
from shipgen.printing.seal import EMPTY_SEAL, sealed
from shipgen.words.phrases import one_line


@dataclass(frozen=True)
class Handout:
    title: str
    pdfs: Sequence[Pdf]
    one_sided: bool = False
    """Whether it is to be cut up, so that nothing may be on the back."""


def join_for_duplex(title: str, parts: Mapping[str, Sequence[Handout]]) -> bytes:
    """Joins the handouts, each on a new leaf and with a bookmark. Where there are several parts, each has one too."""
    joined = PdfWriter()
    for part, handouts in parts.items():
        part_bookmark = None
        for handout in handouts:
            pages = [page for pdf in handout.pdfs for page in pages_of(pdf.data)]
            if not pages:
                continue
            _start_a_leaf(joined)
            first_page = joined.add_page(pages[0])
            if part_bookmark is None and len(parts) > 1:
                part_bookmark = joined.add_outline_item(title=part, page_number=first_page)
            joined.add_outline_item(title=one_line(handout.title), page_number=first_page, parent=part_bookmark)
            for page in pages[1:]:
                if handout.one_sided:
                    _start_a_leaf(joined)
                joined.add_page(page)
    joined.add_metadata(EMPTY_SEAL)
    file = io.BytesIO()
    write_joined(joined, title, file)
    return sealed(file.getvalue())


def _start_a_leaf(joined: PdfWriter) -> None:
    """Adds a blank page if the next page would otherwise be printed on a back."""
    if len(joined.pages) % 2 == 1:
        joined.add_blank_page()
