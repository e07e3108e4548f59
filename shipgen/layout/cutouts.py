"""Fits cutouts to index cards, four to a page, with crop marks. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from shipgen.document.blocks import Block, Table
from shipgen.document.figure import Figure, Pen, Shape, line
from shipgen.document.handouts import Cutout
from shipgen.layout.batches import batches
from shipgen.layout.measuring import MeasuredBlock, Room, measure
from shipgen.layout.metrics import shortened_to_width
from shipgen.layout.rows import Pile
from shipgen.layout.style import DENSITIES, Density, Paper

_CARD_DENSITIES = DENSITIES[2:-1]
# Left free on each card, for the difference between our sums and the printer's.
_SLACK = 6
_MARK_GAP = 1.5
_UPRIGHT_MARK = 5.5
_LEVEL_MARK = 16.5


@dataclass(frozen=True)
class CardGrid:
    """The size of the index cards, and their places on a page."""

    paper: Paper

    # 3 by 5 inches. Two of them, one above the other, leave just the room for the crop marks on Letter.
    width = 216
    height = 360
    padding = 10
    title = 23
    """The height of a card's title, with the rule and the space under it."""
    across = 2
    down = 2

    @property
    def left(self) -> float:
        return (self.paper.width - self.across * self.width) / 2

    @property
    def top(self) -> float:
        return (self.paper.height - self.down * self.height) / 2

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.padding

    @property
    def text_height(self) -> float:
        return self.height - 2 * self.padding - self.title


@dataclass(frozen=True)
class CardFace:
    """One index card, which holds a cutout or a part of one."""

    card: Cutout
    pile: Pile
    continued: bool
    note_lines: int


@dataclass(frozen=True)
class CutoutLayout:
    """Cutouts fitted to the paper."""

    owner: str
    """The name in the corner of every card."""
    grid: CardGrid
    density: Density
    pages: list[Sequence[CardFace]]
    crop_marks: Figure


class _Split(NamedTuple):
    fitted: MeasuredBlock
    rest: Block | None


def fit_cutouts(owner: str, cutouts: Sequence[Cutout], paper: Paper) -> CutoutLayout:
    """Sets all the cutouts in one size of type: the largest of those that need the fewest cards."""
    grid = CardGrid(paper)
    faces_at = {
        density: [face for cutout in cutouts for face in _faces(cutout, grid, density)] for density in _CARD_DENSITIES
    }
    density = min(faces_at, key=lambda density: len(faces_at[density]))
    short_owner = shortened_to_width(owner, grid.text_width / 2 / density.font, most_characters=40)
    pages = batches(faces_at[density], grid.across * grid.down)
    return CutoutLayout(short_owner, grid, density, pages, _crop_marks(grid))


def _faces(cutout: Cutout, grid: CardGrid, density: Density) -> list[CardFace]:
    """Deals a cutout's blocks onto as many cards as they need."""
    room = Room(grid.text_width, density)
    height = grid.text_height - room.text_height(cutout.subtitle) - _SLACK
    faces: list[CardFace] = []
    blocks = cutout.blocks
    while blocks:
        pile, blocks = _fill_card(blocks, room, height)
        note_lines = int((height - pile.height) // density.note_pitch)
        faces.append(CardFace(cutout, pile, continued=bool(faces), note_lines=note_lines))
    return faces


def _fill_card(blocks: tuple[Block, ...], room: Room, height: float) -> tuple[Pile, tuple[Block, ...]]:
    """Returns the blocks that go on one card, and those that are left for the next."""
    pile = Pile(room.width, ())
    for index, block in enumerate(blocks):
        split = _as_much_as_fits(block, room, height - pile.height, card_is_empty=index == 0)
        if split is None:
            return pile, blocks[index:]
        pile = Pile(room.width, (*pile.boxes, split.fitted))
        if split.rest is not None:
            return pile, (split.rest, *blocks[index + 1 :])
    return pile, ()


def _as_much_as_fits(block: Block, room: Room, height: float, card_is_empty: bool) -> _Split | None:
    """Returns the part of the block that fits and the rest of it, or None if no part fits.

    Only a table can be split. An empty card always takes something, since the next would have no more room.
    """
    whole = measure(block, room)
    if whole.height <= height:
        return _Split(whole, None)
    if not isinstance(block, Table) or len(block.rows) < 2:
        return _Split(whole, None) if card_is_empty else None
    for count in range(len(block.rows) - 1, 0, -1):
        part = measure(replace(block, rows=block.rows[:count]), room)
        if part.height <= height or (card_is_empty and count == 1):
            return _Split(part, replace(block, rows=block.rows[count:]))
    return None


def _crop_marks(grid: CardGrid) -> Figure:
    paper = grid.paper
    above, below = grid.top - _MARK_GAP, paper.height - grid.top + _MARK_GAP
    before, after = grid.left - _MARK_GAP, paper.width - grid.left + _MARK_GAP
    marks = []
    for column in range(grid.across + 1):
        x = grid.left + column * grid.width
        marks += [line([(x, above), (x, above - _UPRIGHT_MARK)]), line([(x, below), (x, below + _UPRIGHT_MARK)])]
    for row in range(grid.down + 1):
        y = grid.top + row * grid.height
        marks += [line([(before, y), (before - _LEVEL_MARK, y)]), line([(after, y), (after + _LEVEL_MARK, y)])]
    # It is a point shorter than the paper, so that rounding cannot push it onto a second page.
    return Figure(paper.width, paper.height - 1, (Shape("".join(marks), Pen("ink", 0.5)),), description="Crop marks")
