"""Draws a meter as a bar of labelled segments."""

from shipgen.document.blocks import Meter
from shipgen.document.figure import Figure, Label, Pen, Shape, rectangle
from shipgen.layout.metrics import word_width
from shipgen.layout.style import FIGURE_EDGE, Density

_HEIGHT_EMS = 1.55
_ROOM_AROUND_A_LABEL = 6
_PENS = {
    "used": Pen("ink", 0.6, "tint"),
    "free": Pen("ink", 0.6, "paper"),
    "short": Pen("ink", 0.6, "paper", dashed=True),
}


def meter_figure(meter: Meter, width: float, density: Density) -> Figure:
    font_size = density.small
    height = font_size * _HEIGHT_EMS * density.faces.text_tallness
    shapes, labels = [], []
    x = FIGURE_EDGE
    for segment, segment_width in zip(meter.segments, _segment_widths(meter, width, density), strict=True):
        shapes.append(Shape(rectangle(x, FIGURE_EDGE, segment_width, height), _PENS[segment.style]))
        labels.append(Label(segment.label, x + segment_width / 2, FIGURE_EDGE + height / 2, font_size, bold=True))
        x += segment_width
    # Drawn from the right, a dashed edge never hides a solid one.
    shapes.reverse()
    description = ", ".join(segment.label for segment in meter.segments)
    return Figure(width, height + 2 * FIGURE_EDGE, tuple(shapes), tuple(labels), description)


def least_meter_width(meter: Meter, density: Density) -> float:
    return sum(_label_widths(meter, density))


def _label_widths(meter: Meter, density: Density) -> list[float]:
    labels = [segment.label for segment in meter.segments]
    return [word_width(label, density.faces, "strong") * density.small + _ROOM_AROUND_A_LABEL for label in labels]


def _segment_widths(meter: Meter, width: float, density: Density) -> list[float]:
    """Returns widths that are to scale, except that each is enough for its segment's label."""
    total = sum(segment.amount for segment in meter.segments) or 1
    floors = _label_widths(meter, density)
    wanted = [max(floor, segment.amount / total * width) for segment, floor in zip(meter.segments, floors, strict=True)]
    # Each segment gives up a part of the excess, in proportion to what it can spare.
    excess = sum(wanted) - width + 2 * FIGURE_EDGE
    spare = (sum(wanted) - sum(floors)) or 1
    return [full - excess * (full - floor) / spare for full, floor in zip(wanted, floors, strict=True)]
