"""Hulls that suit any game whose rules give a ship no shape. A name chooses among the forms of each."""

from shipgen.document.figure import Point, regular_polygon, towards
from shipgen.document.sketch import FITTING, HULL, MARKING, PANEL, WING, Sketch, choose

# The starboard half of each prow, from the keel to where it meets the waist.
_PROWS: list[list[Point]] = [
    [(2, -18), (9, -2), (14, 20), (20, 26)],
    [(0, 4), (24, 4), (40, 14), (40, 30), (18, 34)],
    [(0, 24), (7, 22), (8, -10), (14, -10), (28, 26), (28, 38)],
    [(8, -4), (13, 12), (30, 20), (34, 38)],
    [(0, -14), (34, 22), (42, 44), (22, 38)],
    [(12, -2), (15, 8), (15, 24), (24, 30)],
]
# The starboard fin of each stern, with y measured from the tail.
_FINS: list[list[Point]] = [
    [(16, -66), (58, -14), (58, 6), (16, -10)],
    [(16, -36), (50, -54), (56, -54), (52, -16), (16, -4)],
    [(16, -54), (46, -40), (52, -32), (52, -8), (16, -2)],
    [(16, -70), (44, -30), (60, 14), (36, -6), (16, -6)],
]
_WAIST_TOP = 44
_STERN_LENGTH = 42
_CRATE_LENGTH = 24
_GUN_PITCH = 20


def draw_long_hull(sketch: Sketch, name: str, waist: float, engines: int, is_hauler: bool) -> list[Point]:
    """Draws a prow, a waist of that length and a stern. Returns the starboard sites for guns, from fore to aft."""
    stern = _WAIST_TOP + waist
    tail = stern + _STERN_LENGTH
    beam = choose(name, "beam", (27, 31, 35))
    if is_hauler:
        side = 15.0
        _draw_crates(sketch, name, waist)
    else:
        side = 21 + waist / 8
        _draw_fins(sketch, name, tail)
    sketch.nozzles(engines, tail, 2 * beam - 12)
    flank = [(side - 5, _WAIST_TOP), (side, _WAIST_TOP + waist * 0.2), (side, stern - waist * 0.2), (side - 5, stern)]
    engine_room = [(beam, stern + 10), (beam, tail - 6), (beam - 4, tail)]
    sketch.body([*choose(name, "prow", _PROWS), *flank, *engine_room], HULL)
    sketch.body([(3, 28), (7, 36), (7, stern + 2), (15, stern + 12), (15, tail - 6)], PANEL)
    sketch.seam([(15, stern + 18), (beam, stern + 18)])
    sketch.body([(4, stern + 14), (10, stern + 21), (10, stern + 26)], MARKING)
    if is_hauler:
        return [(beam - 7, tail - 12)]
    ranks = int(waist // _GUN_PITCH) + 1
    sites = [(side - 7, _WAIST_TOP + waist * (rank + 0.5) / ranks) for rank in range(ranks)]
    return [*sites, (beam - 7, tail - 12)]


def _draw_fins(sketch: Sketch, name: str, tail: float) -> None:
    fin = [(x, tail + y) for x, y in choose(name, "fins", _FINS)]
    sketch.pair(fin, WING)
    if choose(name, "outriggers", (True, False)):
        tip_x, tip_y = max(fin)
        pod_end = min(tip_y + 14, tail + 4)
        sketch.nozzle(tip_x - 3, pod_end, 11)
        sketch.body([(3, pod_end - 50), (7, pod_end - 38), (7, pod_end)], HULL, tip_x - 3)


def _draw_crates(sketch: Sketch, name: str, waist: float) -> None:
    """Draws crates or tanks along the waist. A long hull has two files of them on each side."""
    rounding = choose(name, "tanks", (0, 8))
    ranks = max(round(waist / _CRATE_LENGTH), 1)
    pitch = (waist + 4) / ranks
    files = 2 if ranks > 2 else 1
    width = choose(name, "crates", (14, 22)) / files + 14
    for file in reversed(range(files)):
        x = 12 + width * (file + 0.5)
        for rank in range(ranks):
            top = _WAIST_TOP + rank * pitch
            sketch.pod(x, top, pitch - 1, width, WING, rounding)
            sketch.pod(x + 1, top + pitch / 2 - 3, 5, width * 0.45, FITTING)


def draw_station(sketch: Sketch, name: str, guns: int) -> None:
    """Draws a hub with arms, and perhaps a ring, about (0, 0). Each arm has room for one of the guns."""
    centre = (0, 0)
    arms = choose(name, "arms", (3, 4, 5, 6))
    bearings = [360 * arm / arms for arm in range(arms)]
    # Four bare arms would read as a cross.
    if arms == 4 or choose(name, "ring", (True, False)):
        for bearing in bearings:
            arc = [bearing + 360 / arms * step / 10 for step in range(11)]
            outer, inner = ([towards(centre, angle, radius) for angle in arc] for radius in (56, 44))
            sketch.part([*outer, *reversed(inner)], WING)
    for bearing in bearings:
        spoke = [(-30, 14), (-6, 50), (6, 50), (30, 14)]
        dock = [(-19, 41), (-15, 60), (-7, 68), (7, 68), (15, 60), (19, 41)]
        for corners, pen in ((spoke, WING), (dock, HULL)):
            sketch.part([towards(centre, bearing + turn, distance) for turn, distance in corners], pen)
    sketch.part(regular_polygon(centre, 27, 2 * arms, turned=0.5), HULL)
    sketch.disc(centre, 16, PANEL)
    sketch.disc(centre, 8, MARKING)
    for bearing in bearings[:guns]:
        sketch.turret(towards(centre, bearing, 52), 6, bearing)
