"""The ship from above, as long as its slots, with each module in its place."""

import textwrap
from dataclasses import dataclass

from shipgen.document.figure import Figure, Label, Pen, Point, Shape, line, polygon, rectangle
from shipgen.systems.glog_astra.rulebook import Module, ShipClass
from shipgen.systems.glog_astra.ship import Ship
from shipgen.words.phrases import shortened

_SLOT = 53
_DEPTH = 44
_GAP = 3
_SKIN = 6
_STERN = 24
# An even number, so that a Large module is never split between two decks.
_ACROSS = 8
_MOST_DECKS = 3
_LETTERS_TO_A_SLOT = 11


@dataclass(frozen=True)
class _Place:
    first: int
    module: Module | None

    @property
    def size(self) -> int:
        return self.module.slots if self.module else 1


def slot_plan(ship: Ship) -> Figure:
    places = _places(ship)
    count = max(sum(place.size for place in places), 1)
    length, depth = min(count, _ACROSS) * _SLOT, -(-count // _ACROSS) * _DEPTH
    top = ship.ship_class.wings + _SKIN + 1
    shapes, labels = _hull(ship.ship_class, length, depth, top), []
    for place in places:
        deck, column = divmod(place.first, _ACROSS)
        x, y = _STERN + column * _SLOT + _GAP / 2, top + deck * _DEPTH + _GAP / 2
        width, height = place.size * _SLOT - _GAP, _DEPTH - _GAP
        homeless = place.first + place.size > ship.slots
        pen = Pen("ink", 0.9, "paper", dashed=homeless) if place.module else Pen("soft", 0.6, "wash", dashed=True)
        shapes.append(Shape(rectangle(x, y, width, height), pen))
        for slot in range(place.size):
            mark = str(place.first + slot + 1) if place.first + slot < ship.slots else "no slot"
            labels.append(Label(mark, x + slot * _SLOT + 2.5, y + 5.5, colour="soft", anchor="start"))
            if slot:
                seam = x + slot * _SLOT - _GAP / 2
                shapes.append(Shape(line([(seam, y), (seam, y + 8)]), Pen("soft", 0.5)))
        labels += _names(place, x + width / 2, y + height / 2 + 4)
    size = (_STERN + length + ship.ship_class.nose + 2, depth + 2 * top)
    return Figure(*size, tuple(shapes), tuple(labels), f"{ship.ship_class.name} with its slots")


def _places(ship: Ship) -> list[_Place]:
    most = _ACROSS * _MOST_DECKS
    fitted: list[Module | None] = [
        one.module for one in sorted(ship.fittings, key=lambda one: not one.module.large) for _ in range(one.count)
    ]
    places, first = [], 0
    for module in [*fitted[:most], *[None] * min(ship.slots - ship.slots_used, most)]:
        if first < most:
            places.append(_Place(first, module))
            first += places[-1].size
    return places


def _names(place: _Place, x: float, y: float) -> list[Label]:
    if place.module is None:
        return []
    # Capitals, and letters of other scripts, are wider.
    wide = sum(letter.isupper() or not letter.isascii() for letter in place.module.name) > len(place.module.name) / 2
    letters = place.size * _LETTERS_TO_A_SLOT // (2 if wide else 1)
    lines = textwrap.wrap(place.module.name, letters)
    lines = [*lines[:1], *([shortened(" ".join(lines[1:]), letters)] if lines[1:] else [])]
    rating = place.module.rating
    start = y - 4.6 * (len(lines) - 1) - 5 * bool(rating) - 1
    labels = [Label(text, x, start + 9.2 * index, 8.5, bold=True) for index, text in enumerate(lines)]
    return labels + [Label(rating, x, start + 9.2 * len(lines) + 1.5, 10, "accent", bold=True)] * bool(rating)


def _hull(ship_class: ShipClass, length: float, depth: float, top: float) -> list[Shape]:
    axis, half = top + depth / 2, depth / 2 + _SKIN
    bow, nose, wings = _STERN + length, ship_class.nose, ship_class.wings

    def both_sides(points: list[Point]) -> str:
        return polygon([*((x, axis - y) for x, y in points), *((x, axis + y) for x, y in reversed(points))])

    root = min(length * 0.75, 46 + 2.2 * wings)
    wing = [(_STERN + 6, half), (_STERN - 8, half + wings), (_STERN + root * 0.4, half + wings), (_STERN + root, half)]
    tip = max(half - nose * 0.36, 3)
    body = [(_STERN - 10, half - 6), (_STERN - 4, half), (bow + 5, half), (bow + nose * 0.6, (half + tip) / 2 + 3)]
    canopy = [(bow + nose * 0.22, half * 0.34), (bow + nose * 0.5, half * 0.3), (bow + nose * 0.68, half * 0.1)]
    pitch = (2 * half - 14) / ship_class.engines
    throat = min(pitch * 0.3, 9)
    nozzles = "".join(
        polygon([(_STERN - 9, y - throat), (1, y - throat * 1.4), (1, y + throat * 1.4), (_STERN - 9, y + throat)])
        for y in (axis + (engine + 0.5 - ship_class.engines / 2) * pitch for engine in range(ship_class.engines))
    )
    return [
        Shape(nozzles, Pen("ink", 0.9, "paper")),
        Shape(both_sides(wing), Pen("ink", 1.1, "wash")),
        Shape(both_sides([*body, (bow + nose, tip)]), Pen("ink", 1.3, "tint")),
        Shape(both_sides(canopy), Pen("ink", 0.8, "paper")),
    ]
