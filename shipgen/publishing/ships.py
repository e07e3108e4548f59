"""The work for one ship: its sheet, and its page of the catalog."""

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
from shipgen.publishing.order import Order
from shipgen.publishing.printing import missing_glyphs, printed
from shipgen.publishing.store import Record, digest, file_digest


@dataclass(frozen=True)
class Done:
    verdict: Verdict
    sheet: Record | None = None
    page: Record | None = None
    image: str | None = None
    # The sheet was printed by this run.
    fresh: bool = False


def sheet_work(build: BuildFile) -> str:
    return f"sheets/{build.stem.as_posix()}"


def page_work(build: BuildFile) -> str:
    return f"ships/{build.stem.as_posix()}"


def already_done(build: BuildFile, order: Order, records: dict[str, Record]) -> Done | None:
    sheet, page = records.get(sheet_work(build)), records.get(page_work(build))
    source = _source(build) if sheet and sheet.key else None
    if sheet is None or source is None:
        return None
    key = _key(build, source, sheet.data["image"], order)
    if not order.store.holds(sheet, key) or (order.folders and not order.store.holds(page, key)):
        return None
    return Done(_recalled(sheet.data, build.path, source), sheet, page, sheet.data["image"])


def do_ship(order: Order, build: BuildFile) -> Done:
    source = _source(build)
    compiled = compile_source(source, build.path, order.campaign) if source else compile_file(build.path)
    image = compiled.build.get("image")
    sheet = ship_sheet(compiled) if compiled.verdict.legal or order.draft else None
    if sheet is None or source is None:
        return Done(compiled.verdict, image=image)
    key = _key(build, source, image, order)
    files, missing = printed(sheet, sheet_work(build), order.paper, order.formats)
    verdict = with_diagnostics(compiled, [missing_glyphs(missing, source)] if missing else [])
    # A sheet that lacks a character is never up to date, because a font may be installed at any time.
    record = order.store.put(sheet_work(build), "" if missing else key, files, _remembered(verdict, image))
    page = None
    if order.folders:
        pages, entry = ship_files(compiled, build.stem.as_posix(), order.formats)
        page = order.store.put(page_work(build), key, pages, dict(entry))
    return Done(verdict, record, page, image, fresh=True)


def _source(build: BuildFile) -> Source | None:
    try:
        return read_source(build.path)
    except UnreadableError:
        return None


def _key(build: BuildFile, source: Source, image: str | None, order: Order) -> str:
    picture = image and file_digest(image_path(image, build.path.parent), MAX_BYTES)
    return digest(order.key, source.text, picture, order.campaign.place(build.path))


def _remembered(verdict: Verdict, image: str | None) -> dict[str, Any]:
    """Without the excerpts, which can hold a comment."""
    diagnostics = [
        [
            one.rule,
            str(one.severity),
            one.message,
            [one.span.line, one.span.column, one.span.length],
            one.help,
            one.waiver,
        ]
        for one in verdict.diagnostics
    ]
    return {
        "source": Path(os.path.relpath(verdict.file)).as_posix(),
        "name": verdict.name,
        "system": verdict.system,
        "summary": verdict.stats and verdict.stats.summary,
        "image": image,
        "diagnostics": diagnostics,
    }


def _recalled(data: dict[str, Any], file: Path, source: Source) -> Verdict:
    diagnostics = (
        Diagnostic(rule, Severity(severity), message, Span(*span), advice, waiver=waiver)
        for rule, severity, message, span, advice, waiver in data["diagnostics"]
    )
    stats = StatBlock(data["summary"], {}, ())
    return Verdict(file, source.in_order(diagnostics), data["name"], data["system"], stats)
