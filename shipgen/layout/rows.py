"""Lays a row's stacks side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from shipgen.document.blocks import Drawing, Row, Side, Stack, Track
from shipgen.layout.measuring import MeasuredBlock, Room, measure
from shipgen.layout.style import Density
from shipgen.layout.tracks import one_line_box

_STRETCHES = (2, 1.8, 1.6, 1.5, 1.4, 1.3, 1.2, 1.15, 1.1, 1.05)


@dataclass(frozen=True)
class Pile:
    """Measured blocks, one under the other."""

    width: float
    boxes: tuple[MeasuredBlock, ...]
    """The blocks. Campaigns' templates read them by this name."""

    @property
    def height(self) -> float:
        return sum(block.height for block in self.boxes)


@dataclass(frozen=True)
class LaidRow:
    """Piles side by side."""

    piles: tuple[Pile, ...]
    side: Side

    @property
    def height(self) -> float:
        return max(pile.height for pile in self.piles)


def lay_row(row: Row, width: float, density: Density) -> LaidRow:
    if row.left_share:
        return _in_two_balanced_columns(row, width, density)
    return _in_a_column_for_each_stack(row, width, density)


def _in_a_column_for_each_stack(row: Row, width: float, density: Density) -> LaidRow:
    gutters = density.gutter * (len(row.stacks) - 1)
    width_of_a_share = (width - gutters) / sum(stack.share for stack in row.stacks)
    piles = [_pile(stack, Room(stack.share * width_of_a_share, density)) for stack in row.stacks]
    height = max(pile.height for pile in piles)
    stretched = [_stretched(stack, pile, height, density) for stack, pile in zip(row.stacks, piles, strict=True)]
    return LaidRow(tuple(stretched), row.side)


def _in_two_balanced_columns(row: Row, width: float, density: Density) -> LaidRow:
    """Cuts the row's stacks in two where that makes the row shortest. In a tie, the left column gets more."""
    left_width = (width - density.gutter) * row.left_share
    right_width = (width - density.gutter) * (1 - row.left_share)
    if_on_the_left = [_pile(stack, Room(left_width, density)) for stack in row.stacks]
    if_on_the_right = [_pile(stack, Room(right_width, density)) for stack in row.stacks]
    choices = []
    for cut in range(len(row.stacks), 0, -1):
        columns = _joined(left_width, if_on_the_left[:cut]), _joined(right_width, if_on_the_right[cut:])
        choices.append(LaidRow(columns, row.side))
    return min(choices, key=lambda choice: choice.height)


def _joined(width: float, piles: Sequence[Pile]) -> Pile:
    return Pile(width, tuple(block for pile in piles for block in pile.boxes))


def _pile(stack: Stack, room: Room) -> Pile:
    # All the tracks of a stack share one size of tick box.
    tracks = [block for block in stack.blocks if isinstance(block, Track)]
    tick_box = min((one_line_box(track.bands, room.width) for track in tracks), default=0)
    room = replace(room, big_tick_box=min(tick_box, room.density.big_tick_box))
    return Pile(room.width, tuple(measure(block, room) for block in stack.blocks))


def _stretched(stack: Stack, pile: Pile, height: float, density: Density) -> Pile:
    """Returns the pile with its tick boxes and drawings enlarged as far as the row's height allows."""
    if pile.height >= height or not any(isinstance(block, Track | Drawing) for block in stack.blocks):
        return pile
    for stretch in _STRETCHES:
        bigger = _pile(stack, Room(pile.width, density, stretch=stretch))
        if bigger.height <= height:
            return bigger
    return pile
