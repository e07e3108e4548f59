"""A sheet or a card as the bytes of each format."""

import unicodedata
from collections.abc import Sequence

from shipgen.document.blocks import Sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS
from shipgen.loading.rules import MISSING_GLYPH
from shipgen.loading.yaml.source import Source
from shipgen.markup.html import standalone_html
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.printing.pdf import print_pdf
from shipgen.words.phrases import listed


def printed(sheet: Sheet, stem: str, paper: str, formats: Sequence[str]) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """The files by their paths, and the characters that no font has."""
    files, pdf = {}, None
    for suffix in formats:
        if suffix == "html":
            data = standalone_html(fit(sheet, PAPERS[paper])).encode()
        else:
            pdf = pdf or print_pdf(sheet, PAPERS[paper])
            data = pdf.data
        if suffix == "png":
            from shipgen.printing.png import png_of

            data = png_of(data)
        files[f"{stem}.{suffix}"] = data
    return files, pdf.missing_characters if pdf else ()


def missing_glyphs(characters: tuple[str, ...], source: Source) -> Diagnostic:
    def name(character: str) -> str:
        return f"{character} (" + f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip() + ")"

    lines = ((number, source.quotable(number)) for number in range(1, len(source.lines) + 1))
    places = (Span(number, line.index(characters[0]) + 1) for number, line in lines if characters[0] in line)
    return MISSING_GLYPH.report(
        f"no font here has {listed(map(name, characters))}, so the sheet shows a box or a gap",
        next(places, Span()),
        "install a font for this script, such as one of the Noto family, or use other characters",
    )
