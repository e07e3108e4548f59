"""The widths of a table's columns."""

from collections.abc import Sequence

from shipgen.document.blocks import Table
from shipgen.layout.metrics import longest_word, natural_width
from shipgen.layout.style import Density

# In ems. A rigid column wraps past one of these, whichever makes the table shortest.
_RIGID_CAPS = (14, 11, 8)
_NARROWEST_FLEXIBLE = 8
_MOST_SPARE = 1.2


def width_choices(table: Table, width: float, density: Density) -> list[list[float]]:
    """Ways to fill `width` with the columns. A column's width includes the gap after it."""
    em, gap = density.font, density.cell_gap
    flexible = [column.flexible for column in table.columns]
    natural, least = [], []
    for index, column in enumerate(table.columns):
        cells = [row[index] for row in table.rows]
        heading = natural_width(column.heading) * density.small
        natural.append(max([heading, *(natural_width(cell) * em for cell in cells)]) + gap)
        least.append(min(max([heading, *(longest_word(cell) * em for cell in cells)]), _RIGID_CAPS[0] * em) + gap)

    if sum(natural) <= width:
        return [_spread(natural, flexible, width, _MOST_SPARE * em)]
    widest = max((full for full, gives in zip(natural, flexible, strict=True) if not gives), default=0)
    choices: list[list[float]] = []
    for cap in _RIGID_CAPS:
        if not choices or cap * em + gap < widest:
            wanted = [(_NARROWEST_FLEXIBLE if gives else cap) * em + gap for gives in flexible]
            floors = [max(low, min(full, cut)) for full, low, cut in zip(natural, least, wanted, strict=True)]
            choices.append(_squeezed(least, floors, natural, flexible, width))
    return choices


def _squeezed(
    least: list[float], floors: list[float], natural: list[float], flexible: list[bool], width: float
) -> list[float]:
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
