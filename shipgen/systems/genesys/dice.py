"""The symbols for the dice and their results: shapes of our own, which can be told apart without colour."""

import re
from collections.abc import Mapping
from functools import cache
from string import Formatter

from shipgen.document.figure import (
    Figure,
    Pen,
    Point,
    Shape,
    circle,
    line,
    polygon,
    rectangle,
    regular_polygon,
    towards,
)
from shipgen.document.text import Icon, Text, joined, soft

_SIDE = 10
_SOLID = Pen("ink", 0.5, "ink")
_OPEN = Pen("ink", 1.1, "paper")
# More than this in a row cannot be counted at a glance.
_MOST_DRAWN = 10
_DICE = ("difficulty", "boost", "setback")
_RESULTS = ("success", "advantage", "triumph", "threat", "despair")


@cache
def symbols(kind: str, count: int = 1) -> Text:
    """Returns a row of `count` symbols of one kind, or `12 × symbol` where the row would be too long."""
    if count > _MOST_DRAWN:
        return (f"{count:,}\u00a0×\u00a0", symbols(kind))
    if count < 1:
        return ""
    shapes = tuple(shape for index in range(count) for shape in _shapes(kind, _SIDE * (index + 0.5)))
    return Icon(f"[{_in_words(kind, count)}]", Figure(_SIDE * count, _SIDE, shapes))


def _in_words(kind: str, count: int) -> str:
    name = kind.title()
    if kind in _DICE:
        name += " die" if count == 1 else " dice"
    return name if count == 1 else f"{count} {name}"


def with_symbols(template: str, placeholders: Mapping[str, Text]) -> Text:
    """Fills in each name in braces from `placeholders`, or else with symbols: `{success:2}` becomes two of them."""
    parts: list[Text] = []
    for literal, name, count, _ in Formatter().parse(template):
        if not name:
            parts.append(literal)
        elif name in placeholders:
            parts += [literal, placeholders[name]]
        else:
            # A symbol stays on the line of the word before it, unless it opens a sentence.
            parts += [re.sub(r"(?<=\w) $", "\u00a0", literal), symbols(name, int(count or 1))]
    return tuple(parts)


def legend() -> Text:
    """Returns a line that shows each symbol with its name."""
    dice = [(symbols(kind), soft(f"\u00a0{kind.title()}\u00a0die")) for kind in _DICE]
    results = [(symbols(kind), soft(f"\u00a0{kind.title()}")) for kind in _RESULTS]
    return joined([*dice, *results], "    ")


def _shapes(kind: str, x: float) -> list[Shape]:
    centre = (x, _SIDE / 2)
    ring = Shape(circle(*centre, 4.3), Pen("ink", 0.9, "paper"))
    cross = "".join(line([towards(centre, angle, 2.9), towards(centre, angle + 180, 2.9)]) for angle in (45, 135))
    return {
        "difficulty": [Shape(polygon([(x, 0.4), (x + 4.2, 5), (x, 9.6), (x - 4.2, 5)]), _SOLID)],
        "boost": [Shape(rectangle(x - 3.6, 1.4, 7.2, 7.2), Pen("ink", 1.1, "tint"))],
        "setback": [Shape(rectangle(x - 3.8, 1.2, 7.6, 7.6), _SOLID)],
        "success": [Shape(polygon(_star((x, 5.4), 4.7)), _SOLID)],
        "advantage": [Shape(polygon(regular_polygon((x, 6.2), 4.7, 3)), _OPEN)],
        "triumph": [ring, Shape(polygon(_star(centre, 3.2)), _SOLID)],
        "threat": [Shape(polygon(regular_polygon((x, 3.9), 5, 3, turned=0.5)), _SOLID)],
        "despair": [ring, Shape(cross, Pen("ink", 1.2))],
    }[kind]


def _star(centre: Point, radius: float) -> list[Point]:
    tips_and_notches = [radius, radius * 0.42] * 5
    return [towards(centre, 36 * corner, distance) for corner, distance in enumerate(tips_and_notches)]
