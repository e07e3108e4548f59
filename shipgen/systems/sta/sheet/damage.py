"""A breach track for each system, and what each stretch of it means."""

from shipgen.document.blocks import Column, Drawing, Table
from shipgen.document.figure import Figure, Label, Pen, Shape, rectangle
from shipgen.document.grid import Grid, GridCell, GridRow
from shipgen.document.text import Text, soft, strong
from shipgen.systems.sta.breaches import Stage, stages
from shipgen.systems.sta.rulebook import CONSTANTS, EFFECTS, SYSTEMS
from shipgen.systems.sta.sheet.shapes import GAP, TAB, WIDTH, tab, tab_name
from shipgen.systems.sta.ship import Ship
from shipgen.systems.sta.wording import titled
from shipgen.words.phrases import interval

_HEAD_HEIGHT = 11
_ROW_HEIGHT = 17
_LARGEST_BOX = 13
_SMALLEST_BOX = 7
_SMALLEST_NUMBERED_BOX = 10
# A stage is at least as wide as its heading.
_LEAST_STAGE_WIDTH = 35
_PADDING = 6
_ROOM = WIDTH + GAP - TAB
# Heavier as things get worse, so that the stages differ in black and white too.
_PENS = dict(zip(EFFECTS, (Pen("ink", width, "paper") for width in (0.45, 0.8, 1.2, 1.7)), strict=True))


def breach_tracks(ship: Ship) -> Drawing:
    track = stages(ship.scale)
    box_size = _box_size(track)
    least_widths = _least_widths(track, box_size)
    spare_per_stage = (_ROOM - sum(least_widths)) / len(track)
    widths = [least + spare_per_stage for least in least_widths]
    lefts = [TAB + sum(widths[:index]) for index in range(len(track))]
    labels = [Label("D20", TAB - 14, _HEAD_HEIGHT / 2 - 1, colour="soft")]
    for stage, x, width in zip(track, lefts, widths, strict=True):
        labels.append(Label(stage.state, x + (width - GAP) / 2, _HEAD_HEIGHT / 2 - 1, bold=True))
    # Without numbers, a stage is only a space to write in, which a table on a screen has no use for.
    is_numbered = box_size >= _SMALLEST_NUMBERED_BOX
    headings = tuple((label,) for label in (labels if is_numbered else labels[:1]))
    shapes, rows, height = [], [], _ROW_HEIGHT - GAP
    for row, system in enumerate(SYSTEMS):
        y = _HEAD_HEIGHT + row * _ROW_HEIGHT
        shapes.append(tab(y, height, Pen("none", fill="tint")))
        name = tab_name(titled(system.key), y + height / 2)
        rolls = Label(interval(system.low, system.high), TAB - 14, y + height / 2, 7.8, "accent", bold=True)
        labels += [name, rolls]
        cells = [GridCell((rolls,))]
        for stage, x, width in zip(track, lefts, widths, strict=True):
            shapes.append(Shape(rectangle(x, y, width - GAP, height), Pen("none", fill="wash")))
            outlines, numbers = _tick_boxes(stage, x + (width - GAP) / 2, y + height / 2, box_size)
            shapes.append(outlines)
            if is_numbered:
                labels += numbers
                cells.append(GridCell(tuple(numbers)))
        rows.append(GridRow((name,), tuple(cells)))
    description = "A breach track for each system"
    figure = Figure(WIDTH, _HEAD_HEIGHT + len(SYSTEMS) * _ROW_HEIGHT, tuple(shapes), tuple(labels), description)
    instruction = "tick one for each breach" if box_size else "write each system's count under its state"
    note = f"roll for the system hit, and {instruction}"
    return Drawing(figure, table=Grid(headings, tuple(rows)), title="Breaches†", note=note)


def _box_size(track: list[Stage]) -> int:
    """Returns the largest size of tick box at which the track fits, or 0 if it fits at none."""
    for size in range(_LARGEST_BOX, _SMALLEST_BOX - 1, -1):
        if sum(_least_widths(track, size)) <= _ROOM:
            return size
    return 0


def _least_widths(track: list[Stage], box_size: float) -> list[float]:
    return [max(stage.size * box_size + _PADDING, _LEAST_STAGE_WIDTH) for stage in track]


def _tick_boxes(stage: Stage, x: float, y: float, box_size: float) -> tuple[Shape, list[Label]]:
    """Draws a stage's tick boxes, centred on the point. At a size of 0, draws one space to write a count in."""
    pen = _PENS[stage.state]
    if not box_size:
        space = rectangle(x - _LEAST_STAGE_WIDTH / 2, y - _LARGEST_BOX / 2, _LEAST_STAGE_WIDTH, _LARGEST_BOX)
        return Shape(space, pen), []
    lefts = [x + (index - stage.size / 2) * box_size for index in range(stage.size)]
    height = min(box_size + 2, _LARGEST_BOX - 1)
    numbers = [
        Label(str(count), left + box_size / 2, y, colour="soft") for count, left in enumerate(lefts, stage.first)
    ]
    outlines = "".join(rectangle(left, y - height / 2, box_size, height) for left in lefts)
    return Shape(outlines, pen), numbers


def effects(ship: Ship) -> Table:
    resistance = ship.derived("resistance").total
    damage = f"Take {resistance} off the damage, and the rest off Shields." if resistance else "It comes off Shields."
    breach = f"A breach if {CONSTANTS['breach_damage']}+ got through, and one‡ if any did and Shields are now 0."
    rows: list[tuple[Text, ...]] = [(strong("Damage"), f"{damage} {breach}")]
    for stage in stages(ship.scale):
        heading = (strong(stage.state), soft(f" {stage.span}"))
        rows.append((heading, EFFECTS[stage.state]))
    return Table((Column(), Column(flexible=True)), tuple(rows), title="Taking a hit")
