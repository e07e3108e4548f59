"""Runs rows on from page to page, for as many pages as they take."""

from collections import deque
from dataclasses import replace

from shipgen.layout.arrangements import Rows
from shipgen.layout.measuring import MeasuredBlock, measure
from shipgen.layout.rows import LaidRow, Pile
from shipgen.layout.splitting import Split, split_blocks

# A row moves whole to the next page if that leaves no more than this share of a page empty.
_LARGEST_GAP = 0.2


def flow(rows: Rows, first_height: float, later_height: float) -> list[Rows]:
    """Returns the rows of each page, in order. A row that would leave a large gap, or fits on no page, is split."""
    pages: list[Rows] = [[]]
    height_left = first_height
    waiting = deque(rows)
    while waiting:
        row = waiting.popleft()
        if row.height <= height_left:
            pages[-1].append(row)
            height_left -= row.height
            continue
        page_is_empty = not pages[-1]
        rest: LaidRow | None = row
        if page_is_empty or height_left > _LARGEST_GAP * later_height:
            fitted, rest = _split_row(row, height_left, page_is_empty)
            if fitted:
                pages[-1].append(fitted)
                height_left -= fitted.height
        if rest:
            waiting.appendleft(rest)
            pages.append([])
            height_left = later_height
    return pages


def _split_row(row: LaidRow, height: float, page_is_empty: bool) -> tuple[LaidRow | None, LaidRow | None]:
    """Returns the part of the row that fits, and the rest. Each pile carries on in its own column."""
    fitted, rest = [], []
    for pile in row.piles:
        # A block that was enlarged to match its neighbour goes back to its own size.
        blocks = [measure(box.block, replace(box.room, stretch=1)) for box in pile.boxes]
        split = split_blocks(blocks, height, must_take_some=page_is_empty)
        if pile.boxes and not split.fitted:
            return None, row
        fitted.append(Pile(pile.width, split.fitted))
        rest.append(Pile(pile.width, _marked_rest(split)))
    if not any(pile.boxes for pile in rest):
        return LaidRow(tuple(fitted), row.side), None
    return LaidRow(tuple(fitted), row.side), LaidRow(tuple(rest), row.side)


def _marked_rest(split: Split) -> tuple[MeasuredBlock, ...]:
    if not split.inside_a_block:
        return split.rest
    first, *others = split.rest
    return (measure(replace(first.block, note="continued"), first.room), *others)
