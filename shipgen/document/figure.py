"""Vector drawings. Lengths are points, and y runs down the page."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Literal

Point = tuple[float, float]
Colour = Literal["none", "paper", "wash", "tint", "rule", "soft", "accent", "ink"]

# The smallest type on any page: 7 pt, and a little over so that no rounding takes it under.
SMALLEST_TYPE = 7.1


@dataclass(frozen=True)
class Pen:
    stroke: Colour = "ink"
    width: float = 0.6
    fill: Colour = "none"
    dashed: bool = False


@dataclass(frozen=True)
class Shape:
    path: str
    """SVG path data."""
    pen: Pen = Pen()


@dataclass(frozen=True)
class Label:
    """One line of text, centred on `y`."""

    text: str
    x: float
    y: float
    size: float = SMALLEST_TYPE
    colour: Colour = "ink"
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"

    @property
    def baseline(self) -> float:
        return self.y + 0.355 * self.size


@dataclass(frozen=True)
class Figure:
    """Never printed smaller than its own size, so that its labels stay legible."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    labels: tuple[Label, ...] = ()
    description: str = ""


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def circle(x: float, y: float, radius: float) -> str:
    arc = f"A{radius:.2f} {radius:.2f} 0 0 1"
    left, right = f"{x - radius:.2f} {y:.2f}", f"{x + radius:.2f} {y:.2f}"
    return f"M{left}{arc} {right}{arc} {left}Z"


def towards(centre: Point, bearing: float, distance: float) -> Point:
    """`bearing` is in degrees, clockwise from straight up."""
    return centre[0] + distance * sin(radians(bearing)), centre[1] - distance * cos(radians(bearing))


def regular(centre: Point, radius: float, corners: int, turned: float = 0) -> list[Point]:
    """The corners of a regular polygon, with one straight up unless it is `turned` by part of a side."""
    return [towards(centre, 360 * (corner + turned) / corners, radius) for corner in range(corners)]


def mirrored(half: Iterable[Point], origin: Point) -> tuple[list[Point], list[Point]]:
    """Points measured from `origin`, and their mirror image to the left of it."""
    right = [(origin[0] + x, origin[1] + y) for x, y in half]
    return right, [(2 * origin[0] - x, y) for x, y in right]
