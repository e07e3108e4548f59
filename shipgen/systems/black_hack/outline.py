"""The ship from above, with its cockpit and a turret for each gunner."""

from shipgen.document.figure import Figure
from shipgen.document.sketch import HULL, MARKING, PANEL, WING, Sketch, choose
from shipgen.systems.black_hack.rulebook import DEFAULT_TYPE, TYPES
from shipgen.systems.black_hack.ship import Ship


def outline(ship: Ship) -> Figure:
    hull = ship.type or TYPES[DEFAULT_TYPE]
    half = hull.outline
    # The outline ends with the stern, from its corner to the keel.
    stern_x, tail = half[-2]
    (_, cockpit), *other_seats = hull.seats
    sketch = Sketch()
    sketch.nozzles(2, tail, 2 * stern_x - 2)
    sketch.body(half, WING)
    sketch.body([(min(x, stern_x + 6), y) for x, y in half], HULL)
    for seam in hull.lines:
        sketch.seam(seam)
    sketch.body([(4, cockpit - 10), (8, cockpit), (7, cockpit + 9)], MARKING, rounding=3)
    # Ships of one type are told apart by the stripes that their names choose.
    for x in choose(ship.build.get("name", ""), "stripes", ((0,), (0.45,), (0, 0.55))):
        sketch.pod(x * stern_x, cockpit + 20, tail - cockpit - 28, stern_x * 0.3, PANEL)
    for x, y in other_seats[1:][: ship.gunner_seats]:
        sketch.turret((x, y), 6.5, x)
    return sketch.figure(f"{hull.name} from above")
