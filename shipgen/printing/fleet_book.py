"""Printed PDFs bound into a book, with contents, page numbers and bookmarks.

The pages are copied and never laid out again: one document of a whole fleet would take gigabytes.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from pypdf import PageObject, PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NameObject, TextStringObject

from shipgen.document.figure import SMALLEST_TYPE
from shipgen.document.look import Look
from shipgen.layout.metrics import natural_width
from shipgen.layout.style import Paper
from shipgen.markup.templates import render_template
from shipgen.printing.pdf import print_html
from shipgen.printing.pdf_stream import PdfStream, array, dictionary, stream
from shipgen.words.phrases import one_line, shortened

# In points. templates/print/contents.html takes these too.
_HEAD, _LINE = 46, 16
_PAGES_AT_ONCE = 4
_FOLIO_WIDTH = 52
_FOLIO_SIZE = SMALLEST_TYPE + 2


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


def bind(title: str, chapters: Sequence[Chapter], paper: Paper, look: Look, file: IO[bytes]) -> None:
    to_a_page = int((paper.text_height - _HEAD - 2) // _LINE)
    front = -(-sum(len(chapter.inserts) + 1 for chapter in chapters) // to_a_page)
    book = _Book(paper, look, front, file)
    lines = []
    for chapter in chapters:
        lines.append(_Line(chapter.title, None, len(book.pages) + 1))
        for insert in chapter.inserts:
            lines.append(_Line(one_line(insert.title), one_line(insert.summary), len(book.pages) + 1))
            book.append(insert.file.read_bytes())
    pages = [lines[start : start + to_a_page] for start in range(0, len(lines), to_a_page)]
    sizes = {"paper": paper, "head": _HEAD, "line": _LINE}
    for start in range(0, front, _PAGES_AT_ONCE):
        some = pages[start : start + _PAGES_AT_ONCE]
        printed = print_html(
            render_template("print/contents.html", look, title=_within(title, 20), pages=some, **sizes), look
        )
        book.put_contents(start, printed.data, some)
    book.finish(title, lines)


def _within(text: str, ems: float) -> str:
    return next(cut for most in range(80, 0, -1) if natural_width(cut := shortened(text, most), "display") < ems)


def _pages(pdf: bytes) -> list[PageObject]:
    return list(PdfReader(io.BytesIO(pdf)).pages)


class _Book:
    def __init__(self, paper: Paper, look: Look, front: int, file: IO[bytes]) -> None:
        self._paper = paper
        self._pdf = pdf = PdfStream(file)
        self._tree = pdf.reserve()
        self.pages = [pdf.reserve() for _ in range(front)]
        self._save = pdf.add(stream(b"q\n"))
        # Page numbers are set from ten printed digits.
        printed = print_html(render_template("print/digits.html", look, paper=paper, size=_FOLIO_SIZE), look)
        adopted: dict[int, IndirectObject] = {}
        self._digits = [
            pdf.add(
                stream(
                    page["/Contents"].get_data(),  # type: ignore[attr-defined]
                    Subtype="Form",
                    BBox=array([0, 0, paper.width, paper.height]),
                    Resources=pdf.adopt(page.raw_get("/Resources"), adopted),
                )
            )
            for page in _pages(printed.data)
        ]

    def append(self, pdf: bytes) -> None:
        adopted: dict[int, IndirectObject] = {}
        for page in _pages(pdf):
            self.pages.append(self._pdf.reserve())
            self._put(len(self.pages) - 1, page, adopted)

    def put_contents(self, start: int, pdf: bytes, pages: Sequence[Sequence[_Line]]) -> None:
        paper = self._paper
        adopted: dict[int, IndirectObject] = {}
        for index, (page, lines) in enumerate(zip(_pages(pdf), pages, strict=True), start):
            tops = (paper.height - paper.margin - _HEAD - row * _LINE for row in range(len(lines)))
            areas = (array([paper.margin, top - _LINE, paper.width - paper.margin, top]) for top in tops)
            links = (
                dictionary(Subtype="Link", Rect=area, Border=array([0, 0, 0]), Dest=self._destination(line))
                for area, line in zip(areas, lines, strict=True)
            )
            self._put(index, page, adopted, array(links))

    def finish(self, title: str, lines: Sequence[_Line]) -> None:
        pdf = self._pdf
        pdf.add(dictionary(Type="Pages", Kids=array(self.pages), Count=len(self.pages)), self._tree)
        chapters: list[tuple[_Line, list[_Line]]] = [(_Line("Contents", None, 1), [])]
        for line in lines:
            if line.summary is None:
                chapters.append((line, []))
            else:
                chapters[-1][1].append(line)
        outline = pdf.reserve()
        pdf.add(dictionary(Type="Outlines", **self._bookmarks(outline, chapters)), outline)
        catalog = dictionary(Type="Catalog", Pages=self._tree, Outlines=outline, PageMode="UseOutlines")
        pdf.finish(catalog, dictionary(Title=TextStringObject(one_line(title)), Creator=TextStringObject("shipgen")))

    def _put(
        self, index: int, page: PageObject, adopted: dict[int, IndirectObject], links: ArrayObject | None = None
    ) -> None:
        """The sheet's own "1 of 2" is covered by the book's number."""
        pdf, paper, number = self._pdf, self._paper, str(index + 1)
        left, bottom = paper.width - paper.margin - _FOLIO_WIDTH, paper.margin - 2
        marks = [f"\nQ q 1 g {left:.2f} {bottom:.2f} {_FOLIO_WIDTH + 2} {paper.footer + 1} re f Q"]
        advance = natural_width("0", "strong") * _FOLIO_SIZE
        marks += [
            f"q 1 0 0 1 {(n + 1 - len(number)) * advance:.2f} 0 cm /Folio{digit} Do Q" for n, digit in enumerate(number)
        ]
        own: Any = page["/Resources"]
        resources = DictionaryObject(own)
        forms = {f"Folio{digit}": self._digits[int(digit)] for digit in number}
        resources[NameObject("/XObject")] = DictionaryObject({**own["/XObject"], **dictionary(**forms)})
        contents = [
            self._save,
            pdf.adopt(page.raw_get("/Contents"), adopted),
            pdf.add(stream("\n".join(marks).encode())),
        ]
        whole = dictionary(
            Type="Page",
            Parent=self._tree,
            MediaBox=page["/MediaBox"],
            Resources=pdf.adopt(resources, adopted),
            Contents=array(contents),
            Annots=links,
        )
        pdf.add(whole, self.pages[index])

    def _bookmarks(self, parent: IndirectObject, marks: Sequence[tuple[_Line, Sequence[_Line]]]) -> dict[str, Any]:
        """Writes one level of the outline, and returns what its parent says of it."""
        references = [self._pdf.reserve() for _ in marks]
        neighbours = [None, *references, None]
        for index, (line, children) in enumerate(marks):
            below = self._bookmarks(references[index], [(child, ()) for child in children]) if children else {}
            links = {"Parent": parent, "Prev": neighbours[index], "Next": neighbours[index + 2], **below}
            self._pdf.add(
                dictionary(Title=TextStringObject(line.title), Dest=self._destination(line), **links), references[index]
            )
        return {
            "First": references[0],
            "Last": references[-1],
            "Count": sum(1 + len(children) for _, children in marks),
        }

    def _destination(self, line: _Line) -> ArrayObject:
        return array([self.pages[line.page - 1], "Fit"])
