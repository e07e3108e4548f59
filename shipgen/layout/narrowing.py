"""Cuts a block that is too wide for its room into narrower ones, which stand one under the other."""

from dataclasses import replace

from shipgen.document.blocks import Block, Counters, Table, Tiles
from shipgen.document.text import plain
from shipgen.layout.measuring import MeasuredBlock, Room, measure


def measure_narrowed(block: Block, room: Room) -> list[MeasuredBlock]:
    """Measures the block whole, or in as many parts as it takes to break no word."""
    whole = measure(block, room)
    parts = _left_and_right(block) if whole.cramped else ()
    if not parts:
        return [whole]
    return [measured for part in parts for measured in measure_narrowed(part, room)]


def _left_and_right(block: Block) -> tuple[Block, ...]:
    """Returns the two halves of a block, or nothing if it cannot be cut."""
    if isinstance(block, Tiles) and len(block.tiles) > 1:
        half = (len(block.tiles) + 1) // 2
        return replace(block, tiles=block.tiles[:half]), Tiles(block.tiles[half:])
    if isinstance(block, Counters) and len(block.counters) > 1:
        half = (len(block.counters) + 1) // 2
        return replace(block, counters=block.counters[:half]), Counters(block.counters[half:])
    if isinstance(block, Table):
        return _table_halves(block)
    return ()


def _table_halves(table: Table) -> tuple[Table, ...]:
    """Shares a table's columns between two tables. Both have the column that names the rows."""
    naming = _naming_column(table.whole)
    others = list(range(naming + 1, len(table.columns)))
    if len(others) < 2:
        return ()
    half = len(others) // 2
    left = _with_columns(table, [*range(naming + 1), *others[:half]])
    right = _with_columns(table, [naming, *others[half:]])
    return left, replace(right, note="continued")


def _naming_column(table: Table) -> int:
    """Returns the index of the first column that has a word in every row, or else 0."""
    for index in range(len(table.columns)):
        if all(any(map(str.isalpha, plain(row[index]))) for row in table.rows):
            return index
    return 0


def _with_columns(table: Table, indexes: list[int]) -> Table:
    rows = tuple(tuple(row[index] for index in indexes) for row in table.rows)
    cut_from = _with_columns(table.cut_from, indexes) if table.cut_from else None
    return replace(table, columns=tuple(table.columns[index] for index in indexes), rows=rows, cut_from=cut_from)
