"""Writes fitted index cards as HTML."""

from shipgen.document.look import Look
from shipgen.layout.cutouts import CutoutLayout
from shipgen.markup.templates import render_template


def cutouts_html(layout: CutoutLayout, look: Look) -> str:
    """Returns the pages of cards, which are to be printed with the stylesheet of a sheet."""
    return render_template(
        "print/cutouts.html",
        look,
        owner=layout.owner,
        pages=layout.pages,
        paper=layout.grid.paper,
        marks=layout.crop_marks,
        sizes=layout.grid,
        title_size=layout.title_size,
        owner_size=layout.owner_size,
    )
