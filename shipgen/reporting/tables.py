"""Tables as aligned plain text."""

import io

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text as Literal

from shipgen.document.blocks import Table
from shipgen.document.text import plain
from shipgen.words.phrases import one_line

UNLIMITED = 10_000
_RULE_UNDER_HEADINGS = box.Box("    \n    \n ── \n    \n    \n    \n    \n    \n")


def table_text(table: Table, width: int = UNLIMITED) -> str:
    headed = any(column.heading for column in table.columns)
    grid = RichTable(
        box=_RULE_UNDER_HEADINGS, show_header=headed, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )
    for column in table.columns:
        grid.add_column(Literal(column.heading), justify=column.align, no_wrap=not column.flexible, overflow="fold")
    for row in table.rows:
        grid.add_row(*(Literal(one_line(plain(cell))) for cell in row))
    output = io.StringIO()
    Console(file=output, width=width, color_system=None, legacy_windows=False).print(grid)
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())
