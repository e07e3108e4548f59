"""A row's stacks laid side by side."""

from dataclasses import dataclass, replace

from shipgen.document.blocks import Drawing, Row, Side, Stack, Track
from shipgen.layout.gauges import one_line_box
from shipgen.layout.measuring import MeasuredBlock, Room, measure
from shipgen.layout.style import Density

_STRETCHES = (2, 1.8, 1.6, 1.5, 1.4, 1.3, 1.2, 1.15, 1.1, 1.05)


@dataclass(frozen=True)
class Pile:
    width: float
    boxes: tuple[MeasuredBlock, ...]

    @property
    def height(self) -> float:
        return sum(box.height for box in self.boxes)


@dataclass(frozen=True)
class LaidRow:
    piles: tuple[Pile, ...]
    side: Side

    @property
    def height(self) -> float:
        return max(pile.height for pile in self.piles)


def lay_row(row: Row, width: float, density: Density) -> LaidRow:
    if row.balanced:
        return LaidRow(_balanced(row, width - density.gutter, density), row.side)
    unit = (width - density.gutter * (len(row.stacks) - 1)) / sum(stack.share for stack in row.stacks)
    piles = [_pile(stack, Room(stack.share * unit, density)) for stack in row.stacks]
    height = max(pile.height for pile in piles)
    return LaidRow(tuple(_stretched(*pair, height, density) for pair in zip(row.stacks, piles, strict=True)), row.side)


def _pile(stack: Stack, room: Room) -> Pile:
    # One size of box for all the tracks of a stack.
    tracks = [block for block in stack.blocks if isinstance(block, Track)]
    one_line = min((one_line_box(track.bands, room.width) for track in tracks), default=0)
    room = replace(room, big_box=min(one_line, room.density.big_box))
    return Pile(room.width, tuple(measure(block, room) for block in stack.blocks))


def _stretched(stack: Stack, pile: Pile, height: float, density: Density) -> Pile:
    """With bigger boxes or a bigger drawing, if a taller neighbour leaves the room."""
    if pile.height >= height or not any(isinstance(block, Track | Drawing) for block in stack.blocks):
        return pile
    bigger = (_pile(stack, Room(pile.width, density, stretch=stretch)) for stretch in _STRETCHES)
    return next((one for one in bigger if one.height <= height), pile)


def _balanced(row: Row, width: float, density: Density) -> tuple[Pile, ...]:
    left, right = (
        [_pile(stack, Room(width * share, density)) for stack in row.stacks]
        for share in (row.balanced, 1 - row.balanced)
    )

    def column(width: float, piles: list[Pile]) -> Pile:
        return Pile(width, tuple(box for pile in piles for box in pile.boxes))

    cuts = ((column(left[0].width, left[:cut]), column(right[0].width, right[cut:])) for cut in range(len(left), 0, -1))
    return min(cuts, key=lambda columns: max(pile.height for pile in columns))
