"""What the tests of the printers share."""

import io
import os
import shutil
import sys

import pdfplumber
import pypdfium2
import pytest

from shipgen.compiler.sheets import ship_sheet
from shipgen.document.blocks import Prose, Sheet, full_width
from shipgen.document.text import Blank, TickBoxes
from tests.support import ROOT, compiled

# Its footer would end a CSS string, and then the style element, if it were not escaped.
MARKED = Sheet(
    'Wren "</style>\\', "", (full_width(Prose((("A", Blank(9), "B", TickBoxes(large=True, ticked=1), "C"),))),)
)


def two_page_sheet():
    return ship_sheet(compiled((ROOT / "builds/axiom/meridian-crown.yaml").read_bytes()))


def installed(*names):
    """Returns the first of the programs that is installed, or skips the test."""
    for program in filter(None, map(shutil.which, names)):
        return program
    return (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(
        f"{names[0]} is not installed"
    )


def footers(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [page.crop((0, page.height - 41, page.width, page.height)).extract_text() for page in document.pages]


def assert_blank_and_cross_show(pdf):
    """Looks at the middle of the blank, and of the ticked box, on a printed MARKED."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        a, b, c = (next(char for char in document.pages[0].chars if char["text"] == letter) for letter in "ABC")
    scale = 4
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=scale).to_pil().convert("L")

    def darkest_between(left, right):
        x, y = (left["x1"] + right["x0"]) / 2, (left["top"] + left["bottom"]) / 2
        darkest, _ = picture.crop([round(edge * scale) for edge in (x - 2, y - 2, x + 2, y + 1)]).getextrema()
        return darkest

    assert 200 < darkest_between(a, b) < 250
    assert darkest_between(b, c) < 100
