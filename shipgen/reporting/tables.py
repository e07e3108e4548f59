"""Writes tables as aligned plain text."""

import io
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text as RichText

from shipgen.document.blocks import Column, Table
from shipgen.document.text import plain
from shipgen.words.phrases import one_line

_UNLIMITED_WIDTH = 10_000
_RULE_UNDER_HEADINGS = box.Box("    \n    \n ── \n    \n    \n    \n    \n    \n")


def table_text(table: Table, width: int = _UNLIMITED_WIDTH) -> str:
    has_headings = any(column.heading for column in table.columns)
    grid = RichTable(
        box=_RULE_UNDER_HEADINGS, show_header=has_headings, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )
    # Each cell is wrapped as RichText, so that a user's square brackets are not read as rich's markup.
    for column in table.columns:
        grid.add_column(RichText(column.heading), justify=column.align, no_wrap=not column.flexible, overflow="fold")
    for row in table.rows:
        grid.add_row(*(RichText(one_line(plain(cell))) for cell in row))
    output = io.StringIO()
    Console(file=output, width=width, color_system=None, legacy_windows=False).print(grid)
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())


def labelled_text(rows: Iterable[tuple[str, str]], width: int) -> str:
    """Returns labels and their values as two aligned columns."""
    return table_text(Table((Column(), Column(flexible=True)), tuple(rows)), width)
