"""How much room text takes, from the fonts' own widths. It errs a little on the wide side."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil

from PIL import ImageFont

from shipgen.document.text import Blank, Icon, Inline, Run, Text, TickBoxes, inlines
from shipgen.resources import FONTS
from shipgen.words.phrases import visible

FACES = {
    "plain": "RobotoCondensed-Regular.ttf",
    "strong": "RobotoCondensed-Bold.ttf",
    "display": "Play-Bold.ttf",
}

# In ems. The stylesheet takes these too.
BOX = 0.95
LARGE_BOX = 1.35
BOX_GAP = 0.25
ICON = 1.0

_UNITS = 1000
_SAFETY = 1.012
# Outside Latin, Greek, Cyrillic and punctuation, some font of the system draws the character.
_FOREIGN = re.compile(r"[^\x00-\u052f\u1e00-\u1eff\u2000-\u206f\u2212]")
_FOREIGN_EMS = 1.1
_PIECES = re.compile(r"\n| |[^ \n]+")


@dataclass(frozen=True)
class Line:
    """The widths, in ems, of the words between two forced breaks."""

    words: tuple[float, ...]
    tall: bool = False


def spaced(text: str) -> str:
    """The text as a page shows it: a run of spaces keeps its width, and can break at its end."""
    return re.sub(r" (?= )", "\u00a0", visible(text))


def natural_width(text: Text, face: str = "plain") -> float:
    """In ems, without wrapping."""
    space = word_width(" ", face)
    return max(
        (sum(line.words) + space * (len(line.words) - 1) for line in lines_of(text, face) if line.words),
        default=0,
    )


def longest_word(text: Text) -> float:
    return max((word for line in lines_of(text, "plain") for word in line.words), default=0)


def line_count(text: Text, ems: float, face: str = "plain", indent: float = 0) -> int:
    return sum(wraps(line, ems, face, 0 if index else indent) for index, line in enumerate(lines_of(text, face)))


def wraps(line: Line, ems: float, face: str = "plain", indent: float = 0) -> int:
    """How many lines of the page it takes."""
    space, count, used = word_width(" ", face), 1, indent
    for word in line.words:
        if used and used + word > ems + 1e-6:
            count, used = count + 1, 0
        # A word longer than the line is broken.
        extra = max(ceil(word / ems - 1e-6) - 1, 0)
        count, used = count + extra, used + min(word - extra * (ems - 1), ems) + space
    return count


@lru_cache(maxsize=8192)
def lines_of(text: Text, face: str) -> tuple[Line, ...]:
    lines: list[Line] = []
    words, tall = [0.0], False
    for inline in inlines(text):
        if not isinstance(inline, Run):
            words[-1] += _object_width(inline)
            tall |= isinstance(inline, Blank) or (isinstance(inline, TickBoxes) and inline.large)
            continue
        for piece in _PIECES.findall(spaced(inline.text)):
            if piece == "\n":
                lines.append(Line(tuple(filter(None, words)), tall))
                words, tall = [0.0], False
            elif piece == " ":
                words.append(0)
            else:
                words[-1] += word_width(piece, "strong" if inline.style == "strong" else face)
    return (*lines, Line(tuple(filter(None, words)), tall)) if any(words) else tuple(lines)


@lru_cache(maxsize=16384)
def word_width(word: str, face: str) -> float:
    known, foreign = _FOREIGN.subn("", word)
    return _font(face).getlength(known) / _UNITS * _SAFETY + foreign * _FOREIGN_EMS


def _object_width(inline: Inline) -> float:
    if isinstance(inline, TickBoxes):
        label = word_width(inline.label + "\u00a0", "plain") if inline.label else 0
        return label + inline.count * (LARGE_BOX if inline.large else BOX) + (inline.count - 1) // 5 * BOX_GAP + 0.05
    if isinstance(inline, Icon):
        return ICON * inline.figure.width / inline.figure.height + 0.05
    return inline.ems if isinstance(inline, Blank) else 0


@cache
def _font(face: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / FACES[face], _UNITS, layout_engine=ImageFont.Layout.BASIC)
