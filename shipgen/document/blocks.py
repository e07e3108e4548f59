"""What a sheet or a card says. A system chooses the blocks, and `rendering` fits them to the paper."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from shipgen.document.figure import Figure
from shipgen.document.look import PLAIN, Look
from shipgen.document.text import Blank, Text, inlines, strong


@dataclass(frozen=True, kw_only=True)
class Section:
    """Any block may have a heading, with a note beside it."""

    title: str = ""
    note: Text = ""


@dataclass(frozen=True)
class Tile:
    label: str
    value: Text
    note: Text = ""


@dataclass(frozen=True)
class Tiles(Section):
    """Big numbers side by side."""

    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Counter:
    label: str
    note: str


@dataclass(frozen=True)
class Counters(Section):
    """Boxes to write a changing number in."""

    counters: tuple[Counter, ...]


@dataclass(frozen=True)
class Band:
    """One box for each value from `first` to `last`, counting up or down."""

    first: int
    last: int
    caption: Text = ""
    left: int | None = None
    """The boxes above this value print already crossed off."""


@dataclass(frozen=True)
class Track(Section):
    """Tick boxes in fives, with running numbers."""

    bands: tuple[Band, ...]


@dataclass(frozen=True)
class Column:
    heading: str = ""
    align: Literal["left", "right", "center"] = "left"
    # Such a column takes up spare width, and is the first to wrap its text when there is too little.
    flexible: bool = False


@dataclass(frozen=True)
class Table(Section):
    columns: tuple[Column, ...]
    rows: tuple[tuple[Text, ...], ...]
    # Rows tall enough for handwriting.
    writable: bool = False

    def without_empty_columns(self) -> Table:
        used = [index for index in range(len(self.columns)) if any(any(inlines(row[index])) for row in self.rows)]
        rows = tuple(tuple(row[index] for index in used) for row in self.rows)
        return replace(self, columns=tuple(self.columns[index] for index in used), rows=rows)


@dataclass(frozen=True)
class Prose(Section):
    paragraphs: tuple[Text, ...]
    framed: bool = False


@dataclass(frozen=True)
class Drawing(Section):
    """A figure, enlarged where the page has room."""

    figure: Figure
    caption: Text = ""


@dataclass(frozen=True)
class Segment:
    label: str
    amount: int
    style: Literal["used", "free", "short"]


@dataclass(frozen=True)
class Meter(Section):
    """A bar that shows how something is shared out."""

    segments: tuple[Segment, ...]


@dataclass(frozen=True)
class Picture(Section):
    data_url: str
    aspect: float
    """Width over height."""


Block: TypeAlias = Tiles | Counters | Track | Table | Prose | Drawing | Meter | Picture
Side: TypeAlias = Literal["always-front", "front", "any", "back", "last"]


@dataclass(frozen=True)
class Stack:
    """Blocks that stay together, one under the other."""

    blocks: tuple[Block, ...]
    share: float = 1
    """Its width, relative to the other stacks of its row."""


@dataclass(frozen=True)
class Row:
    """Stacks side by side. A row is not split between the two sides of a leaf."""

    stacks: tuple[Stack, ...]
    # Where it goes when one page is not enough. `front` and `back` give way only if nothing else fits.
    # `last` is for the user's own text and picture, which may run on to further pages.
    side: Side = "any"
    # Deal the stacks, in order, into two columns of about the same height. The left has this much of the width.
    balanced: float = 0


def full_width(*blocks: Block, side: Side = "any") -> Row:
    return Row((Stack(blocks),), side)


def two_columns(*parts: Block | Stack | None, side: Side = "any", left: float = 0.5) -> Row:
    stacks = tuple(part if isinstance(part, Stack) else Stack((part,)) for part in parts if part)
    return Row(stacks, side, balanced=left)


def halves(table: Table) -> tuple[Table, Table]:
    """A long table, cut to fill two columns."""
    half = (len(table.rows) + 1) // 2
    return replace(table, rows=table.rows[:half]), replace(table, rows=table.rows[half:], note="continued")


def write_in(*labels: str | tuple[str, str]) -> Counters:
    """Empty boxes, each with a label and perhaps a note."""
    return Counters(tuple(Counter(*((label, "") if isinstance(label, str) else label)) for label in labels))


def to_fill_in(title: str, headings: Sequence[str], rows: int, last: Text = "") -> Table:
    """Lines to write on. A heading that ends in `…` is for a wide column, and `last` stands in the last one."""
    columns = tuple(Column(heading.rstrip("…"), flexible=heading.endswith("…")) for heading in headings)
    row: list[Text] = [Blank(9 if column.flexible else 2.6) for column in columns]
    return Table(columns, ((*row[:-1], last or row[-1]),) * rows, title=title, writable=True)


def terms(pairs: Iterable[tuple[str, Text]], title: str = "", note: Text = "") -> Table:
    """Terms in bold, each with its text beside it."""
    rows = tuple((strong(term), text) for term, text in pairs)
    return Table((Column(), Column(flexible=True)), rows, title=title, note=note)


@dataclass(frozen=True)
class Sheet:
    title: str
    subtitle: Text
    rows: tuple[Row, ...]
    badge: str = ""
    badge_note: str = ""
    footer: str = ""
    # Fill the room that is left with lines to write on.
    ruled: bool = False
    look: Look = PLAIN
    # It is one of several that are printed apart and read as one: its number, and how many there are.
    page_of: tuple[int, int] | None = None
