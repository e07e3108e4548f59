"""Splits tables, tracks and prose at the foot of a page or a card. The rest has the same heading."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from shipgen.document.blocks import Block, Prose, Table, Track
from shipgen.document.text import Inline, Run, has_content, inlines
from shipgen.layout.measuring import MeasuredBlock, Room, measure
from shipgen.layout.tracks import TrackGrid

# A band or a paragraph of this many lines or fewer stays whole.
_FEW_LINES = 4
_FIRST_CUTS = 32
# A word with the space after it. An endless word counts as several.
_WORD = re.compile(r"[^ \n]{1,200}[ \n]*|[ \n]+")

# Returns what comes before one place in a block, and what comes after it.
_Cut = Callable[[], tuple[Block, Block]]


class Split(NamedTuple):
    fitted: tuple[MeasuredBlock, ...]
    rest: tuple[MeasuredBlock, ...]
    inside_a_block: bool = False
    """Whether the rest starts in the middle of a block."""


def split_blocks(blocks: Sequence[MeasuredBlock], height: float, *, must_take_some: bool) -> Split:
    """Returns as much of the blocks as fits in the height, and the rest.

    An empty page `must_take_some`, even if that is too tall, since the next page would have no more room.
    """
    for index, block in enumerate(blocks):
        if block.height > height:
            split = _split_block(block, height, must_take_some and index == 0)
            return split._replace(fitted=(*blocks[:index], *split.fitted), rest=(*split.rest, *blocks[index + 1 :]))
        height -= block.height
    return Split(tuple(blocks), ())


def _split_block(whole: MeasuredBlock, height: float, must_take_some: bool) -> Split:
    def height_before(cut: _Cut) -> float:
        before, _ = cut()
        return measure(before, whole.room).height

    # Only the cuts down to the foot of the page are listed, since the block may be a hundred pages long.
    later_cuts = _cuts(whole)
    cuts = list(islice(later_cuts, _FIRST_CUTS))
    while cuts and height_before(cuts[-1]) <= height and (more := list(islice(later_cuts, len(cuts)))):
        cuts += more
    fitting_count = bisect_right(cuts, height, key=height_before)
    if fitting_count == 0 and not must_take_some:
        return Split((), (whole,))
    if not cuts:
        return Split((whole,), ())
    if fitting_count == len(cuts) and fitting_count > 2:
        # One last row or line is not left alone overleaf.
        fitting_count -= 1
    before, after = cuts[max(fitting_count - 1, 0)]()
    return Split((measure(before, whole.room),), (measure(after, whole.room),), inside_a_block=True)


def _cuts(measured: MeasuredBlock) -> Iterator[_Cut]:
    """Yields the places where a block may be cut, from the top down."""
    block = measured.block
    if isinstance(block, Table):
        yield from (partial(_cut_table, block, count) for count in range(1, len(block.rows)))
    elif isinstance(block, Track):
        yield from _track_cuts(block, measured.sizes["grid"])
    elif isinstance(block, Prose):
        yield from _prose_cuts(block, measured.room)


def _cut_table(table: Table, row_count: int) -> tuple[Block, Block]:
    above = table.rows[:row_count]
    (first_cell, *other_cells), *below = table.rows[row_count:]
    if not has_content(first_cell):
        # An empty first cell stands for the one above it, which the next page does not show.
        first_cell = next((row[0] for row in reversed(above) if has_content(row[0])), first_cell)
    return table.part(above), table.part(((first_cell, *other_cells), *below))


def _track_cuts(track: Track, grid: TrackGrid) -> Iterator[_Cut]:
    def cut_before(index: int) -> tuple[Block, Block]:
        return replace(track, bands=track.bands[:index]), replace(track, bands=track.bands[index:])

    def cut_inside(index: int, last_above: int, first_below: int) -> tuple[Block, Block]:
        above = (*track.bands[:index], replace(track.bands[index], last=last_above))
        below = (replace(track.bands[index], first=first_below), *track.bands[index + 1 :])
        return replace(track, bands=above), replace(track, bands=below)

    for index, band in enumerate(track.bands):
        if index:
            yield partial(cut_before, index)
        lines = grid.lines(band)
        if len(lines) > _FEW_LINES:
            # Each part has at least two lines.
            for line in range(2, len(lines) - 1):
                last_five, first_five = lines[line - 1][-1], lines[line][0]
                yield partial(cut_inside, index, last_five[-1], first_five[0])


def _prose_cuts(prose: Prose, room: Room) -> Iterator[_Cut]:
    paragraphs = prose.paragraphs

    def cut_before(index: int) -> tuple[Block, Block]:
        return replace(prose, paragraphs=paragraphs[:index]), replace(prose, paragraphs=paragraphs[index:])

    def cut_inside(index: int, pieces: tuple[Inline, ...], place: int, run: Run, offset: int) -> tuple[Block, Block]:
        above = (*paragraphs[:index], (*pieces[:place], Run(run.text[:offset], run.style)))
        below = ((Run(run.text[offset:], run.style), *pieces[place + 1 :]), *paragraphs[index + 1 :])
        return replace(prose, paragraphs=above), replace(prose, paragraphs=below)

    for index, paragraph in enumerate(paragraphs):
        if index:
            yield partial(cut_before, index)
        if room.text_height(paragraph) <= _FEW_LINES * room.density.line:
            continue
        pieces = tuple(inlines(paragraph))
        for place, piece in enumerate(pieces):
            if isinstance(piece, Run):
                for word in _WORD.finditer(piece.text):
                    if word.start():
                        yield partial(cut_inside, index, pieces, place, piece, word.start())
