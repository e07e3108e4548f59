"""Index cards, four to a page, with crop marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from shipgen.document.blocks import Block, Table
from shipgen.document.figure import Figure, Pen, Shape, line
from shipgen.document.handouts import Cutout
from shipgen.document.look import Look
from shipgen.layout.measuring import MeasuredBlock, Room, measure
from shipgen.layout.metrics import natural_width
from shipgen.layout.rows import Pile
from shipgen.layout.style import DENSITIES, Density, Paper
from shipgen.markup.html import print_css
from shipgen.markup.templates import render_template
from shipgen.printing.pdf import Pdf, print_html
from shipgen.words.phrases import shortened

# 3 by 5 inches. Two of them, one above the other, leave just the room for the marks on Letter.
WIDTH, HEIGHT = 216, 360
_ACROSS, _DOWN = 2, 2
_PADDING = 10
_TITLE = 23
_MARK, _MARK_GAP = 5.5, 1.5
_INSIDE = WIDTH - 2 * _PADDING


@dataclass(frozen=True)
class _Face:
    card: Cutout
    pile: Pile
    continued: bool
    note_lines: int


def print_cutouts(owner: str, cards: Sequence[Cutout], paper: Paper, look: Look) -> Pdf:
    """All in one size of type: the largest that needs no more cards than the smallest does."""
    dealt = {density: [face for card in cards for face in _faces(card, density)] for density in DENSITIES[2:-1]}
    density = min(dealt, key=lambda density: len(dealt[density]))
    faces, to_a_page = dealt[density], _ACROSS * _DOWN
    name = next(
        cut for most in range(40, 0, -1) if natural_width(cut := shortened(owner, most)) * density.font < _INSIDE / 2
    )
    html = render_template(
        "print/cutouts.html",
        look,
        owner=name,
        pages=[faces[start : start + to_a_page] for start in range(0, len(faces), to_a_page)],
        paper=paper,
        marks=_crop_marks(paper),
        sizes={
            "width": WIDTH,
            "height": HEIGHT,
            "padding": _PADDING,
            "title": _TITLE,
            "across": _ACROSS,
            "down": _DOWN,
        },
    )
    return print_html(html, look, print_css(paper, density, look))


def _faces(card: Cutout, density: Density) -> Iterator[_Face]:
    """A table that is too long for one card runs on to another."""
    room = Room(_INSIDE, density)
    height = HEIGHT - 2 * _PADDING - _TITLE - room.text_height(card.subtitle) - 6
    blocks, continued = list(card.blocks), False
    while blocks:
        boxes: list[MeasuredBlock] = []
        while blocks and (
            taken := _as_much_as_fits(blocks[0], room, height - sum(box.height for box in boxes), not boxes)
        ):
            box, rest = taken
            boxes.append(box)
            blocks[:1] = [rest] if rest else []
            if rest:
                break
        yield _Face(
            card,
            Pile(_INSIDE, tuple(boxes)),
            continued,
            int((height - sum(box.height for box in boxes)) // density.note_pitch),
        )
        continued = True


def _as_much_as_fits(block: Block, room: Room, height: float, must: bool) -> tuple[MeasuredBlock, Block | None] | None:
    """And what is left over. On an empty card something `must` go."""
    whole = measure(block, room)
    if whole.height <= height or not isinstance(block, Table) or len(block.rows) < 2:
        return (whole, None) if whole.height <= height or must else None
    for count in range(len(block.rows) - 1, 0, -1):
        part = measure(replace(block, rows=block.rows[:count]), room)
        if part.height <= height or (must and count == 1):
            return part, replace(block, rows=block.rows[count:])
    return None


def _crop_marks(paper: Paper) -> Figure:
    left, top = (paper.width - _ACROSS * WIDTH) / 2, (paper.height - _DOWN * HEIGHT) / 2
    right, bottom = paper.width - left, paper.height - top
    marks = []
    for x in (left + column * WIDTH for column in range(_ACROSS + 1)):
        marks += [line([(x, y), (x, y + way * _MARK)]) for y, way in ((top - _MARK_GAP, -1), (bottom + _MARK_GAP, 1))]
    for y in (top + row * HEIGHT for row in range(_DOWN + 1)):
        marks += [
            line([(x, y), (x + way * 3 * _MARK, y)]) for x, way in ((left - _MARK_GAP, -1), (right + _MARK_GAP, 1))
        ]
    return Figure(paper.width, paper.height - 1, (Shape("".join(marks), Pen("ink", 0.5)),), description="Crop marks")
