"""Reads the font files that a campaign names, and checks that they can be measured and printed."""

import hashlib
import io
from pathlib import Path, PureWindowsPath

from shipgen.document.fonts import BUNDLED, Font, Fonts
from shipgen.layout.faces import MEASURED_FONTS, font_metrics
from shipgen.loading.named_files import RefusedError, locate, named_path
from shipgen.loading.rules import BAD_FONT
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.words.names import closest
from shipgen.words.phrases import quoted

MAX_BYTES = 20_000_000
_ROLES = ("body", "bold", "heading")
# These go by the first four bytes of a file.
_USABLE_KINDS = (b"\0\1\0\0", b"OTTO", b"true")
_OTHER_KINDS = {b"wOFF": "a WOFF web font", b"wOF2": "a WOFF2 web font", b"ttcf": "a collection of several fonts"}
# A browser ignores a font that lacks one of these.
_REQUIRED_TABLES = ("cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post")
_FONT_FILE = "*.[OoTt][Tt][Ff]"
_GET_ANOTHER = "download or copy the font again"


def read_fonts(campaign: Fields, folder: Path) -> tuple[Fonts, list[Diagnostic]]:
    """Returns the campaign's fonts. Bold falls back to the body's font, and anything else to the bundled one."""
    given = campaign.get("fonts", Fields(Span()))
    fonts = {}
    diagnostics = []
    for role in _ROLES:
        if role in given:
            try:
                fonts[role] = _read_font(locate(given[role], folder, "font", "campaign", MAX_BYTES))
            except RefusedError as refusal:
                message = f"the font {quoted(given[role])} {refusal.cause}"
                advice = refusal.advice
                if refusal.cause == "is not there":
                    advice = _naming_advice(given[role], folder) or advice
                diagnostics.append(BAD_FONT.report(message, given.span_of(role), advice))
    bold = fonts.get("bold") or fonts.get("body", BUNDLED.strong)
    return Fonts(fonts.get("body", BUNDLED.plain), bold, fonts.get("heading", BUNDLED.display)), diagnostics


def font_files(campaign: Fields, folder: Path) -> tuple[Path, ...]:
    """Returns the files that the campaign names as fonts, whether or not they are there."""
    given = campaign.get("fonts", {})
    return tuple(named_path(given[role], folder) for role in _ROLES if role in given)


def _naming_advice(typed: str, folder: Path) -> str | None:
    """Returns what to type in place of a font that is not there, or None if there is nothing to add."""
    nearby = sorted([*folder.glob(_FONT_FILE), *folder.glob(f"*/{_FONT_FILE}")])
    by_stem = {file.stem: file.relative_to(folder).as_posix() for file in nearby}
    meant = closest(PureWindowsPath(typed).stem, by_stem)
    if meant and by_stem[meant] != typed:
        return f"did you mean {by_stem[meant]}?"
    if not PureWindowsPath(typed).suffix:
        return "give a file, not a font's name: copy its TTF or OTF file into the campaign's folder, and give its path"
    return None


def _read_font(path: Path) -> Font:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise RefusedError(f"cannot be read: {error.strerror}", "check who may read the file") from error
    if kind := _OTHER_KINDS.get(data[:4]):
        raise RefusedError(f"is {kind}", "use the TTF or OTF file of one font; renaming is not enough")
    if data[:4] not in _USABLE_KINDS:
        raise RefusedError("is not a TTF or OTF file", "if it came as a ZIP, unpack it and name the font inside")
    font = Font(hashlib.sha256(data).hexdigest(), data)
    if font.name in MEASURED_FONTS:
        return font
    try:
        _check_tables(data)
        font_metrics(font)
    except RefusedError:
        raise
    # fontTools fails on a damaged file in any way that Python can.
    except Exception as error:
        raise RefusedError("is damaged or cut short", _GET_ANOTHER) from error
    return font


def _check_tables(data: bytes) -> None:
    # fontTools is slow to import.
    from fontTools.ttLib import TTFont

    file = TTFont(io.BytesIO(data), lazy=True)
    if "fvar" in file:
        advice = "use a file of one weight; a download often has these in a folder called static"
        raise RefusedError("is a variable font", advice)
    if "glyf" not in file and "CFF " not in file:
        raise RefusedError("has no outlines to print", "use a font that is not made of bitmaps")
    is_cut_short = any(table.offset + table.length > len(data) for table in file.reader.tables.values())
    if is_cut_short or not all(tag in file for tag in _REQUIRED_TABLES):
        raise RefusedError("is damaged or cut short", _GET_ANOTHER)
    if not file.getBestCmap():
        raise RefusedError("has symbols and no letters", "use a font that is made for text")
