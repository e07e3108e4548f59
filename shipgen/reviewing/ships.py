"""Reviews one ship: its verdict, its refit, and what the GM should look at."""

from collections.abc import Iterator
from dataclasses import replace

from shipgen.compiler.build import Compiled
from shipgen.compiler.refit import compare
from shipgen.loading.rules import BAD_FIELD
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.verdict import Verdict
from shipgen.reviewing.branch import Branch
from shipgen.reviewing.history import FileChange
from shipgen.reviewing.outcome import ShipReview, Status
from shipgen.reviewing.snapshot import Snapshot, in_builds_folder


def review_ship(branch: Branch, change: FileChange, status: Status) -> ShipReview:
    if change.new is None:
        return ShipReview(status, branch.before.compile(change.old or "").verdict)
    after = branch.after.compile(change.new)
    before = branch.before.compile(change.old) if change.old else None
    refit = compare(before, after) if before else None

    remarks: list[str] = []
    flags = []
    if status in ("new", "renamed") and not in_builds_folder(change.new):
        flags.append("it is outside the builds folder")
    if before is None or before.verdict.stats is None:
        # There is no old ship to compare it with, so all that it has by the GM's leave is listed.
        remarks += _allowances(after)
        flags += _hidden_homebrew(after)
    if before and before.picture and after.picture and before.picture != after.picture:
        remarks.append("Its picture has changed.")

    verdict = after.verdict
    verdict_by_base = _illegal_verdict_by_base(branch, change.new, change.old) if verdict.legal else None
    if change.old != change.new:
        verdict = replace(verdict, diagnostics=(*_file_name_errors(branch.after, change.new), *verdict.diagnostics))
    return ShipReview(status, verdict, refit, verdict_by_base, tuple(remarks), tuple(flags))


def _allowances(compiled: Compiled) -> list[str]:
    if not compiled.system or not compiled.ship:
        return []
    allowances = compiled.system.allowances(compiled.ship)
    return [f"Its {label}: {value}." for label, value in allowances.items() if value not in ("none", "0")]


def _hidden_homebrew(compiled: Compiled) -> list[str]:
    if not compiled.system or not compiled.ship:
        return []
    definitions = compiled.system.definitions(compiled.ship)
    return [f"hidden homebrew: {name}" for name, definition in definitions.items() if definition.hidden]


def _illegal_verdict_by_base(branch: Branch, path: str, old_path: str | None) -> Verdict | None:
    """Returns the ship's verdict by the base's campaign and at its old path, or None if it is legal there too."""
    verdict = branch.after.compile_by(branch.before, path, as_if_at=old_path or path).verdict
    return None if verdict.legal else verdict


def _file_name_errors(snapshot: Snapshot, path: str) -> Iterator[Diagnostic]:
    """Yields an error for a name that, once merged, would keep the ship out of the catalog or stop `build`."""
    if snapshot.is_misnamed(path):
        yield BAD_FIELD.report(
            "this file is not read as a ship, because of its name", Span(), "end the name with .yaml"
        )
    elif twin := snapshot.twin_of(path):
        yield BAD_FIELD.report(f"this file and {twin} would write the same sheet", Span(), "give it another name")
