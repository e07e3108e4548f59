"""Fits cutouts to index cards, four to a page or two in large print, with crop marks. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from shipgen.document.figure import Figure, Pen, Shape, line
from shipgen.document.handouts import Cutout
from shipgen.document.look import PLAIN, Look
from shipgen.layout.batches import batches
from shipgen.layout.measuring import Room
from shipgen.layout.metrics import natural_width, shortened_to_width
from shipgen.layout.narrowing import measure_narrowed
from shipgen.layout.rows import Pile
from shipgen.layout.splitting import split_blocks
from shipgen.layout.style import DENSITIES, Density, Paper, densities_for

_CARD_DENSITIES = DENSITIES[2:-1]
# Left free on each card, for the difference between our sums and the printer's.
_SLACK = 6
_WIDTH_OF_A_ROW = 432
_TITLE_SIZE = 15
_OWNER_SIZE = 8.5
# A title shrinks to stay within this share of the card's width.
_TITLE_SHARE = 0.65
_MARK_GAP = 1.5
_UPRIGHT_MARK = 5.5
_LEVEL_MARK = 16.5


@dataclass(frozen=True)
class CardGrid:
    """The size of the index cards, and their places on a page."""

    paper: Paper
    across: int = 2
    """How many cards stand side by side. Two are each 3 inches wide, and one is 6."""

    # 5 inches. Two cards, one above the other, leave just the room for the crop marks on Letter.
    height = 360
    padding = 10
    title = 23
    """The height of a card's title, with the rule and the space under it."""
    down = 2

    @property
    def width(self) -> float:
        return _WIDTH_OF_A_ROW / self.across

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

    @property
    def title(self) -> str:
        return f"{self.card.title}, more" if self.continued else self.card.title


@dataclass(frozen=True)
class CutoutLayout:
    """Cutouts fitted to the paper."""

    owner: str
    """The name in the corner of every card."""
    grid: CardGrid
    density: Density
    pages: list[Sequence[CardFace]]
    crop_marks: Figure
    title_size: float
    owner_size: float


def fit_cutouts(owner: str, cutouts: Sequence[Cutout], paper: Paper, look: Look = PLAIN) -> CutoutLayout:
    """Sets all the cutouts in one size of type: the largest of those that need the fewest cards."""
    grid = CardGrid(paper, across=1 if look.large_print else 2)
    faces_at = {
        density: [face for cutout in cutouts for face in _faces(cutout, grid, density)]
        for density in densities_for(look, _CARD_DENSITIES)
    }
    density = min(faces_at, key=lambda density: len(faces_at[density]))
    pages = batches(faces_at[density], grid.across * grid.down)
    title_size, owner_size, short_owner = _fit_head(owner, faces_at[density], grid, density)
    return CutoutLayout(short_owner, grid, density, pages, _crop_marks(grid), title_size, owner_size)


def _fit_head(owner: str, cards: Sequence[CardFace], grid: CardGrid, density: Density) -> tuple[float, float, str]:
    """Returns the sizes of the titles and of the owner's name, and that name cut to fit beside the longest title."""
    title_ems = max((natural_width(card.title, density.faces, "display") for card in cards), default=1)
    title_size = max(min(_TITLE_SIZE, _TITLE_SHARE * grid.text_width / title_ems), density.smallest)
    owner_size = max(_OWNER_SIZE, density.smallest)
    width_left = grid.text_width - title_ems * title_size - density.cell_gap
    owner_ems = min(grid.text_width / 2 / density.font, width_left / owner_size)
    return title_size, owner_size, shortened_to_width(owner, owner_ems, density.faces, most_characters=40)


def _faces(cutout: Cutout, grid: CardGrid, density: Density) -> list[CardFace]:
    """Deals a cutout's blocks onto as many cards as they need."""
    room = Room(grid.text_width, density)
    height = grid.text_height - room.text_height(cutout.subtitle) - _SLACK
    faces: list[CardFace] = []
    blocks = tuple(part for block in cutout.blocks for part in measure_narrowed(block, room))
    while blocks:
        fitted, blocks, _ = split_blocks(blocks, height, must_take_some=True)
        pile = Pile(room.width, fitted)
        note_lines = int((height - pile.height) // density.note_pitch)
        faces.append(CardFace(cutout, pile, continued=bool(faces), note_lines=note_lines))
    return faces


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
