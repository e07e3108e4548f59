"""Printed PDFs bound into a book, with contents, page numbers and bookmarks.

The pages are copied and never laid out again: one document of a whole fleet would take gigabytes.
"""

import gc
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

from shipgen.model.figure import SMALLEST_TYPE
from shipgen.model.look import Look
from shipgen.model.phrases import one_line, shortened
from shipgen.rendering.metrics import natural_width
from shipgen.rendering.pdf import print_html
from shipgen.rendering.style import Paper
from shipgen.rendering.templates import fill

# In points. templates/print/contents.html takes these too.
_HEAD, _LINE = 46, 16
_PAGES_AT_ONCE = 4
_FOLIO_WIDTH = 52
_FILES_BETWEEN_COLLECTIONS = 25


@dataclass(frozen=True)
class Insert:
    title: str
    summary: str
    file: Path


@dataclass(frozen=True)
class Chapter:
    title: str
    inserts: Sequence[Insert]


@dataclass(frozen=True)
class _Line:
    title: str
    summary: str | None
    """None for a chapter's heading."""
    page: int


def bind(title: str, chapters: Sequence[Chapter], paper: Paper, look: Look) -> bytes:
    to_a_page = int((paper.text_height - _HEAD - 2) // _LINE)
    front = -(-sum(len(chapter.inserts) + 1 for chapter in chapters) // to_a_page)
    book = PdfWriter()
    lines = list(_copy_in(book, chapters, front))
    pages = [lines[start : start + to_a_page] for start in range(0, len(lines), to_a_page)]
    for start in range(0, front, _PAGES_AT_ONCE):
        some = pages[start : start + _PAGES_AT_ONCE]
        html = fill(
            "print/contents.html", look, title=_within(title, 20), pages=some, paper=paper, head=_HEAD, line=_LINE
        )
        for offset, page in enumerate(_pages(print_html(html, look).data)[: len(some)]):
            book.insert_page(page, start + offset)
    # pypdf looks its pages up afresh at each use.
    leaves = list(book.pages)
    _link(book, leaves, pages, paper)
    _number(book, leaves, paper, look)
    book.add_metadata({"/Title": one_line(title), "/Creator": "shipgen"})
    book.page_mode = "/UseOutlines"
    data = io.BytesIO()
    book.write(data)
    return data.getvalue()


def _copy_in(book: PdfWriter, chapters: Sequence[Chapter], front: int) -> Iterator[_Line]:
    number = front + 1
    for chapter in chapters:
        yield _Line(chapter.title, None, number)
        for index, insert in enumerate(chapter.inserts, 1):
            yield _Line(one_line(insert.title), one_line(insert.summary), number)
            reader = PdfReader(insert.file)
            for page in reader.pages:
                book.add_page(page)
                number += 1
            book.reset_translation(reader)
            if not index % _FILES_BETWEEN_COLLECTIONS:
                gc.collect()
                gc.freeze()


def _within(text: str, ems: float) -> str:
    return next(cut for most in range(80, 0, -1) if natural_width(cut := shortened(text, most), "display") < ems)


def _pages(pdf: bytes) -> list[PageObject]:
    return list(PdfReader(io.BytesIO(pdf)).pages)


def _link(book: PdfWriter, leaves: list[PageObject], pages: list[list[_Line]], paper: Paper) -> None:
    book.add_outline_item(title="Contents", page_number=leaves[0])
    chapter = None
    for leaf, lines in zip(leaves, pages, strict=False):
        links = ArrayObject()
        for row, line in enumerate(lines):
            target = leaves[line.page - 1]
            mark = book.add_outline_item(
                title=line.title, page_number=target, parent=None if line.summary is None else chapter
            )
            chapter = mark if line.summary is None else chapter
            top = paper.height - paper.margin - _HEAD - row * _LINE
            link = _dictionary(
                Type=NameObject("/Annot"),
                Subtype=NameObject("/Link"),
                Rect=_numbers(paper.margin, top - _LINE, paper.width - paper.margin, top),
                Border=ArrayObject([NumberObject(0)] * 3),
                Dest=ArrayObject([target.indirect_reference, NameObject("/Fit")]),
            )
            links.append(link)
        leaf[NameObject("/Annots")] = links


def _number(book: PdfWriter, leaves: list[PageObject], paper: Paper, look: Look) -> None:
    """Each sheet's own "1 of 2" is covered by the book's number, set from ten printed digits."""
    html = fill("print/digits.html", look, paper=paper, size=SMALLEST_TYPE + 2)
    advance = natural_width("0", "strong") * (SMALLEST_TYPE + 2)
    digits = {
        f"/Folio{digit}": _stream(
            book,
            page.get_contents().get_data(),  # type: ignore[union-attr]
            Subtype=NameObject("/Form"),
            BBox=_numbers(0, 0, paper.width, paper.height),
            Resources=page["/Resources"].clone(book),
        )
        for digit, page in enumerate(_pages(print_html(html, look).data))
    }
    save = _stream(book, b"q\n")
    left, bottom = paper.width - paper.margin - _FOLIO_WIDTH, paper.margin - 2
    cover = f"Q q 1 g {left:.2f} {bottom:.2f} {_FOLIO_WIDTH + 2} {paper.footer + 1} re f Q"
    for number, leaf in enumerate(leaves, 1):
        figures = (
            f"q 1 0 0 1 {(n + 1 - len(str(number))) * advance:.2f} 0 cm /Folio{digit} Do Q"
            for n, digit in enumerate(str(number))
        )
        stamp = _stream(book, "\n".join(["", cover, *figures]).encode())
        leaf[NameObject("/Contents")] = ArrayObject([save, leaf.raw_get("/Contents"), stamp])
        resources: DictionaryObject = leaf["/Resources"]  # type: ignore[assignment]
        forms = resources.setdefault(NameObject("/XObject"), DictionaryObject()).get_object()
        forms.update({NameObject(f"/Folio{digit}"): digits[f"/Folio{digit}"] for digit in str(number)})


def _stream(book: PdfWriter, data: bytes, **entries: PdfObject) -> IndirectObject:
    stream = StreamObject()
    stream.set_data(data)
    stream.update(_dictionary(**entries))
    # A stream must be an object of its own, and pypdf has no public way to add one.
    return book._add_object(stream)


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{name}"): value for name, value in entries.items()})


def _numbers(*values: float) -> ArrayObject:
    return ArrayObject(FloatObject(round(value, 2)) for value in values)
