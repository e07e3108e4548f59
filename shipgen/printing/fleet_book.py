"""Binds printed PDFs into the fleet book, with contents, page numbers and bookmarks.

The pages are copied and never laid out again, because laying out a whole fleet as one document would take gigabytes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import IO

from pypdf import PageObject, PdfWriter
from pypdf.annotations import Link

from shipgen.document.look import Look
from shipgen.layout.batches import batches
from shipgen.layout.fleet_book import ContentsLine, contents_line_area, contents_lines_to_a_page
from shipgen.layout.style import Paper
from shipgen.markup.fleet_book import contents_html
from shipgen.printing.joining import pages_of, write_joined
from shipgen.printing.page_numbers import stamp_page_numbers
from shipgen.printing.pdf import print_html
from shipgen.words.phrases import one_line


@dataclass(frozen=True)
class Insert:
    """A printed sheet or card, and what the contents say of it."""

    title: str
    summary: str
    file: Path


@dataclass(frozen=True)
class Chapter:
    title: str
    inserts: Sequence[Insert]


def bind(title: str, chapters: Sequence[Chapter], paper: Paper, look: Look, file: IO[bytes]) -> None:
    """Writes the book to `file`."""
    lines_to_a_page = contents_lines_to_a_page(paper)
    line_count = len(chapters) + sum(len(chapter.inserts) for chapter in chapters)
    contents_page_count = ceil(line_count / lines_to_a_page)
    chapter_pages, lines = _read_chapters(chapters, first_page=contents_page_count + 1)
    lines_by_page = batches(lines, lines_to_a_page)
    contents_pages = pages_of(print_html(contents_html(title, lines_by_page, paper, look), look).data)

    book = PdfWriter()
    for page in contents_pages + chapter_pages:
        # A page's own links would lead into the PDF that it came from.
        book.add_page(page, excluded_keys=["/Annots"])
    for page, page_lines in zip(book.pages[: len(contents_pages)], lines_by_page, strict=True):
        _add_links(book, page, page_lines, paper)
    _add_bookmarks(book, lines)
    stamp_page_numbers(book, paper, look)
    write_joined(book, title, file)


def _read_chapters(chapters: Sequence[Chapter], first_page: int) -> tuple[list[PageObject], list[ContentsLine]]:
    """Returns the pages of all the chapters, and the lines of the contents that list them."""
    pages: list[PageObject] = []
    lines = []
    for chapter in chapters:
        lines.append(ContentsLine(chapter.title, None, first_page + len(pages)))
        for insert in chapter.inserts:
            lines.append(ContentsLine(one_line(insert.title), one_line(insert.summary), first_page + len(pages)))
            pages += pages_of(insert.file.read_bytes())
    return pages, lines


def _add_links(book: PdfWriter, contents_page: PageObject, lines: Sequence[ContentsLine], paper: Paper) -> None:
    for row, line in enumerate(lines):
        book.add_annotation(contents_page, Link(rect=contents_line_area(paper, row), target_page_index=line.page - 1))


def _add_bookmarks(book: PdfWriter, lines: Sequence[ContentsLine]) -> None:
    book.page_mode = "/UseOutlines"
    book.add_outline_item(title="Contents", page_number=0)
    chapter_bookmark = None
    for line in lines:
        if line.summary is None:
            chapter_bookmark = book.add_outline_item(title=line.title, page_number=line.page - 1)
        else:
            book.add_outline_item(title=line.title, page_number=line.page - 1, parent=chapter_bookmark)
