"""Prints a sheet or a card in each of the formats asked for."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from shipgen.document.blocks import Sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS
from shipgen.loading.rules import MISSING_GLYPH
from shipgen.loading.yaml.source import Source
from shipgen.markup.html import standalone_html
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.printing.pdf import print_pdf
from shipgen.words.phrases import listed


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]
    """The content of each file, by its path in the output folder."""
    missing_characters: tuple[str, ...]
    """The characters that no font has."""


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
    return Printed(files, pdf.missing_characters if pdf else ())


def _png(pdf: bytes) -> bytes:
    # pypdfium2 is slow to import.
    from shipgen.printing.png import png_of

    return png_of(pdf)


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
