"""A fitted sheet as HTML."""

import base64
import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from shipgen.model.figure import SMALLEST_TYPE, Figure, Label, Shape
from shipgen.model.phrases import visible
from shipgen.model.text import Blank, Boxes, Icon, Inline, Run, Text, inlines
from shipgen.rendering import metrics
from shipgen.rendering.boxes import INSET
from shipgen.rendering.paging import Layout
from shipgen.rendering.style import PALETTE, Density, Paper
from shipgen.resources import FONTS, TEMPLATES

_RUN_TAGS = {"plain": "{}", "strong": "<b>{}</b>", "soft": "<span class=soft>{}</span>"}


def standalone_html(layout: Layout) -> str:
    """One file that needs no other."""
    return _page(layout, font_css(embedded=True) + page_css(layout.paper, layout.density))


def unstyled_html(layout: Layout) -> str:
    """For a printer that has the stylesheets already."""
    return _page(layout, "")


@cache
def font_css(embedded: bool) -> str:
    def url(file: str) -> str:
        if embedded:
            return "data:font/ttf;base64," + base64.b64encode((FONTS / file).read_bytes()).decode()
        return (FONTS / file).as_uri()

    return (
        _templates()
        .get_template("print/fonts.css")
        .render(urls={face: url(file) for face, file in metrics.FACES.items()})
    )


@cache
def page_css(paper: Paper, density: Density) -> str:
    sizes = {
        "box": metrics.BOX,
        "large_box": metrics.LARGE_BOX,
        "box_gap": metrics.BOX_GAP,
        "inset": INSET,
        "smallest": SMALLEST_TYPE,
    }
    return _templates().get_template("print/page.css").render(paper=paper, density=density, colour=PALETTE, **sizes)


def _page(layout: Layout, css: str) -> str:
    return _templates().get_template("print/page.html").render(layout=layout, sheet=layout.sheet, css=Markup(css))


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=lambda name: bool(name and name.endswith(".html")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: f"{value:.2f}" if isinstance(value, float) else value,
    )
    environment.filters.update(text=_text, svg=_svg, visible=visible)
    return environment


def _text(text: Text) -> Markup:
    pieces = list(inlines(text))
    if any(isinstance(piece, Icon) for piece in pieces):
        return Markup("".join(map(_word, _words(pieces))))
    return Markup("".join(map(_inline, pieces)))


def _words(pieces: list[Inline]) -> Iterator[list[Inline]]:
    """The stretches between spaces, and the spaces themselves, in turn."""
    split: list[Inline] = []
    for piece in pieces:
        texts = re.findall(r"[ \n]+|[^ \n]+", piece.text) if isinstance(piece, Run) else []
        split += [Run(text, piece.style) for text in texts] if isinstance(piece, Run) else [piece]
    for _, word in groupby(split, key=lambda piece: isinstance(piece, Run) and piece.text[0] in " \n"):
        yield list(word)


def _word(word: list[Inline]) -> str:
    """A line may otherwise break on either side of an icon, and WeasyPrint then breaks it in odd places."""
    html = "".join(map(_inline, word))
    return f"<span class=whole>{html}</span>" if any(isinstance(piece, Icon) for piece in word) else html


def _inline(inline: Inline) -> str:
    if isinstance(inline, Boxes):
        label = f"<span class=soft>{escape(inline.label)}\u00a0</span>" if inline.label else ""
        kinds = (" fifth" * (n > 0 and not n % 5) + " ticked" * (n < inline.ticked) for n in range(inline.count))
        ticks = "".join(f"<i class='{kind[1:]}'></i>" if kind else "<i></i>" for kind in kinds)
        return f"<span class='ticks{' large' * inline.large}'>{label}{ticks}</span>"
    if isinstance(inline, Blank):
        return f'<span class=blank style="width:{inline.ems}em"></span>'
    if isinstance(inline, Icon):
        size = f"width:{metrics.ICON * inline.figure.width / inline.figure.height:.2f}em;height:{metrics.ICON}em"
        return _drawn(inline.figure, f'class=icon style="{size}"', inline.name)
    return _RUN_TAGS[inline.style].format(str(escape(metrics.spaced(inline.text))).replace("\n", "<br>"))


def _svg(figure: Figure, zoom: float = 1) -> Markup:
    size = f'style="width:{figure.width * zoom:.3f}pt;height:{figure.height * zoom:.3f}pt"'
    return Markup(_drawn(figure, size, figure.description))


def _drawn(figure: Figure, attributes: str, name: str) -> str:
    # Presentation attributes, because WeasyPrint does not apply the page's stylesheet inside an SVG.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(visible(name))}" {attributes} '
        f'viewBox="0 0 {figure.width:.3f} {figure.height:.3f}" font-family="Shipgen Text" stroke-linejoin="round">'
        f"{''.join(map(_shape, figure.shapes))}{''.join(map(_label, figure.labels))}</svg>"
    )


def _shape(shape: Shape) -> str:
    pen = shape.pen
    stroke = f'stroke="{PALETTE[pen.stroke]}" stroke-width="{pen.width}"'
    dashes = ' stroke-dasharray="1.6 1.2"' if pen.dashed else ""
    return f'<path d="{shape.path}" fill="{PALETTE[pen.fill]}" {stroke}{dashes}/>'


def _label(label: Label) -> str:
    weight = ' font-weight="700"' if label.bold else ""
    return (
        f'<text x="{label.x:.2f}" y="{label.baseline:.2f}" font-size="{label.size:.2f}" fill="{PALETTE[label.colour]}" '
        f'text-anchor="{label.anchor}"{weight}>{escape(visible(label.text))}</text>'
    )
