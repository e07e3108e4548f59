"""Paints an outline as pixels, with no printer."""

from collections.abc import Sequence
from math import ceil

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageDraw

from shipgen.document.figure import Figure, Point
from shipgen.markup.palette import Colours


def painted(figure: Figure, colours: Colours, pixels: int) -> Image.Image:
    """Returns a figure of straight lines, as a `Sketch` makes them, on a clear ground and `pixels` long.

    Its edges are jagged, so paint it larger than it is wanted and shrink it.
    """
    zoom = pixels / max(figure.width, figure.height)
    image = Image.new("RGBA", (ceil(figure.width * zoom), ceil(figure.height * zoom)))
    draw = ImageDraw.Draw(image)
    for shape in figure.shapes:
        pen = shape.pen
        for run in _runs(shape.path):
            points = [(x * zoom, y * zoom) for x, y in run]
            if pen.fill != "none":
                draw.polygon(points, colours[pen.fill])
            if pen.stroke != "none":
                _stroke(draw, points, colours[pen.stroke], pen.width * zoom)
    return image


def _runs(path: str) -> list[list[Point]]:
    """Returns the points of each unbroken line in SVG path data. A closed one ends where it starts."""
    recording = RecordingPen()
    parse_path(path, recording)
    runs: list[list[Point]] = []
    for step, points in recording.value:
        if step == "moveTo":
            runs.append([])
        runs[-1] += points
    return runs


def _stroke(draw: ImageDraw.ImageDraw, points: Sequence[Point], colour: str, width: float) -> None:
    draw.line(points, colour, round(width))
    # A dot on each corner fills the notch between its two sides.
    for point in points:
        draw.circle(point, max(width - 1, 0) / 2, colour)
