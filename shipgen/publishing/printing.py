"""One sheet or card to its files."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from shipgen.loading.discovery import BuildFile
from shipgen.loading.rules import MISSING_GLYPH
from shipgen.loading.source import Source
from shipgen.model.blocks import Sheet
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.phrases import listed
from shipgen.model.verdict import Verdict
from shipgen.pipeline.campaign import Campaign
from shipgen.pipeline.compiler import compile_file, with_diagnostics
from shipgen.pipeline.sheets import rules_card, ship_sheet
from shipgen.publishing.files import write_whole
from shipgen.rendering.html import standalone_html
from shipgen.rendering.paging import fit
from shipgen.rendering.pdf import print_pdf
from shipgen.rendering.style import PAPERS


@dataclass(frozen=True)
class Order:
    """What to print, and where."""

    output: Path
    paper: str
    formats: tuple[str, ...]
    draft: bool
    campaign: Campaign

    def files(self, stem: Path) -> list[Path]:
        return [self.output / f"{stem}.{suffix}" for suffix in self.formats]

    def sheet_files(self, build: BuildFile) -> list[Path]:
        return self.files("sheets" / build.stem)


@dataclass(frozen=True)
class Printed:
    files: tuple[Path, ...]
    verdict: Verdict | None = None


def print_ship(build: BuildFile, order: Order) -> Printed:
    compiled = compile_file(build.path, order.campaign)
    sheet = ship_sheet(compiled) if compiled.verdict.legal or order.draft else None
    if sheet is None:
        return Printed((), compiled.verdict)
    files = order.sheet_files(build)
    missing = _write(sheet, files, order)
    return Printed(
        tuple(files),
        with_diagnostics(compiled, [_missing_glyphs(missing, compiled.source)] if missing else []),
    )


def print_card(system_id: str, order: Order) -> Printed:
    files = order.files(Path("cards", system_id))
    _write(rules_card(order.campaign.system(system_id), order.campaign), files, order)
    return Printed(tuple(files))


def _write(sheet: Sheet, files: list[Path], order: Order) -> tuple[str, ...]:
    """Returns the characters that no font has."""
    paper = PAPERS[order.paper]
    pdf = None
    for file in files:
        if file.suffix == ".html":
            write_whole(file, standalone_html(fit(sheet, paper)).encode())
            continue
        pdf = pdf or print_pdf(sheet, paper)
        if file.suffix == ".png":
            from shipgen.rendering.png import png_of

            write_whole(file, png_of(pdf.data))
        else:
            write_whole(file, pdf.data)
    return pdf.missing_characters if pdf else ()


def _missing_glyphs(characters: tuple[str, ...], source: Source) -> Diagnostic:
    def name(character: str) -> str:
        return f"{character} (" + f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip() + ")"

    lines = ((number, source.quotable(number)) for number in range(1, len(source.lines) + 1))
    places = (Span(number, line.index(characters[0]) + 1) for number, line in lines if characters[0] in line)
    return MISSING_GLYPH.report(
        f"no font here has {listed(map(name, characters))}, so the sheet shows a box or a gap",
        next(places, Span()),
        "install a font for this script, such as one of the Noto family, or use other characters",
    )
