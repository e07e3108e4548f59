"""Reads a drawn grid as a table, since a drawing shrinks on a phone and has no rows or columns for a screen reader."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from shipgen.document.figure import Figure, Label

# Matches the path that `rectangle` makes, and captures its top left and bottom right corners.
_RECTANGLE = re.compile(r"M([\d.]+) ([\d.]+)L[\d. ]+L([\d.]+) ([\d.]+)L[\d. ]+Z")


@dataclass(frozen=True)
class Cell:
    labels: list[Label]
    outlined: bool = False


@dataclass(frozen=True)
class GridRow:
    heading: list[Label]
    cells: list[Cell]


@dataclass(frozen=True)
class Grid:
    headings: list[list[Label]]
    rows: list[GridRow]


@dataclass(frozen=True)
class _Box:
    left: float
    top: float
    right: float
    bottom: float
    outlined: bool

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


def grid_of(figure: Figure) -> Grid | None:
    """Returns a figure's labels in rows and columns, or None if the figure is not a grid.

    In a grid, each row opens with a left-aligned name, and all other labels are headings above the first row.
    """
    names = [label for label in figure.labels if label.anchor == "start"]
    if len(names) < 2 or len({name.x for name in names}) > 1:
        return None
    row_ys = sorted(name.y for name in names)
    headings = [label for label in figure.labels if label.y not in row_ys]
    if not headings or any(label.y > row_ys[0] for label in headings):
        return None

    boxes = _boxes(figure)
    lines = {y: [label for label in figure.labels if label.y == y] for y in row_ys}
    columns = {x: [_cell(x, y, lines[y], boxes) for y in row_ys] for x in sorted({label.x for label in headings})}
    # A column without labels is only a space to write in.
    columns = {x: cells for x, cells in columns.items() if any(cell.labels for cell in cells)}
    rows = []
    for index, y in enumerate(row_ys):
        cells = [column[index] for column in columns.values()]
        in_cells = [label for cell in cells for label in cell.labels]
        rows.append(GridRow([label for label in lines[y] if label not in in_cells], cells))
    return Grid([[label for label in headings if label.x == x] for x in columns], rows)


def _boxes(figure: Figure) -> list[_Box]:
    boxes = []
    for shape in figure.shapes:
        if corners := _RECTANGLE.fullmatch(shape.path):
            left, top, right, bottom = map(float, corners.groups())
            boxes.append(_Box(left, top, right, bottom, outlined=shape.pen.stroke == "accent"))
    return boxes


def _cell(x: float, y: float, line: Iterable[Label], boxes: Iterable[_Box]) -> Cell:
    """Returns the labels of a line that are in the box at a point, or at the point itself if no box is there."""
    for box in boxes:
        if box.holds(x, y):
            return Cell([label for label in line if box.holds(label.x, label.y)], box.outlined)
    return Cell([label for label in line if label.x == x])
