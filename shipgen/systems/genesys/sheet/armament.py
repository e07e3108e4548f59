"""The weapons by arc, as a table and as a drawing."""

from shipgen.document.blocks import Column, Drawing, Table, terms
from shipgen.document.figure import Figure, Label, Pen, Shape, line, mirrored, polygon, towards
from shipgen.document.text import Blank, Text, joined, soft, strong
from shipgen.systems.genesys.dice import symbols
from shipgen.systems.genesys.rulebook import RANGES
from shipgen.systems.genesys.ship import Ship
from shipgen.systems.genesys.weapons import ARCS, Weapon
from shipgen.words.names import fold
from shipgen.words.phrases import counted, number_ranges, times

_RADIUS = 57
_SIZE = 2 * (_RADIUS + 1)
_CENTRE = (_SIZE // 2, _SIZE // 2)
# The most characters of weapon numbers that fit in an arc.
_LONGEST_LIST = 8
# From this silhouette up, a ship is drawn as a capital ship.
_CAPITAL = 5
_SMALL_HULL = [(0, -19), (2.5, -12), (4, -2), (15, 8), (15, 13), (5, 10), (4, 15), (0, 14)]
_LARGE_HULL = [(0, -23), (3.5, -21), (5, -9), (8, -6), (8, 4), (6, 6), (10, 12), (10, 20), (4, 20), (3, 23), (0, 23)]


def weapons(ship: Ship) -> Table:
    rows: list[tuple[Text, ...]] = []
    previous_arc = None
    for mark, weapon in enumerate(by_arc(ship), 1):
        rows.append(
            (
                strong(weapon.arc) if fold(weapon.arc) != previous_arc else "",
                soft(mark),
                joined([strong(times(weapon.count, weapon.name)), soft(weapon.label)], " "),
                strong(weapon.damage) if weapon.damage else Blank(2),
                weapon.critical,
                joined([weapon.range, symbols("difficulty", weapon.dice)], "\u00a0"),
                ", ".join(weapon.qualities),
            )
        )
        previous_arc = fold(weapon.arc)
    columns = (
        Column("Arc"),
        Column("#", "right"),
        Column("Weapon"),
        Column("Damage", "center"),
        Column("Critical", "center"),
        Column("Range"),
        Column("Qualities", flexible=True),
    )
    at_short_range = symbols("difficulty", RANGES["Short"].dice)
    note = ("Gunnery is ", at_short_range, " at Short range, and one die harder for each band past it")
    return Table(columns, tuple(rows), title="Weapons", note=note).without_empty_columns()


def qualities(ship: Ship) -> list[Table]:
    """Returns the campaign's texts for the qualities of the ship's weapons, if it has any."""
    pairs = [(quality.name, quality.text) for quality in ship.explained_qualities]
    return [terms(pairs, "Weapon qualities")] if pairs else []


def by_arc(ship: Ship) -> list[Weapon]:
    """Returns the weapons grouped by arc, in the order in which the build first names the arcs."""
    order = list(dict.fromkeys(fold(weapon.arc) for weapon in ship.weapons))
    return sorted(ship.weapons, key=lambda weapon: order.index(fold(weapon.arc)))


def arcs(ship: Ship) -> Drawing:
    """Draws the ship in its four arcs, each marked with the table's numbers for the weapons that bear there."""
    shapes, labels = [], []
    marked = list(enumerate(by_arc(ship), 1))
    for index, arc in enumerate(ARCS):
        marks = [mark for mark, weapon in marked if arc in weapon.arcs_covered]
        bearing = 90 * index
        rim = [towards(_CENTRE, bearing + turn, _RADIUS) for turn in range(-45, 46, 5)]
        shapes.append(Shape(polygon([_CENTRE, *rim]), Pen("rule", 0.6, "tint" if marks else "paper")))
        labels += _arc_labels(arc, bearing, marks)
    shapes += _hull(ship)
    figure = Figure(_SIZE, _SIZE, tuple(shapes), tuple(labels), "The weapons that bear in each arc")
    in_no_arc = [mark for mark, weapon in marked if not weapon.arcs_covered]
    if in_no_arc:
        return Drawing(figure, soft(f"See the table for #{number_ranges(in_no_arc)}"))
    return Drawing(figure, soft("Weapons that bear" if ship.weapons else "Unarmed"))


def _arc_labels(arc: str, bearing: int, marks: list[int]) -> list[Label]:
    x, y = towards(_CENTRE, bearing, 37 if arc in ("Port", "Starboard") else 40)
    if not marks:
        return [Label(arc, x, y, colour="soft")]
    text = f"#{number_ranges(marks)}" if len(number_ranges(marks)) <= _LONGEST_LIST else counted(len(marks), "kind")
    return [Label(arc, x, y - 5, colour="soft"), Label(text, x, y + 5, 9, bold=True)]


def _hull(ship: Ship) -> list[Shape]:
    starboard, port = mirrored(_LARGE_HULL if ship.silhouette >= _CAPITAL else _SMALL_HULL, _CENTRE)
    keel = line([towards(_CENTRE, 0, 10), towards(_CENTRE, 180, 10)])
    return [Shape(polygon(starboard + port[::-1]), Pen("ink", 1.1, "paper")), Shape(keel, Pen("soft", 0.4))]
