"""Makes fonts of awkward shapes from a bundled one."""

import io
import string
from functools import cache

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from shipgen.resources import FONTS


@cache
def stretched_font(name, wide=1.0, tall=1.0, ascent=930, otf=False):
    """Returns a font file with the ASCII characters of Play, stretched. It lacks signs such as × and †."""
    play = TTFont(FONTS / "Play-Bold.ttf")
    characters = string.ascii_letters + string.digits + string.punctuation + " "
    cmap = {ord(character): play.getBestCmap()[ord(character)] for character in characters}
    names = [".notdef", *cmap.values()]
    originals = play.getGlyphSet()
    glyphs, metrics = {}, {}
    for glyph in names:
        advance, bearing = (round(length * wide) for length in play["hmtx"][glyph])
        outline = DecomposingRecordingPen(originals)
        originals[glyph].draw(outline)
        pen = T2CharStringPen(advance, None) if otf else TTGlyphPen(None)
        outline.replay(TransformPen(pen, (wide, 0, 0, tall, 0, 0)))
        glyphs[glyph] = pen.getCharString() if otf else pen.glyph()
        metrics[glyph] = advance, bearing
    builder = FontBuilder(1000, isTTF=not otf)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(cmap)
    if otf:
        builder.setupCFF(name, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ascent, descent=-220)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(usWinAscent=ascent, usWinDescent=220)
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
