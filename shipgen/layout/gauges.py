"""Tracks and meters as drawings. All of a track's boxes are one path, which is far quicker to print."""

from itertools import groupby
from typing import TypeVar

from shipgen.document.blocks import Band, Meter
from shipgen.document.figure import SMALLEST_TYPE, Figure, Label, Pen, Shape, line, rectangle
from shipgen.layout.metrics import word_width
from shipgen.words.phrases import number

ItemT = TypeVar("ItemT")

# A box this big holds its own number. Smaller ones have a number for each five.
NUMBERED_BOX = 12
_EDGE = 0.5
_GAP = 4
_SNUG = 0.93
_SMALLEST_BOX = 7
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
        self.gutter = _GAP if self.numbered else word_width(widest.zfill(3), "plain") * SMALLEST_TYPE + 4.5
        # A slightly smaller box is worth it for one more five to the line.
        snug = ((width - 2 * _EDGE - 0.01) / (width // (5 * box + self.gutter) + 1) - self.gutter) / 5
        if not self.numbered and snug >= max(_SNUG * box, _SMALLEST_BOX):
            self.box = box = snug
        self.pitch = box + max(2, box / 6)
        self.slot = 5 * box + self.gutter
        self.columns = max(int((width - 2 * _EDGE + (self.gutter if self.numbered else 0)) // self.slot), 1)
        self.width = width

    def rows(self, band: Band) -> int:
        # A band that fits on one line closes up. A longer one keeps its fives in columns.
        if _boxes(band) * self.box + _fives(band) * self.gutter + 2 * _EDGE <= self.width + self.gutter * self.numbered:
            return 1
        return -(-_fives(band) // self.columns)

    def height(self, band: Band) -> float:
        return self.rows(band) * self.pitch

    def figures(self, band: Band) -> list[Figure]:
        """Several for a very long band, so that it can run over a page."""
        step = 1 if band.last > band.first else -1
        values = range(band.first, band.last + step, step)
        fives = [list(group) for _, group in groupby(values, key=lambda value: (value - 1) // 5)]
        one_line = self.rows(band) == 1
        rows = [fives] if one_line else _batches(fives, self.columns)
        return [self._figure(batch, step, one_line, band.left) for batch in _batches(rows, _ROWS_TO_A_FIGURE)]

    def _figure(self, rows: list[list[list[int]]], step: int, closed_up: bool, left: int | None) -> Figure:
        box, paths, crosses, labels = self.box, [], [], []
        for row, fives in enumerate(rows):
            # Counting down, the number stands before its boxes; counting up, after them.
            x, y = _EDGE + self.gutter * (step < 0 and not self.numbered), _EDGE + row * self.pitch
            for values in fives:
                paths.append(rectangle(x, y, len(values) * box, box))
                paths += [line([(x + n * box, y), (x + n * box, y + box)]) for n in range(1, len(values))]
                for edge in (x + n * box for n, value in enumerate(values) if left is not None and value > left):
                    crosses += [line([(edge, y), (edge + box, y + box)]), line([(edge + box, y), (edge, y + box)])]
                labels += self._numbers(values, x, y + box / 2, step)
                x += len(values) * box + self.gutter if closed_up else self.slot
        description = f"Tick boxes from {rows[0][0][0]} to {rows[-1][-1][-1]}"
        shapes = tuple(Shape("".join(path), Pen("ink", 0.55)) for path in (paths, crosses) if path)
        return Figure(self.width, len(rows) * self.pitch, shapes, tuple(labels), description)

    def _numbers(self, values: list[int], x: float, y: float, step: int) -> list[Label]:
        if self.numbered:
            size = max(SMALLEST_TYPE, self.box * 0.4)
            return [Label(number(value), x + (n + 0.5) * self.box, y, size, "soft") for n, value in enumerate(values)]
        if step < 0:
            return [Label(number(values[0]), x - 0.8, y, anchor="end")]
        return [Label(number(values[-1]), x + len(values) * self.box + 0.8, y, anchor="start")]


def one_line_box(bands: tuple[Band, ...], width: float) -> float:
    """The biggest box at which each band fits on one line."""
    numbered = min((width - 2 - _GAP * _fives(band)) / _boxes(band) for band in bands)
    gutter = Grid(bands, 1, width).gutter
    return (
        numbered
        if numbered >= NUMBERED_BOX
        else min((width - 2 - gutter * _fives(band)) / _boxes(band) for band in bands)
    )


def _boxes(band: Band) -> int:
    return abs(band.first - band.last) + 1


def _fives(band: Band) -> int:
    return abs((band.first - 1) // 5 - (band.last - 1) // 5) + 1


def _batches(items: list[ItemT], size: int) -> list[list[ItemT]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def meter_figure(meter: Meter, width: float, font: float) -> Figure:
    """To scale, except that each segment is wide enough for its label."""
    height = font * 1.55
    least = [word_width(segment.label, "strong") * font + 6 for segment in meter.segments]
    total = sum(segment.amount for segment in meter.segments) or 1
    widths = [max(floor, segment.amount / total * width) for segment, floor in zip(meter.segments, least, strict=True)]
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
