"""Measures the masthead: the title, subtitle and badge at the top of a page."""

from dataclasses import dataclass

from shipgen.document.blocks import Sheet
from shipgen.layout.measuring import Room
from shipgen.layout.metrics import line_count, natural_width
from shipgen.layout.style import Density, Paper

_SMALLEST_TITLE = 13


@dataclass(frozen=True)
class Masthead:
    title_size: float
    badge_width: float
    """The width of the badge's column, or 0 where there is no badge."""
    height: float


def front_masthead(sheet: Sheet, paper: Paper, density: Density) -> Masthead:
    badge_width = _badge_width(sheet, paper, density)
    width = paper.text_width - badge_width
    title_size, height = _fit_title(sheet.title, width, density.title, density)
    subtitle_lines = line_count(sheet.subtitle, width / density.subtitle, density.faces)
    height += subtitle_lines * density.subtitle * density.subtitle_leading
    if badge_width:
        note_height = Room(badge_width, density).text_height(sheet.badge_note)
        badge_lines = max(line_count(sheet.badge, badge_width / density.badge, density.faces, "display"), 1)
        height = max(height, badge_lines * density.badge * density.title_leading + note_height)
    return Masthead(title_size, badge_width, height + density.masthead_pad + density.header_rule)


def back_masthead(sheet: Sheet, paper: Paper, density: Density) -> Masthead:
    """Measures the masthead of every page but the first, which has the title alone, in smaller type."""
    title_size, height = _fit_title(sheet.title, paper.text_width, density.badge, density)
    return Masthead(title_size, 0, height + density.masthead_pad + density.header_rule)


def _badge_width(sheet: Sheet, paper: Paper, density: Density) -> float:
    badge = natural_width(sheet.badge, density.faces, "display") * density.badge
    text = max(badge, natural_width(sheet.badge_note, density.faces) * density.font)
    if not text:
        return 0
    return min(text + density.gutter, paper.text_width / 3)


def _fit_title(title: str, width: float, largest_size: float, density: Density) -> tuple[float, float]:
    """Returns the title's size of type and its height. It shrinks to stay on one line, and wraps when it cannot."""
    one_line_size = width / (natural_width(title, density.faces, "display") or 1)
    size = max(min(largest_size, one_line_size), _SMALLEST_TITLE)
    return size, line_count(title, width / size, density.faces, "display") * size * density.title_leading
