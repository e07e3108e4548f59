"""Fits a sheet to the paper: one page if it can be, else a leaf split on purpose, in the roomiest type that fits.

Heights are worked out here and not by trial printing, so a sheet is printed once, and its HTML needs no Pango.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from shipgen.document.blocks import Row, Sheet
from shipgen.layout.measuring import Room, heading_height
from shipgen.layout.metrics import line_count, natural_width
from shipgen.layout.rows import LaidRow, lay_row
from shipgen.layout.style import DENSITIES, Density, Paper
from shipgen.words.phrases import shortened

# For the difference between our sums and the printer's.
SLACK = 4
_PAGED_DENSITY = -4
_SMALLEST_TITLE = 13
_FOOTER_NAME_EMS = 30
_FOOTER_EMS = 66

Rows = list[LaidRow]


@dataclass(frozen=True)
class Header:
    title_size: float
    badge_width: float
    height: float


@dataclass(frozen=True)
class Page:
    header: Header
    rows: Rows
    note_lines: int
    # The user's own notes end the page, so the lines need no second heading.
    notes_headed: bool
    overflows: bool


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    paper: Paper
    density: Density
    pages: list[Page]

    @property
    def footer(self) -> str:
        line = " · ".join(filter(None, [_within(self.sheet.title, _FOOTER_NAME_EMS, 60), self.sheet.footer]))
        return _within(line, _FOOTER_EMS, len(line))


def _within(text: str, ems: float, most: int) -> str:
    return next(cut for length in range(most, -5, -5) if natural_width(cut := shortened(text, max(length, 1))) < ems)


def fit(sheet: Sheet, paper: Paper, slack: float = SLACK) -> Layout:
    @cache
    def laid(density: Density) -> Rows:
        return [lay_row(row, paper.text_width, density) for row in sheet.rows]

    def layout(arrange: Callable[[Rows, float], list[Rows]], density: Density) -> Layout:
        front, back = (_header(sheet, paper, density, front) for front in (True, False))
        height = paper.text_height - slack
        sides = [side for side in arrange(laid(density), height - front.height) if side]
        room = Room(paper.text_width, density)
        pages = [_page(sheet, back if index else front, rows, height, room) for index, rows in enumerate(sides)]
        return Layout(sheet, paper, density, pages)

    for arrange in (_one_page, _own_words_behind, _as_marked, _front_filled, _own_words_after):
        for density in DENSITIES[_PAGED_DENSITY if sheet.page_of else 0 :]:
            if _acceptable(candidate := layout(arrange, density)):
                return candidate
    return layout(_front_filled, DENSITIES[-1])


def paged(head: Sheet, groups: Sequence[Sequence[Row]], paper: Paper) -> list[Sheet]:
    """As many groups of rows to a page as fit, each page under the same head."""
    density = DENSITIES[_PAGED_DENSITY]
    room = paper.text_height - SLACK - _header(head, paper, density, front=True).height
    pages: list[list[Row]] = []
    left = 0.0
    for group in groups:
        height = sum(lay_row(row, paper.text_width, density).height for row in group)
        if height > left:
            pages.append([])
            left = room
        pages[-1] += group
        left -= height
    if len(pages) == 1:
        return [replace(head, rows=tuple(pages[0]), ruled=len(groups) == 1)]
    return [replace(head, rows=tuple(rows), page_of=(number, len(pages))) for number, rows in enumerate(pages, 1)]


def _acceptable(layout: Layout) -> bool:
    pages = layout.pages
    if any(page.overflows and any(row.side != "last" for row in page.rows) for page in pages):
        return False
    wanted = layout.density.note_lines if layout.sheet.ruled else 0
    return pages[-1].overflows or sum(page.note_lines for page in pages) >= wanted


def _one_page(rows: Rows, front_height: float) -> list[Rows]:
    return [rows]


def _own_words_behind(rows: Rows, front_height: float) -> list[Rows]:
    return _parted(rows, lambda row: row.side != "last")


def _as_marked(rows: Rows, front_height: float) -> list[Rows]:
    return _parted(rows, lambda row: row.side in ("always-front", "front"))


def _front_filled(rows: Rows, front_height: float) -> list[Rows]:
    left = front_height - sum(row.height for row in rows if row.side == "always-front")

    def goes_in_front(row: LaidRow) -> bool:
        nonlocal left
        if row.side in ("always-front", "last") or row.height > left:
            return row.side == "always-front"
        left -= row.height
        return True

    return _parted(rows, goes_in_front)


def _own_words_after(rows: Rows, front_height: float) -> list[Rows]:
    ship, own_words = _own_words_behind(rows, front_height)
    return [*_front_filled(ship, front_height), own_words]


def _parted(rows: Rows, goes_in_front: Callable[[LaidRow], bool]) -> list[Rows]:
    sides: list[Rows] = [[], []]
    for row in rows:
        sides[not goes_in_front(row)].append(row)
    return sides


def _page(sheet: Sheet, header: Header, rows: Rows, height: float, room: Room) -> Page:
    left = height - header.height - sum(row.height for row in rows)
    headed = len(rows[-1].piles) > 1 or rows[-1].piles[0].boxes[-1].block.title != "Notes"
    for_lines = left - heading_height("Notes", "", room) * headed
    lines = max(int(for_lines // room.density.note_pitch), 0) if sheet.ruled else 0
    return Page(header, rows, lines, headed, overflows=left < 0)


def _header(sheet: Sheet, paper: Paper, density: Density, front: bool) -> Header:
    """The back has the name alone, smaller."""
    badge = max(natural_width(sheet.badge, "display") * density.badge, natural_width(sheet.badge_note) * density.font)
    badge_width = min(badge + density.gutter, paper.text_width / 3) if badge and front else 0
    width = paper.text_width - badge_width
    size = density.title if front else density.badge
    size = max(min(size, width / (natural_width(sheet.title, "display") or 1)), _SMALLEST_TITLE)
    height = line_count(sheet.title, width / size, "display") * size * 1.15
    if front:
        height += line_count(sheet.subtitle, width / density.subtitle) * density.subtitle * 1.2
    if badge_width:
        height = max(height, density.badge * 1.15 + Room(badge_width, density).text_height(sheet.badge_note))
    return Header(size, badge_width, height + 3 + density.header_rule)
