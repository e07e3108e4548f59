"""The measurements of the fleet book's contents and page numbers, in points."""

from dataclasses import dataclass
from typing import NamedTuple

from shipgen.document.figure import SMALLEST_TYPE
from shipgen.document.look import Look
from shipgen.layout.faces import faces_of
from shipgen.layout.metrics import natural_width, shortened_to_width
from shipgen.layout.style import Paper, smallest_type

CONTENTS_HEAD_HEIGHT = 46
CONTENTS_LINE_HEIGHT = 16
_CONTENTS_SIZE = 10
_PAGE_NUMBER_SIZE = SMALLEST_TYPE + 2
_TITLE_EMS = 20
_PAGE_NUMBER_WIDTH = 52
# Left free on each page of contents, for the difference between our sums and the printer's.
_SLACK = 2


@dataclass(frozen=True)
class ContentsLine:
    title: str
    summary: str | None
    """A few words on a sheet or a card. A chapter's heading has None."""
    page: int


class Area(NamedTuple):
    """A rectangle, measured as in a PDF: from the bottom left corner of the page."""

    left: float
    bottom: float
    right: float
    top: float


def contents_title(title: str, look: Look) -> str:
    """Returns the book's title, cut to fit the head of the contents."""
    return shortened_to_width(title, _TITLE_EMS, faces_of(look.fonts), most_characters=80, face="display")


def contents_lines_to_a_page(paper: Paper) -> int:
    return int((paper.text_height - CONTENTS_HEAD_HEIGHT - _SLACK) // CONTENTS_LINE_HEIGHT)


def contents_line_area(paper: Paper, row: int) -> Area:
    """Returns where a line stands on its page of contents. The first is row 0."""
    top = paper.height - paper.margin - CONTENTS_HEAD_HEIGHT - row * CONTENTS_LINE_HEIGHT
    return Area(paper.margin, top - CONTENTS_LINE_HEIGHT, paper.width - paper.margin, top)


def page_number_area(paper: Paper) -> Area:
    """Returns the corner of the footer that holds a sheet's own "1 of 2", with a little to spare."""
    text_right = paper.width - paper.margin
    return Area(text_right - _PAGE_NUMBER_WIDTH, paper.margin - 2, text_right + 2, paper.bottom_margin - 1)


def contents_size(look: Look) -> float:
    return max(_CONTENTS_SIZE, smallest_type(look))


def page_number_size(look: Look) -> float:
    return max(_PAGE_NUMBER_SIZE, smallest_type(look))


def digits_width(digits: str, look: Look) -> float:
    """Returns the width of some digits of a page number."""
    return natural_width(digits, faces_of(look.fonts), "strong") * page_number_size(look)
