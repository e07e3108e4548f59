"""Tracks and meters as drawings. All of a track's boxes are one path, which is far quicker to print."""

from itertools import groupby

from shipgen.model.blocks import Band, Meter
from shipgen.model.figure import SMALLEST_TYPE, Figure, Label, Pen, Shape, line, rectangle
from shipgen.model.phrases import number
from shipgen.rendering.metrics import word_width

# A box this big holds its own number. Smaller ones have a number for each five.
NUMBERED_BOX = 14
_EDGE = 0.5
_ROWS_TO_A_FIGURE = 12
_METER_PENS = {
    "used": Pen("ink", 0.6, "tint"),
    "free": Pen("ink", 0.6, "paper"),
    "short": Pen("ink", 0.6, "paper", dashed=True),
}


class Grid:
    """Where the boxes of a track go, at one size of box."""

    def __init__(self, bands: tuple[Band, ...], box: float, width: float) -> None:
        widest = str(max((max(band.first, band.last) for band in bands), default=0))
        self.box = box
        self.numbered = box >= NUMBERED_BOX and word_width(widest, "plain") * SMALLEST_TYPE < box - 1
        self.gutter = 4 if self.numbered else word_width(widest, "plain") * SMALLEST_TYPE + 4.5
        self.pitch = box + max(2, box / 6)
        self.slot = 5 * box + self.gutter
        self.columns = max(int((width - 2 * _EDGE + (self.gutter if self.numbered else 0)) // self.slot), 1)
        self.width = width

    def height(self, band: Band) -> float:
        fives = abs((band.first - 1) // 5 - (band.last - 1) // 5) + 1
        return -(-fives // self.columns) * self.pitch

    def figures(self, band: Band) -> list[Figure]:
        """Several for a very long band, so that it can run over a page."""
        step = 1 if band.last > band.first else -1
        values = range(band.first, band.last + step, step)
        fives = [list(group) for _, group in groupby(values, key=lambda value: (value - 1) // 5)]
        size = self.columns * _ROWS_TO_A_FIGURE
        return [self._figure(fives[start : start + size], step) for start in range(0, len(fives), size)]

    def _figure(self, fives: list[list[int]], step: int) -> Figure:
        box, paths, labels = self.box, [], []
        for index, values in enumerate(fives):
            row, column = divmod(index, self.columns)
            # Counting down, the number stands before its boxes; counting up, after them.
            before = not self.numbered and step < 0
            x, y = _EDGE + column * self.slot + self.gutter * before, _EDGE + row * self.pitch
            paths.append(rectangle(x, y, len(values) * box, box))
            paths += [line([(x + n * box, y), (x + n * box, y + box)]) for n in range(1, len(values))]
            middle = y + box / 2
            if self.numbered:
                size = max(SMALLEST_TYPE, box * 0.4)
                labels += [
                    Label(number(value), x + (n + 0.5) * box, middle, size, "soft")
                    for n, value in enumerate(values)
                ]
            elif before:
                labels.append(Label(number(values[0]), x - 1.3, middle, colour="soft", anchor="end"))
            else:
                labels.append(
                    Label(
                        number(values[-1]), x + len(values) * box + 1.3, middle, colour="soft", anchor="start"
                    )
                )
        height = -(-len(fives) // self.columns) * self.pitch
        description = f"Tick boxes from {fives[0][0]} to {fives[-1][-1]}"
        return Figure(
            self.width, height, (Shape("".join(paths), Pen("ink", 0.55)),), tuple(labels), description
        )


def meter_figure(meter: Meter, width: float, font: float) -> Figure:
    """To scale, except that each segment is wide enough for its label."""
    height = font * 1.55
    least = [word_width(segment.label, "strong") * font + 6 for segment in meter.segments]
    total = sum(segment.amount for segment in meter.segments) or 1
    widths = [
        max(floor, segment.amount / total * width)
        for segment, floor in zip(meter.segments, least, strict=True)
    ]
    excess, give = sum(widths) - width + 2 * _EDGE, (sum(widths) - sum(least)) or 1
    shapes, labels, x = [], [], _EDGE
    for segment, wanted, floor in zip(meter.segments, widths, least, strict=True):
        across = wanted - excess * (wanted - floor) / give
        shapes.append(Shape(rectangle(x, _EDGE, across, height), _METER_PENS[segment.style]))
        labels.append(Label(segment.label, x + across / 2, _EDGE + height / 2, font, bold=True))
        x += across
    # Drawn from the right, so that a dashed edge never hides a solid one.
    return Figure(
        width,
        height + 2 * _EDGE,
        tuple(shapes[::-1]),
        tuple(labels),
        ", ".join(s.label for s in meter.segments),
    )
