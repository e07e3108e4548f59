"""The widths of a table's columns."""

from collections.abc import Sequence

from shipgen.model.blocks import Table
from shipgen.rendering.metrics import longest_word, natural_width
from shipgen.rendering.style import Density

# In ems: a rigid column wraps past the first, and a flexible one is not squeezed under the second.
_WIDEST_RIGID = 14
_NARROWEST_FLEXIBLE = 8
_MOST_SPARE = 1.2


def column_widths(table: Table, width: float, density: Density) -> list[float]:
    """Each includes the gap after it, and together they fill `width`."""
    em, gap = density.font, density.cell_gap
    flexible = [column.flexible for column in table.columns]
    natural, least = [], []
    for index, column in enumerate(table.columns):
        cells = [row[index] for row in table.rows]
        heading = natural_width(column.heading) * density.small
        natural.append(max([heading, *(natural_width(cell) * em for cell in cells)]) + gap)
        least.append(min(max([heading, *(longest_word(cell) * em for cell in cells)]), _WIDEST_RIGID * em) + gap)

    if sum(natural) <= width:
        return _spread(natural, flexible, width, _MOST_SPARE * em)
    floors = [
        max(low, min(full, (_NARROWEST_FLEXIBLE if gives else _WIDEST_RIGID) * em + gap))
        for full, low, gives in zip(natural, least, flexible, strict=True)
    ]
    if sum(floors) > width:
        return _fill(least, floors, width) if sum(least) < width else _fill([0] * len(least), least, width)
    ceilings = [full if gives else floor for full, floor, gives in zip(natural, floors, flexible, strict=True)]
    return _fill(floors, ceilings, width) if sum(ceilings) > width else _fill(ceilings, natural, width)


def _spread(widths: list[float], flexible: list[bool], width: float, most: float) -> list[float]:
    """A little of the spare room to every column but the last, and the rest to the flexible ones."""
    each = min((width - sum(widths)) / len(widths), most)
    widths = [*(one + each for one in widths[:-1]), widths[-1]]
    takers = flexible if any(flexible) else [True] * len(widths)
    share = (width - sum(widths)) / sum(takers)
    return [one + share * takes for one, takes in zip(widths, takers, strict=True)]


def _fill(floors: Sequence[float], ceilings: Sequence[float], width: float) -> list[float]:
    """Raise one level, like water, until the columns fill the width. Each stays between its two bounds."""

    def at(level: float) -> list[float]:
        return [min(max(level, floor), ceiling) for floor, ceiling in zip(floors, ceilings, strict=True)]

    low, high = 0.0, width
    while high - low > 0.01:
        middle = (low + high) / 2
        low, high = (middle, high) if sum(at(middle)) <= width else (low, middle)
    return at(low)
