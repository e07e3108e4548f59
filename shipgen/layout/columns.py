"""Chooses the widths of a table's columns."""

from collections.abc import Sequence
from functools import lru_cache

from shipgen.document.blocks import Table
from shipgen.layout.metrics import longest_word, natural_width
from shipgen.layout.style import Density

# These are in ems of the bundled font.
_WIDEST_UNBROKEN_WORD = 14
_NARROWEST_FLEXIBLE = 8
_MOST_PADDING = 1.2
# In points.
_PRECISION = 0.01


def width_choices(table: Table, width: float, density: Density) -> list[list[float]]:
    """Returns the ways to fill `width` with the table's columns. A column's width includes the gap after it."""
    em, gap = density.font * density.faces.wideness, density.cell_gap
    flexible = [column.flexible for column in table.columns]
    natural, least = _natural_and_least_widths(table, density)
    if sum(natural) <= width:
        return [_spread(natural, flexible, width, _MOST_PADDING * em)]

    widest_rigid = max((full for full, gives in zip(natural, flexible, strict=True) if not gives), default=0)
    choices: list[list[float]] = []
    for cap in density.column_caps:
        if choices and cap * em + gap >= widest_rigid:
            # No column reaches this cap, so it changes nothing.
            continue
        preferred = []
        for natural_column, least_column, is_flexible in zip(natural, least, flexible, strict=True):
            wraps_at = (_NARROWEST_FLEXIBLE if is_flexible else cap) * em + gap
            preferred.append(max(least_column, min(natural_column, wraps_at)))
        choices.append(_squeezed(least, preferred, natural, flexible, width))
    return choices


def least_table_width(table: Table, density: Density) -> float:
    """Returns the width below which the table would break a word."""
    _, least = _natural_and_least_widths(table, density)
    return sum(least)


def widest_unbroken_word(density: Density) -> float:
    """Returns the width past which a word, such as an address, is broken sooner than given more room."""
    return _WIDEST_UNBROKEN_WORD * density.font * density.faces.wideness


# Each table is measured at several widths.
@lru_cache(maxsize=512)
def _natural_and_least_widths(table: Table, density: Density) -> tuple[list[float], list[float]]:
    """Returns the widths at which no cell wraps, and the widths at which no word is broken."""
    em, gap, faces = density.font, density.cell_gap, density.faces
    natural, least = [], []
    for index, column in enumerate(table.columns):
        cells = [row[index] for row in table.rows]
        heading = natural_width(column.heading, faces) * density.small
        widest_cell = max((natural_width(cell, faces) for cell in cells), default=0) * em
        widest_word = max((longest_word(cell, faces) for cell in cells), default=0) * em
        natural.append(max(heading, widest_cell) + gap)
        least.append(min(max(heading, widest_word), widest_unbroken_word(density)) + gap)
    return natural, least


def _squeezed(
    least: list[float], preferred: list[float], natural: list[float], flexible: list[bool], width: float
) -> list[float]:
    """Shares out too little room. Columns grow to `least`, then to `preferred`, then to `natural`, flexible first."""
    if sum(preferred) > width:
        if sum(least) < width:
            return _filled(least, preferred, width)
        return _filled([0] * len(least), least, width)
    flexible_unwrapped = [
        natural[index] if is_flexible else preferred[index] for index, is_flexible in enumerate(flexible)
    ]
    if sum(flexible_unwrapped) > width:
        return _filled(preferred, flexible_unwrapped, width)
    return _filled(flexible_unwrapped, natural, width)


def _spread(natural: list[float], flexible: list[bool], width: float, most_padding: float) -> list[float]:
    """Shares out spare room: a little to every column but the last, and the rest to the flexible ones."""
    padding = min((width - sum(natural)) / len(natural), most_padding)
    widths = [column + padding for column in natural[:-1]] + natural[-1:]
    growing = [index for index, is_flexible in enumerate(flexible) if is_flexible or not any(flexible)]
    share = (width - sum(widths)) / len(growing)
    for index in growing:
        widths[index] += share
    return widths


def _filled(floors: Sequence[float], ceilings: Sequence[float], width: float) -> list[float]:
    """Raises one level, like water, until the columns fill the width. Each stays between its floor and its ceiling."""

    def widths_at(level: float) -> list[float]:
        return [min(max(level, floor), ceiling) for floor, ceiling in zip(floors, ceilings, strict=True)]

    low, high = 0.0, width
    while high - low > _PRECISION:
        middle = (low + high) / 2
        if sum(widths_at(middle)) <= width:
            low = middle
        else:
            high = middle
    return widths_at(low)
