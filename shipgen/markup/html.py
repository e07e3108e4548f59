"""A fitted sheet as HTML."""

import base64
from functools import cache

from markupsafe import Markup

from shipgen.document.figure import SMALLEST_TYPE
from shipgen.document.look import Look
from shipgen.layout import metrics
from shipgen.layout.measuring import INSET
from shipgen.layout.paging import Layout
from shipgen.layout.style import Density, Paper
from shipgen.markup.templates import render_template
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

    return render_template("print/fonts.css", look, urls={face: url(file) for face, file in metrics.FACES.items()})


def linked_font_css(look: Look, folder: str) -> str:
    return render_template(
        "print/fonts.css", look, urls={face: f"{folder}/{file}" for face, file in metrics.FACES.items()}
    )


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
        render_template(f"print/{name}.css", look, paper=paper, density=density, **sizes) for name in ("page", "extra")
    )


def _page(layout: Layout, css: str) -> str:
    return render_template("print/page.html", layout.sheet.look, layout=layout, sheet=layout.sheet, css=Markup(css))
