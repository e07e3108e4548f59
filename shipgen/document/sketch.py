"""Draws a ship's outline from above, nose up. x is measured from the keel, and y from the nose."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple, TypeVar

from shipgen.document.figure import Figure, Pen, Point, Shape, line, polygon, regular_polygon, towards

OptionT = TypeVar("OptionT")

HULL = Pen("ink", 1.2, "wash")
WING = Pen("ink", 1, "tint")
PANEL = Pen("soft", 0.5, "tint")
FITTING = Pen("ink", 0.8, "paper")
MARKING = Pen("ink", 0.5, "accent")
_SEAM = Pen("soft", 0.5)

# The longer side of every outline, and the room around it for its line, in points.
_SIZE = 140
_MARGIN = 2
_STEPS_IN_A_BEND = 5
_STEPS_IN_A_CIRCLE = 24


class _Part(NamedTuple):
    points: Sequence[Point]
    pen: Pen


@dataclass
class Sketch:
    """An outline in the making. Each part covers those before it. Lengths are in any one unit."""

    _parts: list[_Part] = field(default_factory=list)

    def part(self, points: Sequence[Point], pen: Pen) -> None:
        """Adds one shape just as it is given."""
        self._parts.append(_Part(points, pen))

    def pair(self, points: Sequence[Point], pen: Pen) -> None:
        """Adds a shape to starboard, and its mirror image to port."""
        self.part(points, pen)
        self.part(_to_port(points), pen)

    def body(self, half: Sequence[Point], pen: Pen, x: float = 0, rounding: float = 0) -> None:
        """Adds a shape that is the same on both sides, given its starboard half. Off the keel, at `x`, it is a pair."""
        port = [(across, down) for across, down in reversed(_to_port(half)) if across != 0]
        whole = [*half, *port]
        points = [(x + across, down) for across, down in rounded(whole, rounding)]
        if x == 0:
            self.part(points, pen)
        else:
            self.pair(points, pen)

    def pod(self, x: float, top: float, length: float, width: float, pen: Pen, rounding: float = 0) -> None:
        """Adds a rectangle that is centred on `x`. Off the keel it is a pair."""
        self.body([(width / 2, top), (width / 2, top + length)], pen, x, rounding)

    def disc(self, centre: Point, radius: float, pen: Pen) -> None:
        self.part(regular_polygon(centre, radius, _STEPS_IN_A_CIRCLE), pen)

    def seam(self, points: Sequence[Point]) -> None:
        """Adds a fine line to starboard, and its mirror image to port."""
        self.pair(points, _SEAM)

    def nozzle(self, x: float, top: float, width: float) -> None:
        """Adds an engine's nozzle, before the hull that it sticks out from. Off the keel it is a pair."""
        lip = top + 5 + width / 5
        self.body([(width * 0.36, top - 4), (width / 2, lip)], WING, x)
        self.pod(x, lip - 3.5, 3.5, width * 0.56, MARKING)

    def nozzles(self, count: int, top: float, span: float) -> None:
        """Adds a row of nozzles that is `span` wide."""
        pitch = span / count
        for index in range(count // 2, count):
            self.nozzle((index + 0.5 - count / 2) * pitch, top, pitch - 1)

    def cannon(self, root: Point, length: float) -> None:
        """Adds a pair of fixed guns, before the wing or hull that they stick out from at `root`."""
        x, y = root
        self.body([(1.7, y - length), (1.7, y - length / 2), (3.2, y - length / 2 + 2), (3.2, y + 10)], HULL, x)

    def turret(self, centre: Point, radius: float, bearing: float = 0) -> None:
        """Adds one gun. `bearing` is in degrees, clockwise from the nose."""
        muzzle = towards(centre, bearing, radius * 2.3)
        bore = radius * 0.33
        ends = [(centre, -90), (muzzle, -90), (muzzle, 90), (centre, 90)]
        self.part([towards(end, bearing + turn, bore) for end, turn in ends], FITTING)
        self.disc(centre, radius, FITTING)

    def turrets(self, centre: Point, radius: float, bearing: float = 0) -> None:
        """Adds a gun to starboard, and its mirror image to port."""
        x, y = centre
        self.turret((x, y), radius, bearing)
        self.turret((-x, y), radius, -bearing)

    def figure(self, description: str) -> Figure:
        """Returns the outline, at the size that every outline has."""
        xs = [x for part in self._parts for x, _ in part.points]
        ys = [y for part in self._parts for _, y in part.points]
        left, top = min(xs), min(ys)
        width, height = max(xs) - left, max(ys) - top
        zoom = _SIZE / max(width, height)
        shapes = []
        for points, pen in self._parts:
            placed = [(_MARGIN + (x - left) * zoom, _MARGIN + (y - top) * zoom) for x, y in points]
            shapes.append(Shape(line(placed) if pen.fill == "none" else polygon(placed), pen))
        return Figure(width * zoom + 2 * _MARGIN, height * zoom + 2 * _MARGIN, tuple(shapes), (), description)


def choose(name: str, feature: str, options: Sequence[OptionT]) -> OptionT:
    """Returns the option that a name gets for one feature of a ship. It is the same on every run and computer."""
    letters = "".join(filter(str.isalnum, name.casefold()))
    digest = hashlib.sha256(f"{feature} {letters}".encode()).digest()
    return options[int.from_bytes(digest) % len(options)]


def within(value: float, least: float, most: float) -> float:
    """Returns the value, or the nearer limit. A build's numbers may be far larger than a drawing has room for."""
    return max(least, min(value, most))


def between(start: Point, end: Point, share: float) -> Point:
    """Returns the point that is a share of the way from `start` to `end`."""
    (start_x, start_y), (end_x, end_y) = start, end
    return start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share


def rounded(corners: Sequence[Point], reach: float) -> list[Point]:
    """Returns a closed shape with each corner bent into a curve, which starts up to `reach` away from it."""
    if reach == 0:
        return list(corners)
    points = []
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        start = between(corner, before, min(reach / dist(corner, before), 0.5))
        end = between(corner, after, min(reach / dist(corner, after), 0.5))
        for step in range(_STEPS_IN_A_BEND + 1):
            share = step / _STEPS_IN_A_BEND
            points.append(between(between(start, corner, share), between(corner, end, share), share))
    return points


def _to_port(points: Sequence[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]
