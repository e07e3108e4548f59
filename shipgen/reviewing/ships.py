"""Reviews one ship: its verdict, its refit, and what the GM should look at."""

from shipgen.campaign.campaign import BY_THE_RULEBOOK
from shipgen.compiler.build import Compiled
from shipgen.compiler.encounter import load_encounter
from shipgen.compiler.refit import compare
from shipgen.loading.discovery import is_encounter_name
from shipgen.model.verdict import Verdict
from shipgen.reviewing.branch import Branch
from shipgen.reviewing.history import FileChange
from shipgen.reviewing.losses import flags_on_losses
from shipgen.reviewing.outcome import ShipReview, Status
from shipgen.reviewing.privileges import flags_of_a_hidden_move, flags_on_arrival, flags_on_change
from shipgen.reviewing.snapshot import in_builds_folder


def review_ship(branch: Branch, change: FileChange, status: Status) -> ShipReview:
    flags = []
    if change.old and change.old != change.new:
        flags += [f"the encounter {file} needs it at {change.old}" for file in _encounters_of(branch, change.old)]
    if change.new is None:
        return ShipReview(status, branch.before.compile(change.old or "").verdict, flags=tuple(flags))
    after = branch.after.compile(change.new)
    before = branch.before.compile(change.old) if change.old else None
    refit = compare(before, after) if before else None

    remarks: list[str] = []
    if status in ("new", "renamed") and not in_builds_folder(change.new):
        flags.append("it is outside the builds folder")
    if change.old != change.new:
        flags += flags_on_arrival(branch, change.new, after)
    if status == "new":
        flags += flags_of_a_hidden_move(branch, change.new, after)
    if before and refit and change.old == change.new:
        flags += flags_on_change(branch, change.new, before, after, refit)
    if before:
        flags += flags_on_losses(before, after)
    if before is None or before.verdict.stats is None:
        # There is no old ship to compare it with, so all that it has by the GM's leave is listed.
        remarks += _allowances(after)
        flags += _hidden_homebrew(after)
    if before and before.picture and after.picture and before.picture != after.picture:
        remarks.append("Its picture has changed.")

    verdict = after.verdict
    verdict_by_base = _illegal_verdict_by_base(branch, change.new, change.old) if verdict.legal else None
    return ShipReview(status, verdict, refit, verdict_by_base, tuple(remarks), tuple(flags))


def _encounters_of(branch: Branch, path: str) -> list[str]:
    """Returns the base's encounters that name a build, apart from those that the branch also changes."""
    before = branch.before
    changed = {change.old for change in branch.changes}
    files = []
    for file in before.files:
        if is_encounter_name(file) and file not in changed:
            encounter = load_encounter(before.folder / file, lambda paths: BY_THE_RULEBOOK)
            if any(ship.file == before.folder / path for ship in encounter.ships):
                files.append(file)
    return files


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
