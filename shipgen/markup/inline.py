"""Text and figures as HTML and SVG. All of a user's words pass through here, and are escaped."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import get_args

from markupsafe import Markup, escape

from shipgen.document.figure import Colour, Figure, Label, Shape
from shipgen.document.text import Blank, Icon, Inline, Run, Text, TickBoxes, inlines
from shipgen.layout import metrics
from shipgen.words.phrases import visible

Colours = Mapping[str, str]
# Each colour left to the stylesheet's `variables`.
THEMED: Colours = {name: name if name == "none" else f"var(--{name})" for name in get_args(Colour)}

_RUN_TAGS = {"plain": "{}", "strong": "<b>{}</b>", "soft": "<span class=soft>{}</span>"}


def text_html(text: Text, colours: Colours) -> Markup:
    pieces = list(inlines(text))
    if any(isinstance(piece, Icon) for piece in pieces):
        return Markup("".join(_word(word, colours) for word in _words(pieces)))
    return Markup("".join(_inline(piece, colours) for piece in pieces))


def _words(pieces: list[Inline]) -> Iterator[list[Inline]]:
    """The stretches between spaces, and the spaces themselves, in turn."""
    split: list[Inline] = []
    for piece in pieces:
        texts = re.findall(r"[ \n]+|[^ \n]+", piece.text) if isinstance(piece, Run) else []
        split += [Run(text, piece.style) for text in texts] if isinstance(piece, Run) else [piece]
    for _, word in groupby(split, key=lambda piece: isinstance(piece, Run) and piece.text[0] in " \n"):
        yield list(word)


def _word(word: list[Inline], colours: Colours) -> str:
    """A line may otherwise break on either side of an icon, and WeasyPrint then breaks it in odd places."""
    html = "".join(_inline(piece, colours) for piece in word)
    return f"<span class=whole>{html}</span>" if any(isinstance(piece, Icon) for piece in word) else html


def _inline(inline: Inline, colours: Colours) -> str:
    if isinstance(inline, TickBoxes):
        label = f"<span class=soft>{escape(inline.label)}\u00a0</span>" if inline.label else ""
        kinds = (" fifth" * (n > 0 and not n % 5) + " ticked" * (n < inline.ticked) for n in range(inline.count))
        ticks = "".join(f"<i class='{kind[1:]}'></i>" if kind else "<i></i>" for kind in kinds)
        return f"<span class='ticks{' large' * inline.large}'>{label}{ticks}</span>"
    if isinstance(inline, Blank):
        return f'<span class=blank style="width:{inline.ems}em"></span>'
    if isinstance(inline, Icon):
        size = f"width:{metrics.ICON * inline.figure.width / inline.figure.height:.2f}em;height:{metrics.ICON}em"
        return _drawn(inline.figure, f'class=icon style="{size}"', inline.name, colours)
    return _RUN_TAGS[inline.style].format(str(escape(metrics.spaced(inline.text))).replace("\n", "<br>"))


def figure_html(figure: Figure, zoom: float = 1, *, colours: Colours) -> Markup:
    size = f'style="width:{figure.width * zoom:.3f}pt;height:{figure.height * zoom:.3f}pt"'
    return Markup(_drawn(figure, size, figure.description, colours))


def _drawn(figure: Figure, attributes: str, name: str, colours: Colours) -> str:
    marks = [_shape(shape, colours) for shape in figure.shapes] + [_label(label, colours) for label in figure.labels]
    # Presentation attributes, because WeasyPrint does not apply the page's stylesheet inside an SVG.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(visible(name))}" {attributes} '
        f'viewBox="0 0 {figure.width:.3f} {figure.height:.3f}" font-family="Shipgen Text" stroke-linejoin="round">'
        f"{''.join(marks)}</svg>"
    )


def thumbnail_svg(figure: Figure, light: Colours, dark: Colours) -> str:
    """A file of its own, which follows dark mode. It has no labels, because a picture cannot load their font."""
    shapes = "".join(_shape(shape, THEMED) for shape in figure.shapes)
    width, height = figure.width, figure.height
    # A ship drawn lengthwise would be a sliver, so it is stood on its tail.
    if width > 1.5 * height:
        shapes, width, height = f'<g transform="translate(0 {width:.2f}) rotate(-90)">{shapes}</g>', height, width
    style = f"svg{{{variables(light)}}}@media(prefers-color-scheme:dark){{svg{{{variables(dark)}}}}}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.2f} {height:.2f}" '
        f'stroke-linejoin="round"><style>{style}</style>{shapes}</svg>\n'
    )


def variables(colours: Colours) -> str:
    return "".join(f"--{name}:{value};" for name, value in colours.items() if name != "none")


def _shape(shape: Shape, colours: Colours) -> str:
    pen = shape.pen
    stroke = f'stroke="{colours[pen.stroke]}" stroke-width="{pen.width}"'
    dashes = ' stroke-dasharray="1.6 1.2"' if pen.dashed else ""
    return f'<path d="{shape.path}" fill="{colours[pen.fill]}" {stroke}{dashes}/>'


def _label(label: Label, colours: Colours) -> str:
    weight = ' font-weight="700"' if label.bold else ""
    return (
        f'<text x="{label.x:.2f}" y="{label.baseline:.2f}" font-size="{label.size:.2f}" fill="{colours[label.colour]}" '
        f'text-anchor="{label.anchor}"{weight}>{escape(visible(label.text))}</text>'
    )
