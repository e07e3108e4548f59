"""Handouts joined into one PDF that prints properly on both sides of the paper."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pypdf import PdfReader, PdfWriter

from shipgen.printing.pdf import Pdf
from shipgen.words.phrases import one_line


@dataclass(frozen=True)
class Handout:
    title: str
    pdfs: Sequence[Pdf]
    # It is to be cut up, so nothing may be on the back.
    one_sided: bool = False


def join_for_duplex(title: str, parts: Mapping[str, Sequence[Handout]]) -> bytes:
    """With a bookmark for each handout, under that of its part if there are several parts."""
    whole = PdfWriter()
    for part, handouts in parts.items():
        parent = None
        for handout in handouts:
            pages = [page for pdf in handout.pdfs for page in PdfReader(io.BytesIO(pdf.data)).pages]
            for index, page in enumerate(pages):
                if len(whole.pages) % 2 and (handout.one_sided or not index):
                    whole.add_blank_page()
                added = whole.add_page(page)
                if not index:
                    if parent is None and len(parts) > 1:
                        parent = whole.add_outline_item(title=part, page_number=added)
                    whole.add_outline_item(title=one_line(handout.title), page_number=added, parent=parent)
    whole.add_metadata({"/Title": one_line(title), "/Creator": "shipgen"})
    data = io.BytesIO()
    whole.write(data)
    return data.getvalue()
