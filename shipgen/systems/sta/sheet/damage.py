"""A breach track for each system, and what each stretch of it means."""

from shipgen.document.blocks import Column, Drawing, Table
from shipgen.document.figure import Figure, Label, Pen, Shape, rectangle
from shipgen.document.text import Text, soft, strong
from shipgen.systems.sta.breaches import Stage, stages
from shipgen.systems.sta.rulebook import CONSTANTS, EFFECTS, SYSTEMS
from shipgen.systems.sta.sheet.shapes import GAP, TAB, WIDTH, tab, tab_name
from shipgen.systems.sta.ship import Ship
from shipgen.systems.sta.wording import titled
from shipgen.words.phrases import interval

_HEAD = 11
_ROW = 17
_BOX = 13
_SMALLEST_BOX = 7
_NUMBERED_BOX = 10
# A stage is at least as wide as its heading.
_LEAST_STAGE = 35
_PADDING = 6
_ROOM = WIDTH + GAP - TAB
# Heavier as things get worse, so that the stages differ in black and white too.
_PENS = dict(zip(EFFECTS, (Pen("ink", width, "paper") for width in (0.45, 0.8, 1.2, 1.7)), strict=True))


def breach_tracks(ship: Ship) -> Drawing:
    track = stages(ship.scale)
    box = next((size for size in range(_BOX, _SMALLEST_BOX - 1, -1) if sum(_needs(track, size)) <= _ROOM), 0)
    needs = _needs(track, box)
    widths = [need + (_ROOM - sum(needs)) / len(track) for need in needs]
    lefts = [TAB + sum(widths[:index]) for index in range(len(track))]
    labels = [Label("D20", TAB - 14, _HEAD / 2 - 1, colour="soft")]
    for stage, x, width in zip(track, lefts, widths, strict=True):
        labels.append(Label(stage.state, x + (width - GAP) / 2, _HEAD / 2 - 1, bold=True))
    shapes, down = [], _ROW - GAP
    for row, system in enumerate(SYSTEMS):
        y = _HEAD + row * _ROW
        shapes.append(tab(y, down, Pen("none", fill="tint")))
        labels.append(tab_name(titled(system.key), y + down / 2))
        labels.append(Label(interval(system.low, system.high), TAB - 14, y + down / 2, 7.8, "accent", bold=True))
        for stage, x, width in zip(track, lefts, widths, strict=True):
            shapes.append(Shape(rectangle(x, y, width - GAP, down), Pen("none", fill="wash")))
            outlines, numbers = _boxes(stage, x + (width - GAP) / 2, y + down / 2, box)
            shapes.append(outlines)
            labels += numbers
    figure = Figure(WIDTH, _HEAD + len(SYSTEMS) * _ROW, tuple(shapes), tuple(labels), "A breach track for each system")
    how = "tick one for each breach" if box else "write each system's count under its state"
    return Drawing(figure, title="Breaches†", note=f"roll for the system hit, and {how}")


def _needs(track: list[Stage], box: float) -> list[float]:
    return [max(stage.size * box + _PADDING, _LEAST_STAGE) for stage in track]


def _boxes(stage: Stage, x: float, y: float, box: float) -> tuple[Shape, list[Label]]:
    """Centred on the point. Where there is no room for boxes, one space to write a count in."""
    pen = _PENS[stage.state]
    if not box:
        return Shape(rectangle(x - _LEAST_STAGE / 2, y - _BOX / 2, _LEAST_STAGE, _BOX), pen), []
    lefts = [x + (index - stage.size / 2) * box for index in range(stage.size)]
    height = min(box + 2, _BOX - 1)
    numbers = [Label(str(count), left + box / 2, y, colour="soft") for count, left in enumerate(lefts, stage.first)]
    outlines = "".join(rectangle(left, y - height / 2, box, height) for left in lefts)
    return Shape(outlines, pen), numbers if box >= _NUMBERED_BOX else []


def effects(ship: Ship) -> Table:
    resistance, heavy = ship.derived("resistance").total, CONSTANTS["breach_damage"]
    hit = (
        f"Take {resistance} off the damage, and the rest off Shields. " if resistance else "It comes off Shields. "
    ) + f"A breach if {heavy}+ got through, and one‡ if any did and Shields are now 0."
    rows: tuple[tuple[Text, ...], ...] = (
        (strong("Damage"), hit),
        *(((strong(stage.state), soft(f" {stage.span}")), EFFECTS[stage.state]) for stage in stages(ship.scale)),
    )
    return Table((Column(), Column(flexible=True)), rows, title="Taking a hit")
