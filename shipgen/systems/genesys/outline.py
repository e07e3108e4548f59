"""A vehicle from above. The game gives it no shape, so its stat block sets the kind of hull, and its name the form."""

from shipgen.document.figure import Figure, Point
from shipgen.document.sketch import HULL, MARKING, PANEL, WING, Sketch, between, choose, within
from shipgen.document.stock_hulls import draw_long_hull, draw_station
from shipgen.systems.genesys.ship import Ship

_LARGEST_FIGHTER = 3
# A larger ship is a hauler if it is slow and has few guns.
_FASTEST_HAULER = 3
_MOST_GUNS_OF_A_HAULER = 2
_BEARINGS = {"Forward": 0, "Starboard": 90, "Aft": 180, "Port": 270}
# Each starboard wing starts with its leading edge, from the root to the tip.
_WINGS: list[list[Point]] = [
    [(6, 30), (50, 84), (50, 96), (6, 90)],
    [(6, 62), (46, 36), (52, 38), (46, 66), (6, 94)],
    [(6, 48), (52, 60), (52, 78), (6, 88)],
    [(6, 36), (44, 62), (54, 106), (30, 80), (6, 84)],
    [(6, 58), (38, 52), (46, 14), (56, 50), (46, 80), (6, 94)],
    [(6, 26), (48, 64), (20, 80), (34, 104), (6, 94)],
]


def outline(ship: Ship) -> Figure:
    sketch = Sketch()
    name = ship.build.get("name", "")
    guns = _gun_bearings(ship)
    if ship.speed <= 0:
        draw_station(sketch, name, len(guns))
    elif ship.control_skill.casefold().startswith(("driving", "riding")):
        _draw_ground_vehicle(sketch, ship, name, guns)
    elif ship.silhouette <= _LARGEST_FIGHTER:
        _draw_fighter(sketch, ship, name, guns)
    else:
        _draw_large_ship(sketch, ship, name, guns)
    return sketch.figure("The ship from above")


def _gun_bearings(ship: Ship) -> list[int | None]:
    """Returns which way each gun points, or None for one that turns. A large battery counts as four."""
    bearings: list[int | None] = []
    for weapon in ship.weapons:
        arcs = sorted(weapon.arcs_covered)
        bearing = _BEARINGS.get(arcs[0]) if len(arcs) == 1 else None
        bearings += [bearing] * min(max(weapon.count, weapon.battery), 4)
    return bearings


def _draw_fighter(sketch: Sketch, ship: Ship, name: str, guns: list[int | None]) -> None:
    """Draws a winged craft. A faster one has a longer nose, and a larger one a broader body and two engines."""
    beam = 7 + 2.5 * within(ship.silhouette, 1, _LARGEST_FIGHTER)
    nose = 32 - 9 * within(ship.speed, 1, 5)
    wing = choose(name, "wings", _WINGS)
    fixed_guns = guns.count(_BEARINGS["Forward"])
    (_, wing_root), (_, wing_tip) = wing[:2]
    for share in (0.8, 0.52)[:fixed_guns]:
        sketch.cannon(between(wing[0], wing[1], share), 22)
    has_room_for_canards = min(wing_root, wing_tip) - nose > 40
    if has_room_for_canards and choose(name, "canards", (True, False)):
        sketch.pair([(2, nose + 14), (23, nose + 30), (23, nose + 35), (2, nose + 32)], WING)
    sketch.pair(wing, WING)
    if ship.silhouette == _LARGEST_FIGHTER:
        x = beam + choose(name, "engines", (2, 12))
        sketch.nozzle(x, 98, 11)
        sketch.pod(x, 56, 42, 13, HULL, rounding=5)
    else:
        sketch.nozzle(0, 100, beam * 1.2)
    tip = choose(name, "nose", (1, 4, 6))
    sketch.body([(tip, nose), (beam * 0.8, nose + 30), (beam, 72), (beam * 0.7, 100)], HULL, rounding=5)
    sketch.body([(2.5, nose + 22), (5.5, nose + 32), (4, nose + 44)], MARKING, rounding=3)
    if len(guns) > fixed_guns:
        sketch.turret((0, 82), 6, _BEARINGS["Aft"])
    else:
        sketch.pod(0, 74, 20, 6, PANEL)


def _draw_large_ship(sketch: Sketch, ship: Ship, name: str, guns: list[int | None]) -> None:
    """Draws a hull that is longer for each step of silhouette, with an engine for each step of speed."""
    is_hauler = ship.speed <= _FASTEST_HAULER and len(guns) <= _MOST_GUNS_OF_A_HAULER
    waist = 14 * within(ship.silhouette, 4, 9) - 32
    sites = draw_long_hull(sketch, name, waist, int(within(ship.speed, 2, 4)), is_hauler)
    if len(guns) % 2:
        sketch.turret((0, 42), 6.5)
    for site, bearing in zip(sites, guns[1::2], strict=False):
        if bearing is None:
            bearing = 45
        # A gun is drawn on each side, so the pair points outwards whichever side its arc names.
        sketch.turrets(site, 6, min(bearing, 360 - bearing))


def _draw_ground_vehicle(sketch: Sketch, ship: Ship, name: str, guns: list[int | None]) -> None:
    """Draws a body on wheels, or on tracks if it is well armored."""
    axles = int(within(ship.silhouette, 2, 4))
    length = 40 + 22 * axles
    half_width = 8 + 6 * within(ship.silhouette, 1, 4)
    if ship.armor >= 3:
        sketch.pod(half_width + 3, 2, length - 4, 16, WING, rounding=4)
        for y in range(10, length - 4, 8):
            sketch.seam([(half_width, y), (half_width + 11, y)])
    else:
        for axle in range(axles):
            sketch.pod(half_width + 1, 10 + (length - 38) * axle / (axles - 1), 19, 12, WING, rounding=3)
    bonnet = choose(name, "bonnet", (0.5, 0.7, 0.9))
    sketch.body([(half_width * bonnet, 0), (half_width, 16), (half_width, length)], HULL, rounding=5)
    sketch.body([(half_width - 7, 20), (half_width - 4, 32)], MARKING, rounding=2)
    sketch.pod(0, 36, length - 44, 2 * half_width - 10, PANEL, rounding=3)
    if guns:
        sketch.turret((0, length * 0.64), half_width / 2)
