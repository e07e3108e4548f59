"""Fits a drawing's labels to the page's fonts and its smallest type.

A game draws for the bundled fonts, so a label has about the room that its text takes in them.
"""

from dataclasses import replace

from shipgen.document.figure import SMALLEST_TYPE, Figure, Label
from shipgen.layout.faces import BUNDLED_FACES
from shipgen.layout.style import Density

# A label may be this many times as wide as it was drawn, and always has room for one wide letter.
_MOST_WIDENING = 1.06
_LEAST_ROOM_EMS = 0.8
# Letters are narrowed this far before they shrink, so that the numbers of a grid keep one height.
_GENTLE_NARROWING = 0.72


def least_zoom(figure: Figure, density: Density) -> float:
    """Returns the enlargement at which a drawing has room for labels in the smallest type of the page."""
    return density.smallest / SMALLEST_TYPE if figure.labels else 1


def with_labels_fitted(figure: Figure, zoom: float, density: Density) -> Figure:
    if density.faces is BUNDLED_FACES and zoom >= least_zoom(figure, density):
        return figure
    return replace(figure, labels=tuple(_fitted(label, zoom, density) for label in figure.labels))


def _fitted(label: Label, zoom: float, density: Density) -> Label:
    """Returns the label narrowed and shrunk to fit its room. It is never smaller than the smallest type."""
    face = "strong" if label.bold else "plain"
    room = max(BUNDLED_FACES.width(label.text, face) * _MOST_WIDENING, _LEAST_ROOM_EMS) * label.size
    ems = density.faces.width(label.text, face) or 1
    size = max(min(label.size / density.faces.text_tallness, room / (ems * _GENTLE_NARROWING)), density.smallest / zoom)
    return replace(label, size=size, narrowing=min(room / (ems * size), 1))
