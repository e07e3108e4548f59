"""Reviews every ship and campaign file that a branch touches, whether by its own file or by the rules."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from shipgen.campaign.campaign import BY_THE_RULEBOOK
from shipgen.loading.rules import BAD_FIELD
from shipgen.model.diagnostics import Span
from shipgen.model.verdict import Verdict
from shipgen.reviewing.branch import Branch
from shipgen.reviewing.campaign_text import CampaignText
from shipgen.reviewing.changes import sort_changes, status_of
from shipgen.reviewing.history import FileChange
from shipgen.reviewing.outcome import CampaignChange, Obstacle, Review, ShipReview
from shipgen.reviewing.paths import path_obstacles
from shipgen.reviewing.rehearsal import rehearsal_obstacles
from shipgen.reviewing.ships import review_ship


def review_of(branch: Branch, trusted: bool) -> Review:
    changes = sort_changes(branch)
    ships = [review_ship(branch, change, status_of(change)) for change in changes.builds]
    if changes.campaign_files or changes.other_files or branch.after.tree.links:
        # A campaign, a template, an image or a link's target can change a ship whose own file is the same.
        ships += _affected_ships(branch)
    verdicts = [ship.verdict for ship in ships if ship.status != "removed"]
    review = Review(
        base=branch.base,
        commit=branch.commit,
        trusted=trusted,
        obstacles=(),
        campaigns=tuple(_campaign_change(branch, file, verdicts) for file in changes.campaign_files),
        unchanged_campaigns=tuple(_unchanged_campaigns(branch, changes.campaign_files, verdicts)),
        ships=tuple(ships),
        other_files=tuple(changes.other_files),
    )
    illegal = [verdict for verdict in verdicts if not verdict.legal] + review.faulty_campaigns
    return replace(review, obstacles=tuple(_obstacles(branch, {verdict.file.as_posix() for verdict in illegal})))


def _obstacles(branch: Branch, illegal_files: set[str]) -> Iterator[Obstacle]:
    """Yields every obstacle to the merge, but for the errors of files that the review already shows as illegal."""
    for file in branch.conflicts:
        advice = f"merge {branch.base} into this branch, and settle the conflict"
        yield Obstacle(file, "the base has changed this too, and git cannot merge the two", advice)
    yield from path_obstacles(branch)
    for obstacle in rehearsal_obstacles(branch):
        if obstacle.file not in illegal_files:
            yield obstacle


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
    status = status_of(FileChange(file if old else None, file if new else None))
    return CampaignChange(file, status, _campaign_text(branch, file).patch(), _campaign_verdict(branch, file, ships))


def _campaign_text(branch: Branch, file: str) -> CampaignText:
    old, new = (snapshot.campaigns.get(file, BY_THE_RULEBOOK) for snapshot in (branch.before, branch.after))
    return CampaignText(old.source, new.source)


def _unchanged_campaigns(branch: Branch, changed_files: list[str], ships: list[Verdict]) -> Iterator[Verdict]:
    """Yields the verdict of each unchanged campaign file that stands over these ships and has diagnostics."""
    files = dict.fromkeys(file for ship in ships for file in branch.after.campaigns_over(ship.file.as_posix()))
    for file in files:
        if file not in changed_files:
            verdict = _campaign_verdict(branch, file, ships)
            if verdict and verdict.diagnostics:
                yield verdict


def _campaign_verdict(branch: Branch, file: str, ships: list[Verdict]) -> Verdict | None:
    """Returns the verdict of a campaign file, or None if the merge has no such file."""
    snapshot = branch.after
    if file not in snapshot.campaigns:
        return None
    verdict = snapshot.campaigns[file].verdict(replace(ship, file=snapshot.folder / ship.file) for ship in ships)
    if verdict is None:
        return None
    diagnostics = tuple(map(_campaign_text(branch, file).censored, verdict.diagnostics))
    outer_files = [other for other in snapshot.campaigns_over(file) if other != file]
    if outer_files:
        message = f"{file} is a second campaign, inside that of {outer_files[0]}"
        diagnostics = (BAD_FIELD.report(message, Span(), "remove one of the two"), *diagnostics)
    return replace(verdict, file=Path(file), diagnostics=diagnostics)
