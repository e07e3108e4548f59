"""The grid of systems against departments, with the ship's target number for each pairing."""

from shipgen.document.blocks import Drawing
from shipgen.document.figure import Colour, Figure, Label, Pen, Shape, rectangle
from shipgen.document.grid import Grid, GridCell, GridRow
from shipgen.systems.sta.rulebook import DEPARTMENTS, SYSTEMS
from shipgen.systems.sta.sheet.shapes import GAP, TAB, WIDTH, tab, tab_name
from shipgen.systems.sta.ship import Ship
from shipgen.systems.sta.wording import titled

_HEAD_HEIGHT = 25
_ROW_HEIGHT = 17.5
_COLUMN_WIDTH = (WIDTH + GAP - TAB - 0.5) / len(DEPARTMENTS)
_HEADING = Pen("none", fill="tint")
_PLAIN = Pen("rule", 0.4, "paper")
_MARKED = Pen("accent", 1.2, "wash")
_ATTACK = ("weapons", "security")


def assists(ship: Ship) -> Drawing:
    shapes, headings, rows = [], [], []
    labels: list[Label] = []
    width, height = _COLUMN_WIDTH - GAP, _ROW_HEIGHT - GAP
    for column, department in enumerate(DEPARTMENTS):
        x = TAB + column * _COLUMN_WIDTH
        shapes.append(Shape(rectangle(x, 0, width, _HEAD_HEIGHT - GAP), _HEADING))
        name = Label(titled(department), x + width / 2, 6.2)
        rating = _number(ship.departments[department], x + width / 2, 16.3, "accent")
        labels += [name, rating]
        headings.append((name, rating))
    for row, system in enumerate(SYSTEMS):
        y = _HEAD_HEIGHT + row * _ROW_HEIGHT
        shapes.append(tab(y, height, _HEADING))
        name = tab_name(titled(system.key), y + height / 2)
        rating = _number(ship.systems.get(system.key), TAB - 14, y + height / 2, "accent")
        labels += [name, rating]
        cells = []
        for column, department in enumerate(DEPARTMENTS):
            x = TAB + column * _COLUMN_WIDTH
            marked = ship.armed and (system.key, department) == _ATTACK
            shapes.append(Shape(rectangle(x, y, width, height), _MARKED if marked else _PLAIN))
            target = _number(ship.assist(system.key, department), x + width / 2, y + height / 2, "ink")
            labels.append(target)
            cells.append(GridCell((target,), outlined=marked))
        rows.append(GridRow((name, rating), tuple(cells)))
    description = "The ship's assist target for each system and department"
    figure = Figure(WIDTH, _HEAD_HEIGHT + len(SYSTEMS) * _ROW_HEIGHT, tuple(shapes), tuple(labels), description)
    note = "the ship's assist target"
    if ship.armed:
        note += "; attacks are outlined"
    return Drawing(figure, table=Grid(tuple(headings), tuple(rows)), title="Systems + departments", note=note)


def _number(value: int | None, x: float, y: float, colour: Colour) -> Label:
    text = "–" if value is None else str(value)
    return Label(text, x, y, 11 if len(text) <= 3 else 8, colour, bold=value is not None)
