"""Judges every ship that a branch touches, by its own file or by the rules."""

import difflib
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from shipgen.campaign.campaign import BY_THE_BOOK
from shipgen.compiler.refit import compare
from shipgen.loading.rules import BAD_FIELD
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.verdict import Verdict
from shipgen.reviewing.history import Touched, export, merge_base, repository, touched_files
from shipgen.reviewing.outcome import CampaignChange, Review, ShipReview, Status
from shipgen.reviewing.snapshot import Snapshot, in_builds_folder, is_campaign


@dataclass(frozen=True)
class Branch:
    base: str
    commit: str
    before: Snapshot
    after: Snapshot
    touched: list[Touched]
    base_moved_on: bool


@contextmanager
def checked_out(base: str) -> Iterator[Branch]:
    """HEAD and its merge base with `base`, in a scratch folder."""
    root = repository()
    commit = merge_base(base)
    with tempfile.TemporaryDirectory(prefix="shipgen-") as scratch:
        folders = {Path(scratch, "before"): commit, Path(scratch, "after"): "HEAD"}
        before, after = (Snapshot(folder, export(root, side, folder)) for folder, side in folders.items())
        moved_on = any(is_campaign(change.new or change.old or "") for change in touched_files(root, commit, base))
        yield Branch(base, commit, before, after, list(touched_files(root, commit)), moved_on)


def review_of(branch: Branch, trusted: bool) -> Review:
    before, after = branch.before, branch.after
    ships, others = [], []
    campaigns: dict[str, None] = {}
    for change in _with_rewrites_paired(branch):
        old = change.old if change.old in before.builds else None
        # A build that is broken past recognition is still that build.
        new = change.new if change.new in after.builds or (old and change.new == old) else None
        if change.new and not change.old and after.is_misnamed(change.new):
            new = change.new
        if old or new:
            ships.append(_ship(branch, old, new, _status(old, new)))
        rest = Touched(None if old else change.old, None if new else change.new)
        paths = [path for path in (rest.old, rest.new) if path]
        campaigns |= dict.fromkeys(filter(is_campaign, paths))
        if plain := [path for path in paths if not is_campaign(path)]:
            others.append((plain[-1], _status(rest.old, rest.new)))

    # A campaign, a template or an image can change a ship whose own file is the same.
    if campaigns or others:
        seen = {change.new for change in branch.touched}
        same = (_ship(branch, path, path, "affected") for path in sorted((after.builds & before.builds) - seen))
        ships += filter(_is_affected, same)

    judged = [ship.verdict for ship in ships if ship.status != "removed"]
    in_force = {file: None for ship in judged for file in after.campaigns_over(ship.file.as_posix())}
    standing = (_campaign_verdict(after, file, judged) for file in in_force if file not in campaigns)
    return Review(
        branch.base,
        branch.commit,
        trusted,
        branch.base_moved_on,
        tuple(_campaign_change(branch, file, judged) for file in campaigns),
        tuple(verdict for verdict in standing if verdict and verdict.diagnostics),
        tuple(ships),
        tuple(others),
    )


def _with_rewrites_paired(branch: Branch) -> list[Touched]:
    """A short file that is both moved and refitted is no rename to git, but the ship keeps its name."""
    gone = {
        name: change
        for change in branch.touched
        if not change.new
        and change.old in branch.before.builds
        and (name := branch.before.compile(change.old).verdict.name)
    }
    changes = list(branch.touched)
    for change in branch.touched if gone else ():
        if not change.old and change.new in branch.after.builds:
            was = gone.pop(branch.after.compile(change.new).verdict.name or "", None)
            if was:
                changes[changes.index(change)] = Touched(was.old, change.new)
                changes.remove(was)
    return changes


def _status(old: str | None, new: str | None) -> Status:
    return "new" if old is None else "removed" if new is None else "changed" if old == new else "renamed"


def _ship(branch: Branch, old: str | None, new: str | None, status: Status) -> ShipReview:
    if new is None:
        return ShipReview(status, branch.before.compile(old or "").verdict)
    compiled = branch.after.compile(new)
    before = branch.before.compile(old) if old else None
    refit = compare(before, compiled) if before else None
    by_base = branch.after.compile(new, rules=branch.before, at=old).verdict if compiled.verdict.legal else None
    flags = ["it is outside the builds folder"] * (status in ("new", "renamed") and not in_builds_folder(new))
    claims = []
    # With no old ship to set it against, what it claims is said outright.
    if compiled.system and compiled.ship and not (refit and refit.old.stats):
        allowed = compiled.system.allowances(compiled.ship).items()
        claims = [f"Its {what}: {value}." for what, value in allowed if value not in ("none", "0")]
        flags += [
            f"hidden homebrew: {name}" for name, row in compiled.system.definitions(compiled.ship).items() if row.hidden
        ]
    under_base = by_base if by_base and not by_base.legal else None
    if before and before.picture and compiled.picture and before.picture != compiled.picture:
        claims.append("Its picture has changed.")
    naming = _naming_faults(branch.after, new) if old != new else ()
    verdict = replace(compiled.verdict, diagnostics=(*naming, *compiled.verdict.diagnostics))
    return ShipReview(status, verdict, refit, under_base, tuple(claims), tuple(flags))


def _naming_faults(snapshot: Snapshot, path: str) -> Iterator[Diagnostic]:
    """Once merged, the first would be left out of the catalog, and the second would stop it."""
    if snapshot.is_misnamed(path):
        yield BAD_FIELD.report(
            "this file is not read as a ship, because of its name", Span(), "end the name with .yaml"
        )
    elif twin := snapshot.twin_of(path):
        yield BAD_FIELD.report(f"this file and {twin} would write the same sheet", Span(), "give it another name")


def _is_affected(ship: ShipReview) -> bool:
    refit = ship.refit
    refitted = refit and (refit.values or refit.stats or refit.altered or refit.broken or refit.mended)
    return bool(refitted or ship.under_base or ship.claims)


def _campaign_change(branch: Branch, file: str, judged: list[Verdict]) -> CampaignChange:
    old, new = branch.before.campaigns.get(file), branch.after.campaigns.get(file)
    lines = difflib.unified_diff(old.source.lines if old else [], new.source.lines if new else [], n=2, lineterm="")
    patch = "\n".join(list(lines)[2:])
    return CampaignChange(
        file,
        _status(file if old else None, file if new else None),
        patch,
        _campaign_verdict(branch.after, file, judged),
    )


def _campaign_verdict(snapshot: Snapshot, file: str, judged: list[Verdict]) -> Verdict | None:
    campaign = snapshot.campaigns.get(file, BY_THE_BOOK)
    verdict = campaign.verdict(replace(ship, file=snapshot.folder / ship.file) for ship in judged)
    if verdict is None:
        return None
    outer = [other for other in snapshot.campaigns_over(file) if other != file]
    second = (
        BAD_FIELD.report(f"{file} is a second campaign, inside that of {other}", Span(), "remove one of the two")
        for other in outer[:1]
    )
    return replace(verdict, file=Path(file), diagnostics=(*second, *verdict.diagnostics))
