"""Prints a sheet or a card in each of the formats asked for."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from shipgen.document.blocks import Sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS, Paper
from shipgen.loading.rules import MISSING_GLYPH, SPOILT_SHEET
from shipgen.loading.yaml.source import Source
from shipgen.markup.html import standalone_html
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.verdict import Verdict
from shipgen.printing.pdf import print_pdf
from shipgen.printing.printer import Pdf
from shipgen.words.phrases import listed, quoted


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]
    """The content of each file, by its path in the output folder."""
    missing_characters: tuple[str, ...]
    """The characters that no font has."""
    flaws: Sequence[str]
    """What the campaign's restyling has spoilt."""


def print_in_formats(sheet: Sheet, stem: str, paper: str, formats: Sequence[str]) -> Printed:
    files = {}
    pdf = None
    for suffix in formats:
        path = f"{stem}.{suffix}"
        if suffix == "html":
            files[path] = standalone_html(fit(sheet, PAPERS[paper])).encode()
        else:
            # A PNG is made from the PDF, so the two share one printing.
            pdf = pdf or print_pdf(sheet, PAPERS[paper])
            files[path] = _png(pdf.data) if suffix == "png" else pdf.data
    if pdf is None:
        return Printed(files, (), ())
    return Printed(files, pdf.missing_characters, _flaws(pdf, sheet, PAPERS[paper]))


def _flaws(pdf: Pdf, sheet: Sheet, paper: Paper) -> list[str]:
    is_restyled = any(name.startswith("print/") for name, _ in sheet.look.templates)
    if sheet.own or not is_restyled:
        return []
    # pypdfium2 is slow to import.
    from shipgen.printing.flaws import flaws_in

    return flaws_in(pdf, sheet, paper)


def _png(pdf: bytes) -> bytes:
    # pypdfium2 is slow to import.
    from shipgen.printing.png import png_of

    return png_of(pdf)


def spoilt_sheet_warning(flaws: Sequence[str], verdict: Verdict, span: Span) -> Diagnostic:
    return SPOILT_SHEET.report(
        f"the campaign's restyling of the sheet of {quoted(verdict.title)} {', and '.join(flaws)}",
        span,
        "shipgen cannot measure what CSS changes. Use `fonts` in the campaign file for another font, --large-print "
        f"for larger type, or sheets/{verdict.system}.html in the templates folder for another layout",
    )


def missing_glyph_warning(characters: tuple[str, ...], source: Source) -> Diagnostic:
    return MISSING_GLYPH.report(
        f"no font here has {listed(map(_with_unicode_name, characters))}, so the sheet shows a box or a gap",
        _first_use(characters[0], source),
        "install a font for this script, such as one of the Noto family, or use other characters",
    )


def _with_unicode_name(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}"
    return f"{character} ({name.strip()})"


def _first_use(character: str, source: Source) -> Span:
    for number in range(1, len(source.lines) + 1):
        line = source.quotable(number)
        if character in line:
            return Span(number, line.index(character) + 1)
    return Span()
