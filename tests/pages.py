"""Reads a printed PDF back, and holds it to the print standard."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

from pdfplumber.utils import extract_words

from shipgen.compiler.sheets import ship_sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS
from shipgen.printing.pdf import print_layout
from tests.pdf_marks import marked_pages
from tests.support import compiled

TEN_MM = 10 / 25.4 * 72
PAGE_SIZES = {"letter": (612, 792), "a4": (595, 842)}
# Only letters whose centres share a square of this side, in points, are compared for overlap.
NEIGHBOURHOOD = 12
logging.getLogger("pdfminer").setLevel(logging.ERROR)


@dataclass
class Printout:
    pages: list[str]
    """The words of each page, in the order in which they were drawn, and then those of its footer."""

    @property
    def text(self):
        return " ".join(self.pages)


def print_build(build, paper="letter", path="ship.yaml"):
    return print_sheet(ship_sheet(compiled(build, path)), paper)


def print_sheet(sheet, paper="letter"):
    """Prints at the first try, so that a layout whose sums are off cannot pass."""
    layout = fit(sheet, PAPERS[paper])
    printout = read_pdf(print_layout(layout).data, paper)
    if not any(page.overflows for page in layout.pages):
        assert len(printout.pages) == len(layout.pages), "the printer broke a page that was planned to fit"
    return printout


def read_pdf(data, paper="letter"):
    pages = []
    for page in marked_pages(data):
        assert (round(page.width), round(page.height)) == PAGE_SIZES[paper]
        letters = [char for char in page.chars if char["text"].strip()]
        assert all(char["size"] >= 7 for char in letters)
        _assert_inside_margins(page, letters + page.drawings)
        _assert_no_overlap(letters)
        pages.append(_words_of(page, PAPERS[paper].bottom_margin))
    return Printout(pages)


def _words_of(page, bottom_margin):
    words = extract_words(page.chars, use_text_flow=True, x_tolerance=1)
    # A browser draws the footer first, and from the right.
    footer = sorted((word for word in words if word["top"] > page.height - bottom_margin), key=lambda word: word["x0"])
    return " ".join(word["text"] for word in [*(word for word in words if word not in footer), *footer])


def _assert_inside_margins(page, marks):
    for mark in marks:
        clearance = min(mark["x0"], mark["top"], page.width - mark["x1"], page.height - mark["bottom"])
        assert clearance >= TEN_MM, f"{mark.get('text', 'a drawing')} is {clearance:.1f} pt from the edge"


def _assert_no_overlap(letters):
    neighbourhoods = defaultdict(list)
    for letter in letters:
        # Kerning tucks punctuation under a letter on purpose.
        if letter["text"].isalnum():
            x, y = (letter["x0"] + letter["x1"]) / 2, (letter["top"] + letter["bottom"]) / 2
            neighbourhoods[x // NEIGHBOURHOOD, y // NEIGHBOURHOOD].append(letter)
    for neighbours in neighbourhoods.values():
        for first, second in combinations(neighbours, 2):
            assert not _overlap(first, second), (
                f"{first['text']} overlaps {second['text']} at {first['x0']:.0f}, {first['top']:.0f}"
            )


def _overlap(first, second):
    across = min(first["x1"], second["x1"]) - max(first["x0"], second["x0"])
    down = min(first["bottom"], second["bottom"]) - max(first["top"], second["top"])
    narrower = min(first["width"], second["width"])
    smaller = min(first["size"], second["size"])
    return narrower > 0 and across > 0.6 * narrower and down > 0.4 * smaller
