"""Reads from font files how wide each character is, and how tall a line must be. Lengths are in ems."""

import io
import string
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from shipgen.document.fonts import BUNDLED, Font, Fonts

# Some font of the computer's draws a character that none of ours has.
_FOREIGN_EMS = 1.1
_SAFETY_FACTOR = 1.012
# The height of a line in the bundled fonts.
USUAL_LEADING = 1.2
# A tick box or an icon reaches this far above and below the baseline.
_INLINE_TOP, _INLINE_BOTTOM = 0.85, 0.15
# The bit of the OS/2 table's fsSelection that tells a printer to take that table's ascender and descender.
_USE_TYPO_METRICS = 1 << 7
_SAMPLE = "Heavy Laser Array, 25 damage at Medium range"


class FontMetrics(NamedTuple):
    advances: dict[str, float]
    """The width of each character that the font has."""
    leading: float
    """The least height of a line that holds the font's letters."""


# The fonts that were measured elsewhere, by name. A site's builder is given all of its own, and has no fontTools.
MEASURED_FONTS: dict[str, FontMetrics] = {}


class Faces:
    """The measurements of a look's fonts. `faces_of` makes one for each set of fonts, so it is a quick cache key."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts

    @cached_property
    def _advances(self) -> dict[str, dict[str, float]]:
        # Each face tries its fonts in the order of the stylesheet's font-family.
        plain, strong, display = self.fonts
        return {
            "plain": _first_advances(plain, BUNDLED.plain),
            "strong": _first_advances(strong, BUNDLED.strong),
            "display": _first_advances(display, strong, BUNDLED.strong),
        }

    def width(self, word: str, face: str) -> float:
        """Returns the width of a word. It errs a little on the wide side."""
        advances = self._advances[face]
        return sum([advances.get(character, _FOREIGN_EMS) for character in word])

    @cached_property
    def text_tallness(self) -> float:
        """How many times taller a line of text is than in the bundled fonts. It is at least 1."""
        return _tallness(self.fonts.plain, self.fonts.strong)

    @cached_property
    def display_tallness(self) -> float:
        return _tallness(self.fonts.display)

    @cached_property
    def wideness(self) -> float:
        """How many times wider text is than in the bundled fonts. It is at least 1."""
        return max(self.width(_SAMPLE, "plain") / BUNDLED_FACES.width(_SAMPLE, "plain"), 1)


BUNDLED_FACES = Faces(BUNDLED)


@lru_cache(maxsize=8)
def faces_of(fonts: Fonts) -> Faces:
    return BUNDLED_FACES if fonts == BUNDLED else Faces(fonts)


@lru_cache(maxsize=16)
def font_metrics(font: Font) -> FontMetrics:
    """Measures a font. A damaged one raises whatever fontTools does."""
    if font.name in MEASURED_FONTS:
        return MEASURED_FONTS[font.name]
    # fontTools is slow to import.
    from fontTools.ttLib import TTFont

    file = TTFont(io.BytesIO(font.read()), lazy=True)
    if "glyf" in file:
        # Finding the glyphs' real names would take longer than all the rest.
        file.setGlyphOrder([str(index) for index in range(file["maxp"].numGlyphs)])
    glyph_names = file.getBestCmap()
    widths, units_to_an_em = file["hmtx"].metrics, file["head"].unitsPerEm
    advances = {}
    for code, name in glyph_names.items():
        advance, _ = widths[name]
        # Widths in a PDF are whole thousandths of an em.
        advances[chr(code)] = round(1000 * advance / units_to_an_em) / 1000 * _SAFETY_FACTOR
    # A printer draws a no-break space as a space, in a font that has none.
    if " " in advances:
        advances.setdefault("\u00a0", advances[" "])
    return FontMetrics(advances, USUAL_LEADING if font.is_bundled else _least_leading(file, glyph_names))


def _least_leading(file: Any, glyph_names: dict[int, str]) -> float:
    """Returns the height of a line that holds every letter. CSS centres a line between ascender and descender."""
    from fontTools.pens.boundsPen import BoundsPen

    glyphs = file.getGlyphSet()
    pen = BoundsPen(glyphs)
    for character in string.ascii_letters + string.digits:
        if ord(character) in glyph_names:
            glyphs[glyph_names[ord(character)]].draw(pen)
    _, lowest, _, highest = pen.bounds or (0, 0, 0, 0)
    if file["OS/2"].fsSelection & _USE_TYPO_METRICS:
        middle = (file["OS/2"].sTypoAscender + file["OS/2"].sTypoDescender) / 2
    else:
        middle = (file["hhea"].ascent + file["hhea"].descent) / 2
    em = file["head"].unitsPerEm
    above = max(highest / em, _INLINE_TOP) - middle / em
    below = max(-lowest / em, _INLINE_BOTTOM) + middle / em
    return float(2 * max(above, below))


def _first_advances(*fonts: Font) -> dict[str, float]:
    """Returns the width of each character in the first of the fonts that has it."""
    advances: dict[str, float] = {}
    for font in reversed(fonts):
        advances |= font_metrics(font).advances
    return advances


def _tallness(*fonts: Font) -> float:
    return round(max(1, *(font_metrics(font).leading / USUAL_LEADING for font in fonts)), 2)
