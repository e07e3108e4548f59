"""Reads a printed PDF back, and holds it to the print standard."""

import io
import logging
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

import pdfplumber

from shipgen.compiler.sheets import ship_sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS
from shipgen.printing.pdf import render
from tests.support import compiled

TEN_MM = 10 / 25.4 * 72
logging.getLogger("pdfminer").setLevel(logging.ERROR)


@dataclass
class Printout:
    pages: list[str]
    """The words of each page, in the order in which they were drawn."""

    @property
    def text(self):
        return " ".join(self.pages)


def print_build(build, paper="letter", path="ship.yaml"):
    return print_sheet(ship_sheet(compiled(build, path)), paper)


def print_sheet(sheet, paper="letter"):
    """Prints at the first try, so that a layout whose sums are off cannot pass."""
    layout = fit(sheet, PAPERS[paper])
    printout = read_pdf(render(layout).write_pdf(), paper)
    if not any(page.overflows for page in layout.pages):
        assert len(printout.pages) == len(layout.pages), "the printer broke a page that was planned to fit"
    return printout


def read_pdf(data, paper="letter"):
    pages = []
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            assert (round(page.width), round(page.height)) == {"letter": (612, 792), "a4": (595, 842)}[paper]
            letters = [char for char in page.chars if char["text"].strip()]
            assert all(char["size"] >= 7 for char in letters)
            _assert_inside_margins(page, letters + page.lines + page.curves + page.images)
            _assert_no_overlap(letters)
            pages.append(" ".join(word["text"] for word in page.extract_words(use_text_flow=True, x_tolerance=1)))
    return Printout(pages)


def _assert_inside_margins(page, marks):
    for mark in marks:
        clearance = min(mark["x0"], mark["top"], page.width - mark["x1"], page.height - mark["bottom"])
        assert clearance >= TEN_MM, f"{mark.get('text', 'a drawing')} is {clearance:.1f} pt from the edge"


def _assert_no_overlap(letters):
    cells = defaultdict(list)
    # Kerning tucks punctuation under a letter on purpose.
    for char in (char for char in letters if char["text"].isalnum()):
        cells[int((char["x0"] + char["x1"]) // 24), int((char["top"] + char["bottom"]) // 24)].append(char)
    for cell in cells.values():
        for one, other in combinations(cell, 2):
            across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            narrower = min(one["width"], other["width"])
            assert not (narrower and across > 0.6 * narrower and down > 0.4 * min(one["size"], other["size"])), (
                f"{one['text']} overlaps {other['text']} at {one['x0']:.0f}, {one['top']:.0f}"
            )
