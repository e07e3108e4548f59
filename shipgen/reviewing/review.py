"""Reviews every ship and campaign file that a branch touches, whether by its own file or by the rules."""

import difflib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from shipgen.loading.rules import BAD_FIELD
from shipgen.model.diagnostics import Span
from shipgen.model.verdict import Verdict
from shipgen.reviewing.branch import Branch
from shipgen.reviewing.changes import sort_changes, status_of
from shipgen.reviewing.history import FileChange
from shipgen.reviewing.outcome import CampaignChange, Review, ShipReview
from shipgen.reviewing.ships import review_ship
from shipgen.reviewing.snapshot import Snapshot


def review_of(branch: Branch, trusted: bool) -> Review:
    changes = sort_changes(branch)
    ships = [review_ship(branch, change, status_of(change)) for change in changes.builds]
    if changes.campaign_files or changes.other_files:
        # A campaign, a template or an image can change a ship whose own file is the same.
        ships += _affected_ships(branch)
    verdicts = [ship.verdict for ship in ships if ship.status != "removed"]
    return Review(
        base=branch.base,
        commit=branch.commit,
        trusted=trusted,
        base_moved_on=branch.base_moved_on,
        campaigns=tuple(_campaign_change(branch, file, verdicts) for file in changes.campaign_files),
        unchanged_campaigns=tuple(_unchanged_campaigns(branch.after, changes.campaign_files, verdicts)),
        ships=tuple(ships),
        other_files=tuple(changes.other_files),
    )


def _affected_ships(branch: Branch) -> Iterator[ShipReview]:
    """Yields the ships whose files are the same, but whose results are not."""
    changed = {change.new for change in branch.changes}
    for path in sorted((branch.after.builds & branch.before.builds) - changed):
        ship = review_ship(branch, FileChange(path, path), "affected")
        if _is_affected(ship):
            yield ship


def _is_affected(ship: ShipReview) -> bool:
    if ship.verdict_by_base or ship.remarks:
        return True
    refit = ship.refit
    return refit is not None and any((refit.values, refit.stats, refit.altered, refit.broken, refit.mended))


def _campaign_change(branch: Branch, file: str, ships: list[Verdict]) -> CampaignChange:
    old = branch.before.campaigns.get(file)
    new = branch.after.campaigns.get(file)
    diff = difflib.unified_diff(old.source.lines if old else [], new.source.lines if new else [], n=2, lineterm="")
    # The first two lines of a diff name its files.
    patch = "\n".join(list(diff)[2:])
    status = status_of(FileChange(file if old else None, file if new else None))
    return CampaignChange(file, status, patch, _campaign_verdict(branch.after, file, ships))


def _unchanged_campaigns(snapshot: Snapshot, changed_files: list[str], ships: list[Verdict]) -> Iterator[Verdict]:
    """Yields the verdict of each unchanged campaign file that stands over these ships and has diagnostics."""
    files = dict.fromkeys(file for ship in ships for file in snapshot.campaigns_over(ship.file.as_posix()))
    for file in files:
        if file not in changed_files:
            verdict = _campaign_verdict(snapshot, file, ships)
            if verdict and verdict.diagnostics:
                yield verdict


def _campaign_verdict(snapshot: Snapshot, file: str, ships: list[Verdict]) -> Verdict | None:
    """Returns the verdict of a campaign file, or None if the commit has no such file."""
    if file not in snapshot.campaigns:
        return None
    verdict = snapshot.campaigns[file].verdict(replace(ship, file=snapshot.folder / ship.file) for ship in ships)
    if verdict is None:
        return None
    diagnostics = verdict.diagnostics
    outer_files = [other for other in snapshot.campaigns_over(file) if other != file]
    if outer_files:
        message = f"{file} is a second campaign, inside that of {outer_files[0]}"
        diagnostics = (BAD_FIELD.report(message, Span(), "remove one of the two"), *diagnostics)
    return replace(verdict, file=Path(file), diagnostics=diagnostics)
