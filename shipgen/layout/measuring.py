"""Measures each kind of block at one width and density. templates/print/blocks.html draws the result."""

from dataclasses import dataclass
from functools import lru_cache, singledispatch
from typing import Any, NamedTuple

from shipgen.document.blocks import Block, Counters, Drawing, Meter, Picture, Prose, Table, Tiles, Track
from shipgen.document.text import Text
from shipgen.layout.columns import width_choices
from shipgen.layout.meters import meter_figure
from shipgen.layout.metrics import line_count, lines_of, natural_width, wrapped_line_count
from shipgen.layout.style import Density
from shipgen.layout.tracks import TrackGrid

_LARGEST_TICK_BOX = 24
_PICTURE_HEIGHT_EMS = 16
# The space between a heading's title and its note, in ems of the title.
_SPACE_EMS = 0.3
# Room for the rule between two tiles, with a little to spare.
_BETWEEN_TILES = 1


@dataclass(frozen=True)
class MeasuredBlock:
    block: Block
    height: float
    sizes: dict[str, Any]
    """What the template needs beyond the block itself."""

    @property
    def kind(self) -> str:
        """The name of the template's macro that draws the block."""
        return type(self.block).__name__.lower()


@dataclass(frozen=True)
class Room:
    """The width that a block is given, and how it is to be set there."""

    width: float
    density: Density
    big_tick_box: float = 0
    """A tick box bigger than the density's least, for where the tracks are short."""
    stretch: float = 1
    """How far to enlarge tracks and drawings, to match a taller neighbour."""

    @property
    def tick_box(self) -> float:
        return max(self.density.tick_box, self.big_tick_box)

    def text_height(self, text: Text, width: float | None = None) -> float:
        """Returns the height of text in the ordinary type, wrapped to `width` or else to the whole room."""
        density = self.density
        ems = (width or self.width) / density.font
        return sum(
            wrapped_line_count(line, ems) * (density.blank if line.tall else density.line)
            for line in lines_of(text, "plain")
        )

    def small_text_height(self, text: Text, width: float | None = None, face: str = "plain") -> float:
        """Returns the height of text in the small type, wrapped to `width` or else to the whole room."""
        ems = (width or self.width) / self.density.small
        return line_count(text, ems, face) * self.density.small_line


class _Body(NamedTuple):
    """The measurements of a block without its heading."""

    height: float
    sizes: dict[str, Any]


def measure(block: Block, room: Room) -> MeasuredBlock:
    body = _measure_body(block, room)
    return MeasuredBlock(block, heading_height(block.title, block.note, room) + body.height, body.sizes)


def heading_height(title: str, note: Text, room: Room) -> float:
    if not title:
        return 0
    density = room.density
    title_ems = natural_width(title, "display") + (density.heading_gap_ems + _SPACE_EMS)
    # The note starts on the title's line, and wraps under it.
    indent = title_ems * density.heading / density.small
    lines = max(line_count(note, room.width / density.small, indent=indent), 1)
    return density.gap + density.heading_lift + lines * density.small_line + density.heading_pad + density.heading_rule


@singledispatch
def _measure_body(block: object, room: Room) -> _Body:
    raise NotImplementedError(type(block))


@_measure_body.register
def _tiles(block: Tiles, room: Room) -> _Body:
    density = room.density
    width = room.width / len(block.tiles) - (2 * density.tile_pad + _BETWEEN_TILES)
    widest_value = max(natural_width(tile.value, "display") for tile in block.tiles) or 1
    value_size = max(min(density.tile, width / widest_value), density.font)
    value_lines = max(line_count(tile.value, width / value_size, "display") for tile in block.tiles)
    value_height = max(value_lines, 1) * density.tile
    label_height = max(room.small_text_height(tile.label, width, "strong") for tile in block.tiles)
    note_height = max(room.small_text_height(tile.note, width) for tile in block.tiles)
    height = 2 * density.inset + label_height + value_height + note_height
    return _Body(height, {"size": value_size, "label_height": label_height})


@_measure_body.register
def _counters(block: Counters, room: Room) -> _Body:
    return _Body(room.density.gap + room.density.counter, {})


@_measure_body.register
def _track(block: Track, room: Room) -> _Body:
    grid = TrackGrid(block.bands, min(room.tick_box * room.stretch, _LARGEST_TICK_BOX), room.width)
    bands = sum(room.small_text_height(band.caption) + room.density.pad + grid.height(band) for band in block.bands)
    return _Body(room.density.inset + bands, {"grid": grid})


@_measure_body.register
def _table(block: Table, room: Room) -> _Body:
    return _shortest_table(block, room.width, room.density)


# Tables are most of the measuring, and a change in the builder leaves most of them as they were.
@lru_cache(maxsize=512)
def _shortest_table(table: Table, width: float, density: Density) -> _Body:
    room = Room(width, density)
    choices = [_table_with_widths(table, widths, room) for widths in width_choices(table, width, density)]
    return min(choices, key=lambda body: round(body.height))


def _table_with_widths(table: Table, widths: list[float], room: Room) -> _Body:
    density = room.density
    headed = any(column.heading for column in table.columns)
    headings = density.small_line + density.pad + density.column_heading_pad if headed else 0
    text_widths = [max(width - density.cell_gap, 1) for width in widths]
    text = sum(max(density.line, *map(room.text_height, row, text_widths)) for row in table.rows)
    padding = len(table.rows) * (2 * density.pad + density.rule)
    return _Body(headings + text + padding, {"widths": widths, "headed": headed})


@_measure_body.register
def _prose(block: Prose, room: Room) -> _Body:
    density = room.density
    frame = 2 * (density.frame + density.frame_rule) if block.framed else 0
    text = sum(density.inset + room.text_height(paragraph, room.width - frame) for paragraph in block.paragraphs)
    return _Body(frame + text, {})


@_measure_body.register
def _drawing(block: Drawing, room: Room) -> _Body:
    zoom = max(min(room.density.zoom * room.stretch, room.width / block.figure.width), 1)
    height = room.density.gap + block.figure.height * zoom + room.small_text_height(block.caption)
    return _Body(height, {"zoom": zoom})


@_measure_body.register
def _meter(block: Meter, room: Room) -> _Body:
    figure = meter_figure(block, room.width, room.density.small)
    return _Body(room.density.inset + figure.height, {"figure": figure})


@_measure_body.register
def _picture(block: Picture, room: Room) -> _Body:
    height = min(_PICTURE_HEIGHT_EMS * room.density.font * room.density.zoom, room.width / block.aspect)
    return _Body(room.density.gap + height, {"width": height * block.aspect, "height": height})
