"""A fitted sheet as HTML."""

import base64
from functools import cache

from markupsafe import Markup

from shipgen.model.figure import SMALLEST_TYPE
from shipgen.model.look import Look
from shipgen.rendering import metrics
from shipgen.rendering.boxes import INSET
from shipgen.rendering.paging import Layout
from shipgen.rendering.style import Density, Paper
from shipgen.rendering.templates import fill
from shipgen.resources import FONTS


def standalone_html(layout: Layout) -> str:
    """One file that needs no other."""
    return _page(layout, font_css(layout.sheet.look, embedded=True) + page_css(layout))


def unstyled_html(layout: Layout) -> str:
    """For a printer that has the stylesheets already."""
    return _page(layout, "")


@cache
def font_css(look: Look, embedded: bool) -> str:
    def url(file: str) -> str:
        if embedded:
            return "data:font/ttf;base64," + base64.b64encode((FONTS / file).read_bytes()).decode()
        return (FONTS / file).as_uri()

    return fill("print/fonts.css", look, urls={face: url(file) for face, file in metrics.FACES.items()})


def linked_font_css(look: Look, folder: str) -> str:
    return fill("print/fonts.css", look, urls={face: f"{folder}/{file}" for face, file in metrics.FACES.items()})


def page_css(layout: Layout) -> str:
    return print_css(layout.paper, layout.density, layout.sheet.look)


@cache
def print_css(paper: Paper, density: Density, look: Look) -> str:
    sizes = {
        "box": metrics.BOX,
        "large_box": metrics.LARGE_BOX,
        "box_gap": metrics.BOX_GAP,
        "inset": INSET,
        "smallest": SMALLEST_TYPE,
    }
    return "\n".join(
        fill(f"print/{name}.css", look, paper=paper, density=density, **sizes) for name in ("page", "extra")
    )


def _page(layout: Layout, css: str) -> str:
    return fill("print/page.html", layout.sheet.look, layout=layout, sheet=layout.sheet, css=Markup(css))
