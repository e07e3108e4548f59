"""A ship from above. The game gives it no shape, so its build sets the kind of hull, and its class the form.

Ships of one class share a hull, and each has stripes that its own name chooses.
"""

import re

from shipgen.document.figure import Figure, Point
from shipgen.document.sketch import FITTING, HULL, MARKING, PANEL, WING, Sketch, between, choose, rounded, within
from shipgen.document.stock_hulls import draw_long_hull, draw_station
from shipgen.systems.sta.ship import Ship
from shipgen.words.names import fold

# The starboard half of each forward hull, 80 long, and how far its corners are rounded.
_FORWARD_HULLS: list[tuple[list[Point], float]] = [
    ([(16.6, 0), (40, 23.4), (40, 56.6), (16.6, 80)], 40),
    ([(22, 10), (53, 30), (53, 60), (22, 80)], 40),
    ([(10, -10), (32, 18), (34, 58), (15, 80)], 40),
    ([(0, -16), (26, 16), (44, 66), (18, 80)], 16),
    ([(15, 0), (44, 30), (44, 56), (22, 80)], 4),
    ([(20, 4), (50, 32), (52, 72), (22, 64), (14, 80)], 22),
]
# The starboard wing of each raider starts with its leading edge, from the root to the tip.
_RAIDER_WINGS: list[list[Point]] = [
    [(8, 76), (62, 46), (64, 76), (36, 112), (8, 120)],
    [(8, 54), (60, 100), (60, 124), (32, 108), (8, 120)],
    [(8, 66), (66, 74), (62, 94), (44, 98), (38, 110), (22, 110), (8, 124)],
    [(8, 70), (44, 58), (58, 30), (66, 70), (48, 108), (8, 122)],
]
_RAIDER_HEADS: list[list[Point]] = [
    [(0, -8), (10, 14), (26, 34), (10, 30)],
    [(12, 4), (30, 14), (30, 24), (9, 30)],
    [(5, -4), (19, 10), (24, 38), (10, 28)],
    [(0, 10), (6, 8), (9, -6), (20, 18), (10, 36)],
]
# The starboard wing of each small craft, from the cabin's side and its tail. The first two are hardly wings at all.
_SMALL_WINGS: list[list[Point]] = [
    [(0, -36), (7, -28), (7, -10), (0, -8)],
    [(0, -42), (16, -24), (16, -10), (0, -8)],
    [(0, -52), (32, -8), (32, 4), (0, -10)],
    [(0, -30), (26, -50), (32, -50), (28, -18), (0, -6)],
    [(0, -40), (30, -34), (30, -16), (0, -8)],
]
_SMALLEST_WITH_A_SECOND_HULL = 4
_SMALLEST_WITH_FOUR_NACELLES = 6


def outline(ship: Ship) -> Figure:
    sketch = Sketch()
    name, ship_class = ship.build.get("name", ""), ship.build.get("class", "")
    form = fold(ship_class or name).replace("class", "")
    about = _words_of([name, ship_class, ship.build.get("faction", ""), *ship.traits])
    arms = _words_of([weapon.name for weapon in ship.weapons])
    if ship.small_craft or ship.scale <= 1:
        _draw_small_craft(sketch, ship, form)
    elif about & {"station", "starbase", "outpost"}:
        draw_station(sketch, form, 3 * _guns(ship))
    elif about & {"freighter", "transport", "tanker"}:
        _draw_plain_ship(sketch, ship, form, is_hauler=True)
    elif about & {"federation", "starfleet"}:
        _draw_explorer(sketch, ship, form)
    elif arms & {"disruptor", "disruptors"}:
        _draw_raider(sketch, ship, form)
    elif arms & {"phase", "phaser", "phasers"} or not _guns(ship):
        _draw_explorer(sketch, ship, form)
    else:
        _draw_plain_ship(sketch, ship, form, is_hauler=False)
    return sketch.figure("The ship from above")


def _words_of(texts: list[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts).casefold()))


def _guns(ship: Ship) -> int:
    """Returns how many kinds of energy weapon the ship has."""
    return sum(not weapon.torpedo and not weapon.harmless for weapon in ship.weapons)


def _has_torpedoes(ship: Ship) -> bool:
    return any(weapon.torpedo for weapon in ship.weapons)


def _draw_nacelles(sketch: Sketch, ship: Ship, x: float, top: float, length: float, width: float) -> None:
    """Draws a pair of engines, with the ship's own stripes."""
    half = width / 2
    sketch.body([(half, top), (half, top + length * 0.7), (half * 0.55, top + length)], HULL, x, rounding=half)
    sketch.pod(x, top, width * 1.1, width, MARKING, rounding=half)
    stripes = choose(ship.build.get("name", ""), "stripes", ((), (0.4,), (0.62,), (0.4, 0.62), (0.4, 0.51, 0.62)))
    for share in stripes:
        sketch.pod(x, top + length * share, length * 0.07, width, MARKING)
    if not stripes:
        sketch.pod(x, top + width * 1.5, length * 0.85 - width * 1.5, width * 0.3, PANEL)


def _nacelle_length(ship: Ship) -> float:
    return 16 + 5 * within(ship.systems["engines"], 6, 13)


def _draw_explorer(sketch: Sketch, ship: Ship, form: str) -> None:
    """Draws a broad forward hull with nacelles behind it."""
    if ship.scale < _SMALLEST_WITH_A_SECOND_HULL:
        top = 34 + 10 * ship.scale
        spread = choose(form, "spread", (22, 34, 48))
        sketch.body([(14, 60), (spread, top + 20), (spread, top + 36), (10, 92)], WING)
        _draw_nacelles(sketch, ship, spread, top, _nacelle_length(ship), 14)
    else:
        _draw_second_hull(sketch, ship, form)
    _draw_forward_hull(sketch, ship, form)


def _draw_second_hull(sketch: Sketch, ship: Ship, form: str) -> None:
    """Draws a hull behind the forward one, longer for each step of Scale, with nacelles on pylons."""
    length = _nacelle_length(ship)
    spread = choose(form, "spread", (27, 35, 44))
    tail = 92 + 11 * within(ship.scale, 4, 7)
    top = tail - choose(form, "reach", (56, 46))
    root = top + choose(form, "sweep", (2, 18, 32))
    if ship.scale >= _SMALLEST_WITH_FOUR_NACELLES:
        sketch.pair([(6, 84), (spread + 19, top + 6), (spread + 19, top + 20), (6, 104)], WING)
        _draw_nacelles(sketch, ship, spread + 19, top - 14, length * 0.8, 12)
    sketch.pair([(6, root), (spread, top + 22), (spread, top + 34), (6, root + 18)], WING)
    sketch.body([(10, 66), (16, 92), (13, tail - 18), (6, tail)], HULL, rounding=10)
    sketch.pod(0, 84, tail - 96, 7, PANEL, rounding=3)
    _draw_nacelles(sketch, ship, spread, top, length, 13)


def _draw_forward_hull(sketch: Sketch, ship: Ship, form: str) -> None:
    half, rounding = choose(form, "forward hull", _FORWARD_HULLS)
    bridge = (0, 46)
    kinds = {weapon.kind.name for weapon in ship.weapons if weapon.kind}
    if kinds & {"cannon", "spinal lance"}:
        sketch.cannon(between(bridge, half[1], 0.92), 16)
    sketch.body(half, HULL, rounding=rounding)
    if "array" in kinds:
        sketch.body([between(bridge, corner, 0.76) for corner in half], MARKING, rounding=rounding * 0.76)
        sketch.body([between(bridge, corner, 0.68) for corner in half], PANEL, rounding=rounding * 0.68)
    else:
        sketch.body([between(bridge, corner, 0.56) for corner in half], PANEL, rounding=rounding * 0.56)
        if _guns(ship):
            for corner in half[1:3]:
                x, y = between(bridge, corner, 0.72)
                sketch.pod(x, y - 3, 6, 6, MARKING, rounding=3)
    sketch.body([(7, 46), (4, 80)], HULL)
    sketch.disc(bridge, 9, FITTING)
    sketch.disc(bridge, 4, MARKING)
    if _has_torpedoes(ship):
        sketch.body([(0, 24), (4.5, 33)], FITTING)


def _draw_raider(sketch: Sketch, ship: Ship, form: str) -> None:
    """Draws a head on a neck, and wings. A larger ship has a longer neck and a heavier body."""
    bulk = within(ship.scale, 2, 7)
    nose = 32 - 5 * bulk
    wing = choose(form, "wings", _RAIDER_WINGS)
    for share in (0.94, 0.42)[: _guns(ship)]:
        sketch.cannon(between(wing[0], wing[1], share), 22)
    sketch.pair(rounded(wing, choose(form, "corners", (0, 6))), WING)
    length = _nacelle_length(ship) * 0.75
    _draw_nacelles(sketch, ship, choose(form, "spread", (32, 44)), 76, length, 11)
    sketch.nozzle(0, 124, 8 + 2 * bulk)
    neck, beam = 3 + bulk * 0.8, 9 + 2.2 * bulk
    sketch.body([(neck, nose + 20), (neck + 4, 54), (beam, 72), (beam, 108), (beam * 0.6, 124)], HULL, rounding=3)
    sketch.body([(2, 66), (beam * 0.55, 82), (beam * 0.4, 114)], PANEL)
    sketch.body([(x, nose + y) for x, y in choose(form, "head", _RAIDER_HEADS)], HULL)
    sketch.body([(0, nose + 13), (7, nose + 21), (4, nose + 26)], MARKING if _has_torpedoes(ship) else PANEL)


def _draw_small_craft(sketch: Sketch, ship: Ship, form: str) -> None:
    """Draws a cabin with a windscreen, between two short wings and nacelles."""
    tail = 50 + 18 * within(ship.scale, 1, 2)
    beam = choose(form, "beam", (15, 18, 21))
    tip, shoulder = choose(form, "nose", ((12, 14), (4, 30), (8, 22)))
    wing = [(beam + x, tail + y) for x, y in choose(form, "wings", _SMALL_WINGS)]
    wing_tip, _ = max(wing)
    spread = min(wing_tip, beam + choose(form, "spread", (7, 16)))
    length = _nacelle_length(ship) * 0.8
    if _guns(ship):
        sketch.cannon((beam + 1, shoulder + 4), 16)
    sketch.pair(wing, WING)
    _draw_nacelles(sketch, ship, spread, tail + 4 - length, length, 10)
    sketch.nozzle(beam * 0.42, tail - 2, 9)
    sketch.body([(tip, 0), (beam, shoulder), (beam, tail - 5), (beam - 4, tail)], HULL, rounding=5)
    sketch.body([(tip * 0.75, 7), (beam - 5, shoulder + 5), (0, shoulder + 2)], MARKING, rounding=2)
    sketch.pod(0, shoulder + 10, tail - shoulder - 17, beam, PANEL, rounding=2)


def _draw_plain_ship(sketch: Sketch, ship: Ship, form: str, is_hauler: bool) -> None:
    waist = 12 * within(ship.scale, 2, 7)
    engines = int(within(ship.systems["engines"] // 3, 2, 4))
    for site in draw_long_hull(sketch, form, waist, engines, is_hauler)[: _guns(ship)]:
        sketch.turrets(site, 6, 45)
