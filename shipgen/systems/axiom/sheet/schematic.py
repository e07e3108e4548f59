"""The ship from above, with the numbered mounts and lettered bays of its tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from shipgen.document.blocks import Drawing
from shipgen.document.figure import (
    Figure,
    Label,
    Pen,
    Point,
    Shape,
    circle,
    line,
    mirrored,
    polygon,
    rectangle,
    regular,
    towards,
)
from shipgen.systems.axiom.sheet.hulls import Hull, both_sides, hull_of
from shipgen.systems.axiom.ship.bays import Bay, lettered_bays
from shipgen.systems.axiom.ship.mounting import Placement
from shipgen.systems.axiom.ship.ship import Ship

_MARGIN = 3.3
_NOZZLE = 8
_BAY_WIDTH, _BAY_HEIGHT = 25, 15
_RADII = {"light": 5.6, "small": 6.2, "heavy": 7.4, "capital": 9}
# Degrees clockwise from the nose.
_BEARINGS = {"forward": 0, "starboard": 90, "port": 270}
_ARC_PEN = Pen("accent", 0.5, "tint")


@dataclass
class _Canvas:
    """Takes points measured from the keel. Arcs go under everything that carries a label."""

    keel: float
    hull: list[Shape] = field(default_factory=list)
    arcs: list[Shape] = field(default_factory=list)
    markers: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def point(self, x: float, y: float) -> Point:
        return self.keel + x, _MARGIN + y


def schematic(ship: Ship) -> Drawing:
    hull = hull_of(ship.chassis)
    canvas = _Canvas(max(x for x, _ in hull.outline) + _MARGIN)
    _draw_hull(canvas, hull)
    for number, placement, (x, y) in _mount_sites(ship, hull):
        _draw_mount(canvas, canvas.point(x, y), number, placement)
    sites = sorted(both_sides(hull.bays), key=lambda site: site[::-1])
    for bay, (x, y) in zip(lettered_bays(ship), sites, strict=False):
        _draw_bay(canvas, canvas.point(x, y), bay, ship)
    height = max(y for _, y, _ in hull.engines) + _NOZZLE + 2 * _MARGIN
    shapes = (*canvas.hull, *canvas.arcs, *canvas.markers)
    figure = Figure(2 * canvas.keel, height, shapes, tuple(canvas.labels), f"{ship.chassis.name} schematic")
    arcs = {placement.arc for placement, _ in ship.mounting.armed}
    key = {
        "Fan: fixed arc.": arcs & _BEARINGS.keys(),
        "Ring: all round.": arcs - _BEARINGS.keys(),
        "Dashed: empty.": any(shape.pen.dashed for shape in shapes),
    }
    return Drawing(figure, " ".join(words for words, needed in key.items() if needed))


def _draw_hull(canvas: _Canvas, hull: Hull) -> None:
    nose = canvas.point(0, 0)

    def solid(half: Sequence[Point]) -> str:
        starboard, port = mirrored(half, nose)
        # A half that starts on the keel joins its mirror image.
        return polygon(starboard + port[::-1]) if half[0][0] == 0 else polygon(starboard) + polygon(port)

    nozzles = ""
    for offset, top, width in hull.engines:
        for x, _ in both_sides([(offset, top)]):
            corners = [(-0.38, -2), (0.38, -2), (0.5, _NOZZLE), (-0.5, _NOZZLE)]
            nozzles += polygon(canvas.point(x + across * width, top + down) for across, down in corners)
    outline = solid(hull.outline)
    canvas.hull += [
        Shape(nozzles, Pen("ink", 0.7, "tint")),
        Shape(outline, Pen("none", 0, "wash")),
        Shape("".join(solid(panel) for panel in hull.panels), Pen("soft", 0.35, "paper")),
        Shape("".join(line(side) for half in hull.lines for side in mirrored(half, nose)), Pen("soft", 0.4)),
        Shape(solid(hull.bridge), Pen("ink", 0.5, "accent")),
        Shape(outline, Pen("ink", 1.2)),
    ]


def _mount_sites(ship: Ship, hull: Hull) -> list[tuple[int, Placement, Point]]:
    """Each of the hull's own mounts. Among mounts that are alike, a broadside weapon goes on its own side."""
    sites = iter(both_sides(hull.mounts))
    placed = []
    for group in ship.chassis.mounts:
        free = sorted(islice(sites, group.count), key=lambda site: site[::-1])
        mounts = [(number, one) for one in ship.mounting.placements if one.mounts is group for number in one.numbers]
        for number, placement in sorted(mounts, key=lambda mount: mount[1].arc not in ("port", "starboard")):
            side = {"port": -1, "starboard": 1}.get(placement.arc, 0)
            site = max(free, key=lambda site: site[0] * side)
            free.remove(site)
            placed.append((number, placement, site))
    return placed


def _draw_mount(canvas: _Canvas, centre: Point, number: int, placement: Placement) -> None:
    x, y = centre
    size = placement.mounts.mount
    radius = _RADII[size]
    if placement.entry and placement.arc in _BEARINGS:
        fan = [towards(centre, _BEARINGS[placement.arc] + angle, radius + 8) for angle in range(-36, 37, 9)]
        canvas.arcs.append(Shape(polygon([centre, *fan]), _ARC_PEN))
    elif placement.entry:
        canvas.arcs.append(Shape(circle(x, y, radius + 2.4), _ARC_PEN))
    corners = {"heavy": 6, "capital": 8}.get(size)
    body = circle(x, y, radius)
    if corners:
        body = polygon(regular(centre, radius, corners, turned=0.5))
    armed = placement.entry is not None
    canvas.markers.append(Shape(body, Pen("ink", 0.9, "paper") if armed else Pen("soft", 0.5, "paper", dashed=True)))
    canvas.labels.append(Label(str(number), x, y, colour="ink" if armed else "soft", bold=armed))


def _draw_bay(canvas: _Canvas, centre: Point, bay: Bay, ship: Ship) -> None:
    x, y = centre
    used = bay.entry is not None or bay.has_core
    box = rectangle(x - _BAY_WIDTH / 2, y - _BAY_HEIGHT / 2, _BAY_WIDTH, _BAY_HEIGHT)
    canvas.hull.append(Shape(box, Pen("ink", 0.7, "paper") if used else Pen("soft", 0.5, "paper", dashed=True)))
    canvas.labels.append(Label(bay.letter, x - 8 if bay.mount else x, y, colour="ink" if used else "soft"))
    if bay.mount:
        turret = next(placement for placement in ship.mounting.placements if bay.mount in placement.numbers)
        if turret.entry:
            canvas.arcs.append(Shape(circle(x + 4.5, y, 6.9), _ARC_PEN))
        canvas.markers.append(Shape(circle(x + 4.5, y, 5.2), Pen("ink", 0.7, "paper", dashed=not turret.entry)))
        canvas.labels.append(Label(str(bay.mount), x + 4.5, y, bold=bool(turret.entry)))
