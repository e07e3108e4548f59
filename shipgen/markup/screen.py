"""Fits a sheet's blocks to a screen, where nobody writes and the width is not known."""

from dataclasses import dataclass, replace
from math import ceil

from shipgen.document.blocks import Band, Block, Counters, Row, Sheet, Stack, Table
from shipgen.document.text import Blank, Icon, Run, Text, TickBoxes, has_content, inlines, plain
from shipgen.words.phrases import interval, number

# These widths are in ems.
_LETTER = 0.43
_TICK_BOX = 0.9
_CELL_PADDING = 0.7
_FLEXIBLE_COLUMN = 9
# Text that is longer than this can wrap and still be read.
_WIDEST_UNWRAPPED = 7
# A column of narrower cells holds numbers or marks, and not names.
_NARROWEST_NAMES = 4
# The stylesheet has a rule for each multiple of this.
_WIDTH_STEP = 2
_WIDEST_TABLE = 64


@dataclass(frozen=True)
class ScreenSheet:
    """A sheet's blocks, sorted into those to read and those that are only for writing in."""

    rows: tuple[Row, ...]
    write_ins: tuple[Block, ...]


def for_screen(sheet: Sheet) -> ScreenSheet:
    rows = []
    write_ins: list[Block] = []
    for row in sheet.rows:
        stacks = []
        for stack in row.stacks:
            write_ins += [block for block in stack.blocks if _is_write_in(block)]
            if blocks := tuple(_without_write_in_columns(block) for block in stack.blocks if not _is_write_in(block)):
                stacks.append(Stack(blocks, stack.share))
        if stacks:
            rows.append(replace(row, stacks=tuple(stacks)))
    return ScreenSheet(tuple(rows), tuple(write_ins))


def block_kind(block: Block) -> str:
    """Returns the name by which a template tells one kind of block from another, such as `table`."""
    return type(block).__name__.lower()


def band_text(band: Band) -> tuple[str, Text]:
    """Returns the values that a band covers, and its caption without them. A whole track gives only its size."""
    caption = list(inlines(band.caption))
    if not caption and min(band.first, band.last) == 1:
        return number(max(band.first, band.last)), ""
    if min(band.first, band.last) < 0:
        values = " to ".join(map(number, dict.fromkeys((band.first, band.last))))
    else:
        values = interval(band.first, band.last)
    if caption and isinstance(caption[0], Run):
        caption[0] = replace(caption[0], text=caption[0].text.removeprefix(f"{values} "))
    return values, tuple(caption)


def ems_needed(table: Table) -> int:
    """Returns the width under which a table's columns no longer fit side by side."""
    total = 0.0
    for index, column in enumerate(table.columns):
        heading = max((len(word) for word in column.heading.split()), default=0) * _LETTER
        cells = max((_ems(row[index]) for row in table.rows), default=0)
        total += max(heading, min(cells, _FLEXIBLE_COLUMN if column.flexible else _WIDEST_UNWRAPPED)) + _CELL_PADDING
    return min(_WIDTH_STEP * ceil(total / _WIDTH_STEP), _WIDEST_TABLE)


def naming_column(table: Table) -> int | None:
    """Returns the index of the column that names the rows, and so can do without its heading."""
    for index in range(len(table.columns)):
        cells = [row[index] for row in table.rows]
        is_wide = any(len(plain(cell)) * _LETTER > _NARROWEST_NAMES for cell in cells)
        is_bold = any(isinstance(one, Run) and one.style == "strong" for cell in cells for one in inlines(cell))
        if is_wide:
            return index if is_bold or index == 0 else None
    return None


def _ems(text: Text) -> float:
    width = 0.0
    for inline in inlines(text):
        if isinstance(inline, Run):
            width += len(inline.text) * _LETTER
        elif isinstance(inline, Icon):
            width += inline.figure.width / inline.figure.height
        elif isinstance(inline, TickBoxes):
            width += inline.count * _TICK_BOX + len(inline.label) * _LETTER
    return width


def _is_write_in(block: Block) -> bool:
    """Returns whether a block holds only labels, each followed by a space to write in or boxes to tick."""
    if isinstance(block, Counters):
        return True
    if not isinstance(block, Table):
        return False
    if any(column.heading for column in block.columns):
        return False
    spaces = [cell for row in block.rows for cell in row[1::2] if cell]
    return bool(spaces) and all(any(isinstance(one, Blank | TickBoxes) for one in inlines(cell)) for cell in spaces)


def _without_write_in_columns(block: Block) -> Block:
    """Returns a table without its columns of empty lines and unticked boxes, and any other block as it is."""
    if not isinstance(block, Table) or not block.rows:
        return block
    columns = zip(*block.rows, strict=True)
    # The first column names the rows, if only by the labels of its boxes.
    kept = [index for index, cells in enumerate(columns) if index == 0 or not _is_for_a_pencil(cells)]
    return replace(
        block,
        columns=tuple(block.columns[index] for index in kept),
        rows=tuple(tuple(row[index] for index in kept) for row in block.rows),
    )


def _is_for_a_pencil(cells: Text) -> bool:
    """Returns whether cells say nothing until someone marks them. A row of boxes says how many there are."""
    for inline in inlines(cells):
        if isinstance(inline, Icon) or (isinstance(inline, Run) and inline.text.strip()):
            return False
        if isinstance(inline, TickBoxes) and (inline.count > 1 or inline.ticked):
            return False
    return has_content(cells)
