"""Publishes one ship: its sheet, and its page of the catalog."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from shipgen.catalog.ship import ship_files
from shipgen.compiler.build import compile_file, compile_source, with_diagnostics
from shipgen.compiler.sheets import ship_sheet
from shipgen.loading.discovery import BuildFile
from shipgen.loading.images import MAX_BYTES, image_path
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import Source, read_source
from shipgen.model.diagnostics import Diagnostic, Severity, Span
from shipgen.model.stats import StatBlock
from shipgen.model.verdict import Verdict
from shipgen.publishing.formats import missing_glyph_warning, print_in_formats
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.store import Record, digest, file_digest


@dataclass(frozen=True)
class PublishedShip:
    """What became of one build. A ship that could not be printed has no sheet and no page."""

    verdict: Verdict
    sheet: Record | None = None
    page: Record | None = None
    image: str | None = None
    """The picture's path, as the build gives it."""
    newly_printed: bool = False


def sheet_stem(build: BuildFile) -> str:
    """Returns the path of a sheet in the output folder, without a suffix. It also names the sheet's record."""
    return f"sheets/{build.stem.as_posix()}"


def page_stem(build: BuildFile) -> str:
    """Returns the path of a ship's catalog page, without a suffix. It also names the page's record."""
    return f"ships/{build.stem.as_posix()}"


def up_to_date_ship(build: BuildFile, options: PublishOptions, records: dict[str, Record]) -> PublishedShip | None:
    """Returns the ship as an earlier run published it, or None if it must be published again."""
    sheet = records.get(sheet_stem(build))
    if sheet is None or not sheet.key:
        return None
    source = _source_if_readable(build)
    if source is None:
        return None
    image = sheet.data["image"]
    key = _key(build, source, image, options)
    if not options.store.is_up_to_date(sheet, key):
        return None
    page = records.get(page_stem(build))
    if options.catalog_folders and not options.store.is_up_to_date(page, key):
        return None
    return PublishedShip(_verdict_from_record(sheet.data, build.path, source), sheet, page, image)


def publish_ship(options: PublishOptions, build: BuildFile) -> PublishedShip:
    """Compiles a build and, if it can be printed, writes its sheet and its page."""
    source = _source_if_readable(build)
    if source is None:
        # The compiler's verdict says why the file cannot be read.
        return PublishedShip(compile_file(build.path).verdict)
    compiled = compile_source(source, build.path, options.campaign)
    image = compiled.build.get("image")
    sheet = ship_sheet(compiled) if compiled.verdict.legal or options.draft else None
    if sheet is None:
        return PublishedShip(compiled.verdict, image=image)

    key = _key(build, source, image, options)
    printed = print_in_formats(sheet, sheet_stem(build), options.paper, options.formats)
    sheet_key = key
    warnings = []
    if printed.missing_characters:
        warnings.append(missing_glyph_warning(printed.missing_characters, source))
        # Such a sheet is never up to date, because a font may be installed at any time.
        sheet_key = ""
    verdict = with_diagnostics(compiled, warnings)
    sheet_record = options.store.put(sheet_stem(build), sheet_key, printed.files, _record_data(verdict, image))

    page_record = None
    if options.catalog_folders:
        page_files, entry = ship_files(compiled, build.stem.as_posix(), options.formats, sheet_record.files)
        page_record = options.store.put(page_stem(build), key, page_files, dict(entry))
    return PublishedShip(verdict, sheet_record, page_record, image, newly_printed=True)


def _source_if_readable(build: BuildFile) -> Source | None:
    try:
        return read_source(build.path)
    except UnreadableError:
        return None


def _key(build: BuildFile, source: Source, image: str | None, options: PublishOptions) -> str:
    """Returns a digest of all that goes into a ship's sheet and page."""
    picture = file_digest(image_path(image, build.path.parent), MAX_BYTES) if image else None
    return digest(options.key, source.text, picture, options.campaign.place(build.path))


def _record_data(verdict: Verdict, image: str | None) -> dict[str, Any]:
    """Returns what a later run needs in order to report on the ship without compiling it."""
    return {
        "source": Path(os.path.relpath(verdict.file)).as_posix(),
        "name": verdict.name,
        "system": verdict.system,
        "summary": verdict.stats.summary if verdict.stats else None,
        "image": image,
        "diagnostics": [_diagnostic_row(diagnostic) for diagnostic in verdict.diagnostics],
    }


def _diagnostic_row(diagnostic: Diagnostic) -> list[object]:
    """Returns a diagnostic as a record stores it. The excerpt is left out, because it can hold a private comment."""
    span = [diagnostic.span.line, diagnostic.span.column, diagnostic.span.length]
    return [diagnostic.rule, str(diagnostic.severity), diagnostic.message, span, diagnostic.help, diagnostic.waiver]


def _verdict_from_record(data: dict[str, Any], file: Path, source: Source) -> Verdict:
    diagnostics = (
        Diagnostic(rule, Severity(severity), message, Span(*span), advice, waiver=waiver)
        for rule, severity, message, span, advice, waiver in data["diagnostics"]
    )
    stats = StatBlock(data["summary"], {}, ())
    return Verdict(file, source.in_order(diagnostics), data["name"], data["system"], stats)
