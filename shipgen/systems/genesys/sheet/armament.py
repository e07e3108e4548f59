"""The weapons by arc, as a table and as a drawing."""

from shipgen.document.blocks import Column, Drawing, Table
from shipgen.document.figure import Figure, Label, Pen, Shape, line, mirrored, polygon, towards
from shipgen.document.text import Blank, Text, joined, soft, strong
from shipgen.systems.genesys.dice import symbols
from shipgen.systems.genesys.ship import Ship
from shipgen.systems.genesys.weapons import ARCS, Weapon
from shipgen.words.names import fold
from shipgen.words.phrases import counted, runs, times

_RADIUS = 57
_CENTRE = (_RADIUS + 1, _RADIUS + 1)
_LONGEST_LIST = 8
# From this silhouette up, a ship is drawn as a capital ship.
_CAPITAL = 5
_SMALL_HULL = [(0, -19), (2.5, -12), (4, -2), (15, 8), (15, 13), (5, 10), (4, 15), (0, 14)]
_LARGE_HULL = [(0, -23), (3.5, -21), (5, -9), (8, -6), (8, 4), (6, 6), (10, 12), (10, 20), (4, 20), (3, 23), (0, 23)]


def weapons(ship: Ship) -> Table:
    rows: list[tuple[Text, ...]] = []
    previous = None
    for mark, weapon in enumerate(_by_arc(ship), 1):
        rows.append(
            (
                strong(weapon.arc) if fold(weapon.arc) != previous else "",
                soft(mark),
                joined([strong(times(weapon.count, weapon.name)), soft(weapon.label)], " "),
                strong(weapon.damage) if weapon.damage else Blank(2),
                weapon.critical,
                joined([weapon.range, symbols("difficulty", weapon.dice)], "\u00a0"),
                ", ".join(weapon.qualities),
            )
        )
        previous = fold(weapon.arc)
    columns = (
        Column("Arc"),
        Column("#", "right"),
        Column("Weapon"),
        Column("Damage", "center"),
        Column("Critical", "center"),
        Column("Range"),
        Column("Qualities", flexible=True),
    )
    note = ("Gunnery is ", symbols("difficulty"), " at Short range, and one die harder for each band past it")
    return Table(columns, tuple(rows), title="Weapons", note=note).without_empty_columns()


def _by_arc(ship: Ship) -> list[Weapon]:
    """Each arc's weapons together, in the order in which the build first names the arcs."""
    order = list(dict.fromkeys(fold(weapon.arc) for weapon in ship.weapons))
    return sorted(ship.weapons, key=lambda weapon: order.index(fold(weapon.arc)))


def arcs(ship: Ship) -> Drawing:
    shapes, labels = [], []
    marked = list(enumerate(_by_arc(ship), 1))
    for index, arc in enumerate(ARCS):
        marks = [mark for mark, weapon in marked if arc in weapon.bears]
        rim = [towards(_CENTRE, 90 * index + turn, _RADIUS) for turn in range(-45, 46, 5)]
        shapes.append(Shape(polygon([_CENTRE, *rim]), Pen("rule", 0.6, "tint" if marks else "paper")))
        x, y = towards(_CENTRE, 90 * index, 37 if index % 2 else 40)
        labels.append(Label(arc, x, y - 5 * bool(marks), colour="soft"))
        if marks:
            text = f"#{runs(marks)}" if len(runs(marks)) <= _LONGEST_LIST else counted(len(marks), "kind")
            labels.append(Label(text, x, y + 5, 9, bold=True))
    starboard, port = mirrored(_LARGE_HULL if ship.silhouette >= _CAPITAL else _SMALL_HULL, _CENTRE)
    keel = line([towards(_CENTRE, 0, 10), towards(_CENTRE, 180, 10)])
    shapes += [Shape(polygon(starboard + port[::-1]), Pen("ink", 1.1, "paper")), Shape(keel, Pen("soft", 0.4))]
    figure = Figure(2 * _CENTRE[0], 2 * _CENTRE[1], tuple(shapes), tuple(labels), "The weapons that bear in each arc")
    elsewhere = [mark for mark, weapon in marked if not weapon.bears]
    caption = f"See the table for #{runs(elsewhere)}" if elsewhere else "Weapons that bear" if marked else "Unarmed"
    return Drawing(figure, soft(caption))
