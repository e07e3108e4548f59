"""Writes a ship's sheet with a campaign's own template. docs/look.md describes all that the template is given."""

from collections.abc import Mapping
from typing import Any

from jinja2 import Undefined
from markupsafe import Markup

from shipgen.document.blocks import Band
from shipgen.layout.paging import Layout
from shipgen.layout.tracks import TrackGrid
from shipgen.markup.palette import palette
from shipgen.markup.svg import figure_svg, scalable_svg
from shipgen.markup.templates import MisuseError, render_template
from shipgen.words.phrases import interval, visible

# Only homebrew has a longer band, whose number is quicker to write than to tick.
_MOST_TICK_BOXES = 1000


def own_sheet_html(layout: Layout, css: str) -> str:
    """Returns a whole document. Its head, and the stamp of a draft, are shipgen's whatever the template says."""
    sheet, paper = layout.sheet, layout.paper
    assert sheet.own
    colours = palette(sheet.look.accent)

    # A closure, since the sandbox would let a template read the arguments of a `partial`.
    def tick_boxes(band: Mapping[str, Any], width: float = paper.text_width, size: float = 12) -> Markup:
        stretch = _band(band)
        if abs(stretch.first - stretch.last) >= _MOST_TICK_BOXES:
            return Markup("<p>Now __________ of {}</p>").format(interval(stretch.first, stretch.last))
        figures = TrackGrid((stretch,), size, width, layout.density).figures(stretch)
        return Markup().join(figure_svg(figure, colours=colours) for figure in figures)

    schematic = scalable_svg(sheet.own.schematic, colours, sheet.look.clickable)
    # A packet numbers the ships that share a name, in the sheet's title.
    ship = {**sheet.own.ship, "name": visible(sheet.title), "schematic": schematic}
    sizes = {"name": paper.name.lower(), "width": paper.text_width, "height": paper.text_height}
    body = render_template(sheet.own.template, sheet.look, ship=ship, paper=sizes, tick_boxes=tick_boxes)
    return render_template("own/frame.html", sheet.look, ship=ship, body=Markup(body), css=Markup(css))


def _band(given: Mapping[str, Any]) -> Band:
    if isinstance(given, Undefined):
        # Reading from it raises Jinja's own error, which names what is missing.
        given.get("first")
    if not isinstance(given, Mapping) or not all(isinstance(given.get(end), int) for end in ("first", "last")):
        raise MisuseError('tick_boxes needs one of a track\'s `bands`, or whole numbers as in {"first": 1, "last": 8}')
    return Band(given["first"], given["last"], left=given.get("left"))


def own_sheet_css(layout: Layout) -> str:
    """Returns the rules that a template starts from: the paper, its margins and the type."""
    return render_template("own/frame.css", layout.sheet.look, paper=layout.paper)
