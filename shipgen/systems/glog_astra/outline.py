"""The ship from above, with its class's nose, wings and engines, and the guns, cargo and bays that it carries."""

from shipgen.document.figure import Figure
from shipgen.document.sketch import FITTING, HULL, MARKING, PANEL, WING, Sketch, within
from shipgen.systems.glog_astra.ship import Ship

_GUN_PITCH = 24


def outline(ship: Ship) -> Figure:
    hull = ship.ship_class
    slots = within(ship.slots, 2, 14)
    beam, bow, wings = 6 + 3 * slots, hull.nose * 0.8, hull.wings * 1.7
    length = 30 + 8 * slots
    tail = bow + length
    sketch = Sketch()
    root = min(length, 20 + 1.4 * wings)
    tip = beam + wings
    sketch.pair([(beam - 2, tail - root), (tip, tail - root * 0.3), (tip, tail + 6), (beam - 2, tail - 8)], WING)
    for hold in range(min(ship.total("cargo"), int(length // 24))):
        sketch.pod(beam + 8, bow + 2 + 22 * hold, 20, 22, WING, rounding=3)
        sketch.pod(beam + 9, bow + 10 + 22 * hold, 4, 10, FITTING)
    sketch.nozzles(hull.engines, tail, 2 * beam - 8)
    point = max(beam - hull.nose * 0.36, 2)
    prow = [(point, 0), (point + (beam - point) * 0.55, bow * 0.6), (beam - 6, bow * 0.7), (beam, bow)]
    sketch.body([*prow, (beam, tail - 6), (beam - 4, tail)], HULL)
    sketch.seam([(0, bow), (beam, bow)])
    # A bridge is the same size on every ship, so it shows how large the ship is.
    sketch.body([(2, bow - 24), (7, bow - 14), (6, bow - 6)], MARKING, rounding=2)
    if ship.total("fighters"):
        sketch.pod(0, bow + 4, length - 12, beam * 0.8, WING)
        for dash in range(int(bow) + 12, int(tail) - 20, 18):
            sketch.pod(0, dash, 10, 3.5, FITTING)
    else:
        sketch.pod(0, bow + 4, length - 12, beam * 0.6, PANEL)
    guns = sum(fitting.count for fitting in ship.fittings if fitting.module.damage)
    ranks = [bow + 16 + _GUN_PITCH * rank for rank in range(int(length // _GUN_PITCH))]
    if guns % 2:
        sketch.turret((0, ranks.pop()), 6.5)
    for y in ranks[: guns // 2]:
        sketch.turrets((beam * 0.68, y), 6, 20)
    return sketch.figure(f"{hull.name} from above")
