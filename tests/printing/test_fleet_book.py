"""Binding printed PDFs into the fleet book."""

import io

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from shipgen.document.blocks import Prose, Sheet, full_width
from shipgen.document.look import PLAIN, Look
from shipgen.layout.fleet_book import page_number_area
from shipgen.layout.style import PAPERS
from shipgen.printing.fleet_book import Chapter, Insert, bind
from shipgen.printing.pdf import print_pdf

PAPER = PAPERS["letter"]
# Their lines, with the chapter's heading, need two pages of contents.
SHIPS = 45


@pytest.fixture(scope="module")
def sheet(tmp_path_factory, each_printer):
    path = tmp_path_factory.mktemp("sheets") / "wren.pdf"
    path.write_bytes(print_pdf(Sheet("Wren", "Frigate", (full_width(Prose(("Text",))),)), PAPER).data)
    return path


@pytest.fixture(scope="module")
def book(sheet):
    return bound(sheet, SHIPS)


def bound(sheet, ships, look=PLAIN):
    file = io.BytesIO()
    inserts = [Insert(f"Ship {index}", "Frigate", sheet) for index in range(ships)]
    bind("The fleet", [Chapter("Axiom", inserts)], PAPER, look, file)
    return file.getvalue()


def test_each_link_lies_over_its_line_and_leads_to_the_page_that_the_line_names(book):
    reader = PdfReader(io.BytesIO(book), strict=True)
    lines, targets = [], []
    with pdfplumber.open(io.BytesIO(book)) as pdf:
        for index in (0, 1):
            for link in reader.pages[index].annotations:
                left, bottom, right, top = map(float, link["/Rect"])
                area = pdf.pages[index].crop((left, PAPER.height - top, right, PAPER.height - bottom))
                lines.append(area.extract_text())
                targets.append(reader.get_page_number(link["/Dest"][0].get_object()) + 1)
    assert lines == ["Axiom", *(f"Ship {index} Frigate {index + 3}" for index in range(SHIPS))]
    assert targets == [3, *range(3, SHIPS + 3)]


def test_a_page_number_of_two_digits_reads_from_left_to_right(book):
    with pdfplumber.open(io.BytesIO(book)) as pdf:
        tens, units = pdf.pages[11].chars[-2:]
    assert (tens["text"], units["text"]) == ("1", "2")
    assert tens["x1"] == pytest.approx(units["x0"], abs=0.1)


def test_a_sheet_changes_only_where_its_page_number_is(book, sheet):
    alone = pypdfium2.PdfDocument(sheet)[0].render().to_pil()
    in_the_book = pypdfium2.PdfDocument(book)[2].render().to_pil()
    left, top, right, bottom = ImageChops.difference(alone, in_the_book).getbbox()
    area = page_number_area(PAPER)
    assert area.left <= left < right <= area.right
    assert area.bottom <= PAPER.height - bottom < PAPER.height - top <= area.top
    assert right - left > 12, 'the whole of "1 of 1" is painted out'


def test_the_same_sheets_give_the_same_bytes(sheet):
    assert bound(sheet, 2) == bound(sheet, 2)


def test_a_campaign_can_restyle_the_page_numbers(sheet):
    override = '{% include "shipgen/print/digits.html" %}<style>p { font-size: 12pt }</style>'
    look = Look(templates=(("print/digits.html", override),))
    with pdfplumber.open(io.BytesIO(bound(sheet, 1, look))) as pdf:
        assert [round(page.chars[-1]["size"]) for page in pdf.pages] == [12, 12]
