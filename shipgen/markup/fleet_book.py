"""Writes the fleet book's contents, and the digits of its page numbers, as HTML."""

from collections.abc import Sequence

from shipgen.document.look import Look
from shipgen.layout.fleet_book import (
    CONTENTS_HEAD_HEIGHT,
    CONTENTS_LINE_HEIGHT,
    ContentsLine,
    contents_size,
    contents_title,
    page_number_size,
)
from shipgen.layout.style import Paper
from shipgen.markup.templates import render_template


def contents_html(title: str, pages: Sequence[Sequence[ContentsLine]], paper: Paper, look: Look) -> str:
    return render_template(
        "print/contents.html",
        look,
        title=contents_title(title, look),
        size=contents_size(look),
        pages=pages,
        paper=paper,
        head=CONTENTS_HEAD_HEIGHT,
        line=CONTENTS_LINE_HEIGHT,
    )


def digits_html(paper: Paper, look: Look) -> str:
    """Returns ten pages, each with one digit where the last digit of a page number goes."""
    return render_template("print/digits.html", look, paper=paper, size=page_number_size(look))
