"""Splits tables, tracks and prose at the foot of a page or a card. The rest has the same heading."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from shipgen.document.blocks import Block, Prose, Table, Track
from shipgen.document.text import Inline, Run, has_content, inlines, plain
from shipgen.layout.measuring import MeasuredBlock, Room, measure
from shipgen.layout.tracks import TrackGrid

# A band or a paragraph of this many lines or fewer stays whole.
_FEW_LINES = 4
# A word with the space after it. An endless word counts as several.
_WORD = re.compile(r"[^ \n]{1,200}[ \n]*|[ \n]+")
# No page holds more words than this, so no later place to cut a paragraph is tried.
_MOST_WORDS_TO_A_PAGE = 8000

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

    cuts = _cuts(whole)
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


def _cuts(measured: MeasuredBlock) -> list[_Cut]:
    """Returns the places where a block may be cut, from the top down."""
    block = measured.block
    if isinstance(block, Table):
        return [partial(_cut_table, block, count) for count in range(1, len(block.rows))]
    if isinstance(block, Track):
        return _track_cuts(block, measured.sizes["grid"])
    if isinstance(block, Prose):
        return _prose_cuts(block, measured.room)
    return []


def _cut_table(table: Table, row_count: int) -> tuple[Block, Block]:
    above = table.rows[:row_count]
    (first_cell, *other_cells), *below = table.rows[row_count:]
    if not has_content(first_cell):
        # An empty first cell stands for the one above it, which the next page does not show.
        first_cell = next((row[0] for row in reversed(above) if has_content(row[0])), first_cell)
    return replace(table, rows=above), replace(table, rows=((first_cell, *other_cells), *below))


def _track_cuts(track: Track, grid: TrackGrid) -> list[_Cut]:
    def cut_before(index: int) -> tuple[Block, Block]:
        return replace(track, bands=track.bands[:index]), replace(track, bands=track.bands[index:])

    def cut_inside(index: int, last_above: int, first_below: int) -> tuple[Block, Block]:
        above = (*track.bands[:index], replace(track.bands[index], last=last_above))
        below = (replace(track.bands[index], first=first_below), *track.bands[index + 1 :])
        return replace(track, bands=above), replace(track, bands=below)

    cuts: list[_Cut] = []
    for index, band in enumerate(track.bands):
        if index:
            cuts.append(partial(cut_before, index))
        lines = grid.lines(band)
        if len(lines) > _FEW_LINES:
            # Each part has at least two lines.
            for line in range(2, len(lines) - 1):
                cuts.append(partial(cut_inside, index, lines[line - 1][-1][-1], lines[line][0][0]))
    return cuts


def _prose_cuts(prose: Prose, room: Room) -> list[_Cut]:
    paragraphs = prose.paragraphs

    def cut_before(index: int) -> tuple[Block, Block]:
        return replace(prose, paragraphs=paragraphs[:index]), replace(prose, paragraphs=paragraphs[index:])

    def cut_inside(index: int, words: list[Inline], count: int) -> tuple[Block, Block]:
        above = (*paragraphs[:index], _rejoined(words[:count]))
        below = (_rejoined(words[count:]), *paragraphs[index + 1 :])
        return replace(prose, paragraphs=above), replace(prose, paragraphs=below)

    cuts: list[_Cut] = []
    for index, paragraph in enumerate(paragraphs):
        if index:
            cuts.append(partial(cut_before, index))
        if room.text_height(paragraph) > _FEW_LINES * room.density.line:
            words = [word for inline in inlines(paragraph) for word in _words(inline)]
            cuts += [partial(cut_inside, index, words, count) for count in range(1, len(words))]
        if len(cuts) > _MOST_WORDS_TO_A_PAGE:
            break
    return cuts[:_MOST_WORDS_TO_A_PAGE]


def _words(inline: Inline) -> list[Inline]:
    if isinstance(inline, Run):
        return [Run(word, inline.style) for word in _WORD.findall(inline.text)]
    return [inline]


def _rejoined(words: list[Inline]) -> tuple[Inline, ...]:
    """Returns the words with each stretch of one style as a single run."""
    pieces: list[Inline] = []
    for style, stretch in groupby(words, key=lambda word: word.style if isinstance(word, Run) else None):
        if style is None:
            pieces += stretch
        else:
            pieces.append(Run(plain(tuple(stretch)), style))
    return tuple(pieces)
