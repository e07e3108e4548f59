"""Reads a printed PDF back, to find what restyling has spoilt. It works on any printer's PDF."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from html import unescape

import pypdfium2

from shipgen.document.blocks import Sheet
from shipgen.layout.paging import Layout, fit
from shipgen.layout.style import Paper
from shipgen.markup.html import unstyled_html
from shipgen.printing.pdf import print_pdf
from shipgen.printing.printer import Pdf
from shipgen.words.phrases import counted, listed, quoted

# A longer word may be too wide for its column in any font.
_LONGEST_WORD = 20
_MOST_WORDS_NAMED = 3
_WORD = re.compile(r"\w+")
_HEAD_OR_TAG = re.compile(r"<(head|style)\b.*?</\1>|<[^>]*>", re.DOTALL)


def flaws_in(pdf: Pdf, sheet: Sheet, paper: Paper) -> list[str]:
    """Says what the restyling has done to the sheet, in phrases that start with a verb."""
    layout = fit(sheet, paper)
    flaws = []
    planned_to_fit = not any(page.overflows for page in layout.pages)
    if planned_to_fit and pdf.page_count > len(layout.pages):
        # A font that the computer lends for another script can cost a page too, which is no fault of the templates.
        usual_count = print_pdf(replace(sheet, look=replace(sheet.look, templates=())), paper).page_count
        if pdf.page_count > usual_count:
            flaws.append(f"spills it from {counted(usual_count, 'page')} onto {pdf.page_count}")
    if words := _broken_words(layout, _page_texts(pdf.data)):
        named = [quoted(word) for word in words[:_MOST_WORDS_NAMED]]
        if len(words) > _MOST_WORDS_NAMED:
            named.append(f"{len(words) - _MOST_WORDS_NAMED} more")
        flaws.append(f"breaks {listed(named)} across lines")
    return flaws


def _page_texts(pdf: bytes) -> list[str]:
    """Returns the text of each page in the order of its drawing, with a newline wherever it goes down a line."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        return ["".join(_characters(page.get_textpage())) for page in document]
    finally:
        document.close()


def _characters(page: pypdfium2.PdfTextPage) -> Iterator[str]:
    gap = ""
    last_bottom = None
    for index in range(page.count_chars()):
        character = chr(pypdfium2.raw.FPDFText_GetUnicode(page, index))
        if character.isspace():
            gap = " "
            continue
        _, bottom, _, top = page.get_charbox(index, loose=True)
        is_on_next_line = last_bottom is not None and (top + bottom) / 2 < last_bottom
        yield ("\n" if is_on_next_line else gap) + character
        gap, last_bottom = "", bottom


def _broken_words(layout: Layout, pages: list[str]) -> list[str]:
    """Returns the words and numbers that are printed with a part on one line and the rest on the next.

    A 2 above a 5 may be two numbers. So it is a broken 25 only if the PDF also has fewer whole 25s than the sheet.
    """
    footers = "".join(f" {layout.footer} {number} of {len(pages)}" for number in range(1, len(pages) + 1))
    words = _WORD.findall(unescape(_HEAD_OR_TAG.sub(" ", unstyled_html(layout))) + footers)
    spelling = {word.casefold(): word for word in words}
    printed = " ".join(pages).casefold()
    lacking = Counter(word.casefold() for word in words) - Counter(_WORD.findall(printed))
    found = (spelling[word] for word in _joined_across_lines(printed) if word in lacking)
    # A broken number misleads where a broken word only looks bad, so numbers come first.
    return sorted(dict.fromkeys(found), key=lambda word: not word.isdecimal())


def _joined_across_lines(text: str) -> Iterator[str]:
    """Yields each word that the end of one line would make with the start of the next, or of the next few."""
    for chain in re.findall(r"\b\w+(?:\n\w+)+", text):
        pieces = chain.split("\n")
        for start, word in enumerate(pieces):
            for piece in pieces[start + 1 : start + _LONGEST_WORD]:
                word += piece
                if len(word) <= _LONGEST_WORD:
                    yield word
