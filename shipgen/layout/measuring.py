"""Each kind of block measured at one width and density. templates/print/blocks.html draws the result."""

from dataclasses import dataclass, field
from functools import lru_cache, singledispatch
from typing import Any

from shipgen.document.blocks import Block, Counters, Drawing, Meter, Picture, Prose, Table, Tiles, Track
from shipgen.document.text import Text
from shipgen.layout.columns import width_choices
from shipgen.layout.gauges import Grid, meter_figure
from shipgen.layout.metrics import line_count, lines_of, natural_width, wraps
from shipgen.layout.style import Density

_LARGEST_BOX = 24
_PICTURE_EMS = 16
# Between a heading's rule and a body that has no padding of its own.
INSET = 2.5


@dataclass(frozen=True)
class MeasuredBlock:
    block: Block
    height: float
    sizes: dict[str, Any] = field(default_factory=dict)
    """What the template needs beyond the block itself."""

    @property
    def kind(self) -> str:
        return type(self.block).__name__.lower()


@dataclass(frozen=True)
class Room:
    width: float
    density: Density
    big_box: float = 0
    """A tick box bigger than the density's least, where the tracks are short."""
    stretch: float = 1
    """How far to enlarge tracks and drawings, to match a taller neighbour."""

    @property
    def box(self) -> float:
        return max(self.density.box, self.big_box)

    def text_height(self, text: Text, width: float | None = None) -> float:
        density = self.density
        ems = (width or self.width) / density.font
        return sum(
            wraps(line, ems) * (density.blank if line.tall else density.line) for line in lines_of(text, "plain")
        )

    def small_height(self, text: Text, width: float | None = None, face: str = "plain") -> float:
        return line_count(text, (width or self.width) / self.density.small, face) * self.density.small_line


def measure(block: Block, room: Room) -> MeasuredBlock:
    height, sizes = _body(block, room)
    return MeasuredBlock(block, heading_height(block.title, block.note, room) + height, sizes)


def heading_height(title: str, note: Text, room: Room) -> float:
    density = room.density
    if not title:
        return 0
    indent = (natural_width(title, "display") + 0.8) * density.heading / density.small
    lines = max(line_count(note, room.width / density.small, indent=indent), 1)
    return density.gap + density.heading_lift + lines * density.small_line + 1 + density.heading_rule


@singledispatch
def _body(block: object, room: Room) -> tuple[float, dict[str, Any]]:
    raise NotImplementedError(type(block))


@_body.register
def _tiles(block: Tiles, room: Room) -> tuple[float, dict[str, Any]]:
    width = room.width / len(block.tiles) - 4
    widest = max(natural_width(tile.value, "display") for tile in block.tiles) or 1
    size = max(min(room.density.tile, width / widest), room.density.font)
    label = max(room.small_height(tile.label, width, "strong") for tile in block.tiles)
    value = max(max(line_count(tile.value, width / size, "display"), 1) for tile in block.tiles) * room.density.tile
    note = max(room.small_height(tile.note, width) for tile in block.tiles)
    return 2 * INSET + label + value + note, {"size": size, "label_height": label}


@_body.register
def _counters(block: Counters, room: Room) -> tuple[float, dict[str, Any]]:
    return room.density.gap + room.density.counter, {}


@_body.register
def _track(block: Track, room: Room) -> tuple[float, dict[str, Any]]:
    grid = Grid(block.bands, min(room.box * room.stretch, _LARGEST_BOX), room.width)
    return INSET + sum(
        room.small_height(band.caption) + room.density.pad + grid.height(band) for band in block.bands
    ), {"grid": grid}


@_body.register
def _table(block: Table, room: Room) -> tuple[float, dict[str, Any]]:
    return _table_at(block, room.width, room.density)


# Tables are most of the measuring, and a change in the builder leaves most of them as they were.
@lru_cache(maxsize=512)
def _table_at(block: Table, width: float, density: Density) -> tuple[float, dict[str, Any]]:
    room = Room(width, density)
    headed = any(column.heading for column in block.columns)

    def height(widths: list[float]) -> float:
        rooms = [max(width - density.cell_gap, 1) for width in widths]
        lines = sum(max(density.line, *map(room.text_height, row, rooms)) for row in block.rows)
        return (
            (density.small_line + density.pad + 0.5) * headed
            + lines
            + len(block.rows) * (2 * density.pad + density.rule)
        )

    choices = [(height(widths), widths) for widths in width_choices(block, room.width, density)]
    shortest, widths = min(choices, key=lambda choice: round(choice[0]))
    return shortest, {"widths": widths, "headed": headed}


@_body.register
def _prose(block: Prose, room: Room) -> tuple[float, dict[str, Any]]:
    frame = 2 * (room.density.frame + 1) * block.framed
    return frame + sum(INSET + room.text_height(text, room.width - frame) for text in block.paragraphs), {}


@_body.register
def _drawing(block: Drawing, room: Room) -> tuple[float, dict[str, Any]]:
    zoom = max(min(room.density.zoom * room.stretch, room.width / block.figure.width), 1)
    return room.density.gap + block.figure.height * zoom + room.small_height(block.caption), {"zoom": zoom}


@_body.register
def _meter(block: Meter, room: Room) -> tuple[float, dict[str, Any]]:
    figure = meter_figure(block, room.width, room.density.small)
    return INSET + figure.height, {"figure": figure}


@_body.register
def _picture(block: Picture, room: Room) -> tuple[float, dict[str, Any]]:
    height = min(_PICTURE_EMS * room.density.font * room.density.zoom, room.width / block.aspect)
    return room.density.gap + height, {"width": height * block.aspect, "height": height}
