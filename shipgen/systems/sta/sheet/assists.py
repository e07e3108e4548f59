"""The grid of systems against departments, with the ship's target number for each pairing."""

from shipgen.document.blocks import Drawing
from shipgen.document.figure import Colour, Figure, Label, Pen, Shape, rectangle
from shipgen.systems.sta.rulebook import DEPARTMENTS, SYSTEMS
from shipgen.systems.sta.sheet.shapes import GAP, TAB, WIDTH, tab, tab_name
from shipgen.systems.sta.ship import Ship
from shipgen.systems.sta.wording import titled

_HEAD = 25
_ROW = 17.5
_CELL = (WIDTH + GAP - TAB - 0.5) / len(DEPARTMENTS)
_HEADING = Pen("none", fill="tint")
_PLAIN = Pen("rule", 0.4, "paper")
_MARKED = Pen("accent", 1.2, "wash")
_ATTACK = ("weapons", "security")


def assists(ship: Ship) -> Drawing:
    shapes, labels = [], []
    across, down = _CELL - GAP, _ROW - GAP
    for column, department in enumerate(DEPARTMENTS):
        x = TAB + column * _CELL
        shapes.append(Shape(rectangle(x, 0, across, _HEAD - GAP), _HEADING))
        labels.append(Label(titled(department), x + across / 2, 6.2))
        labels.append(_number(ship.departments[department], x + across / 2, 16.3, "accent"))
    for row, system in enumerate(SYSTEMS):
        y = _HEAD + row * _ROW
        shapes.append(tab(y, down, _HEADING))
        labels.append(tab_name(titled(system.key), y + down / 2))
        labels.append(_number(ship.systems.get(system.key), TAB - 14, y + down / 2, "accent"))
        for column, department in enumerate(DEPARTMENTS):
            x = TAB + column * _CELL
            marked = bool(ship.weapons) and (system.key, department) == _ATTACK
            shapes.append(Shape(rectangle(x, y, across, down), _MARKED if marked else _PLAIN))
            labels.append(_number(ship.assist(system.key, department), x + across / 2, y + down / 2, "ink"))
    description = "The ship's assist target for each system and department"
    figure = Figure(WIDTH, _HEAD + len(SYSTEMS) * _ROW, tuple(shapes), tuple(labels), description)
    note = "the ship's assist target" + "; attacks are outlined" * bool(ship.weapons)
    return Drawing(figure, title="Systems + departments", note=note)


def _number(value: int | None, x: float, y: float, colour: Colour) -> Label:
    text = "–" if value is None else str(value)
    return Label(text, x, y, 11 if len(text) <= 3 else 8, colour, bold=value is not None)
