"""Runs rows on from page to page, for as many pages as they take."""

from collections import deque
from dataclasses import replace

from shipgen.document.blocks import Block, Drawing, full_width
from shipgen.layout.arrangements import Rows
from shipgen.layout.measuring import Room
from shipgen.layout.rows import LaidRow, Pile, lay_rows
from shipgen.layout.splitting import Split, split_blocks

# A row moves whole to the next page if that leaves no more than this share of a page empty.
_LARGEST_GAP = 0.2


def flow(rows: Rows, room: Room, first_height: float, later_height: float) -> list[Rows]:
    """Returns the rows of each page, in order. A row that would leave a large gap, or fits on no page, is split."""
    pages: list[Rows] = [[]]
    height_left = first_height
    waiting = deque(rows)
    while waiting:
        row = waiting.popleft()
        page_is_empty = not pages[-1]
        if row.height <= height_left:
            pages[-1].append(row)
            height_left -= row.height
            continue
        rest = [row]
        if page_is_empty or height_left > _LARGEST_GAP * later_height:
            if _would_be_read_out_of_order(row, height_left):
                piles = [full_width(*(box.block for box in pile.boxes), side=row.side) for pile in row.piles]
                waiting.extendleft(reversed(lay_rows(piles, room.width, room.density)))
                continue
            fitted, rest = _split_row(row, room, height_left, page_is_empty)
            pages[-1] += fitted
            height_left -= sum(part.height for part in fitted)
        if rest:
            waiting.extendleft(reversed(rest))
            pages.append([])
            height_left = later_height
    return pages


def _would_be_read_out_of_order(row: LaidRow, height: float) -> bool:
    """Tells whether a column would carry on overleaf, after the one beside it. A drawing is in no order."""
    has_drawing = any(isinstance(box.block, Drawing) for pile in row.piles for box in pile.boxes)
    return not has_drawing and any(pile.height > height for pile in row.piles[:-1])


def _split_row(row: LaidRow, room: Room, height: float, page_is_empty: bool) -> tuple[Rows, Rows]:
    """Returns the part of the row that fits, and the rest of it, set as wide as the page."""
    fitted: list[Pile] = []
    rest: list[Block] = []
    for pile in row.piles:
        split = split_blocks(pile.boxes, height, must_take_some=page_is_empty)
        if pile.boxes and not split.fitted:
            return [], [row]
        fitted.append(Pile(pile.width, split.fitted))
        rest += _marked_rest(split)
    rows_overleaf = [full_width(*rest, side=row.side)] if rest else []
    return [LaidRow(tuple(fitted), row.side)], lay_rows(rows_overleaf, room.width, room.density)


def _marked_rest(split: Split) -> list[Block]:
    blocks = [measured.block for measured in split.rest]
    if split.inside_a_block:
        blocks[0] = replace(blocks[0], note="continued")
    return blocks
