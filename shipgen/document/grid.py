"""A drawing's labels in rows and columns, since a drawing shrinks on a phone and a screen reader cannot cross it."""

from dataclasses import dataclass

from shipgen.document.figure import Label


@dataclass(frozen=True)
class GridCell:
    labels: tuple[Label, ...]
    outlined: bool = False


@dataclass(frozen=True)
class GridRow:
    heading: tuple[Label, ...]
    cells: tuple[GridCell, ...]


@dataclass(frozen=True)
class Grid:
    headings: tuple[tuple[Label, ...], ...]
    """The heading of each column of cells."""
    rows: tuple[GridRow, ...]
