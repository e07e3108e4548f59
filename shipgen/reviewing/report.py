"""A review as one Markdown report."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from shipgen.model.diagnostics import Diagnostic
from shipgen.model.verdict import Verdict
from shipgen.reporting.markdown import escaped, fenced
from shipgen.reporting.refit import alteration, changes_markdown
from shipgen.reporting.stats import standing, stat_list
from shipgen.reporting.tables import table_text
from shipgen.reviewing.outcome import CampaignChange, Review, ShipReview
from shipgen.words.phrases import counted, listed, shortened, visible

# GitHub refuses a job summary of more than 1 MiB.
MOST_BYTES = 1_000_000
_MOST_FAULTS = 30
_MOST_PATCH_LINES = 200
_MOST_FILES = 200
_MOST_ROWS = 1000
_LONGEST_NAME = 80
_MISNAMED = ". **It was not judged.** If it is a ship, its name must end in `.yaml`."
_STATUSES = {"affected": "same file, new result"}


def review_markdown(review: Review) -> str:
    ships = sorted(review.ships, key=lambda ship: (not review.fails(ship), ship.status == "removed"))
    blocks = [
        f"# Ship review: {'passed' if review.passed else 'not passed'}",
        *_campaign_warning(review),
        _outcome(review),
        *(block for change in review.campaigns for block in _campaign(change)),
        *(f"## Faults in {_path(one)}\n\n{_faults(one.diagnostics)}" for one in review.campaign_faults),
        *_other_files(review),
        *_overview(review, ships),
        *("\n\n".join(_ship(review, ship)) for ship in ships),
    ]
    return _within_limit(blocks)


def _within_limit(blocks: list[str]) -> str:
    kept, room = [], MOST_BYTES - 200
    for block in blocks:
        size = len(block.encode(errors="replace")) + 2
        if size <= room:
            kept.append(block)
            room -= size
    if left_out := len(blocks) - len(kept):
        kept.append(
            f"**{counted(left_out, 'section')} left out, to fit a job summary.** `shipgen check` has every fault."
        )
    return "\n\n".join(kept)


def _campaign_warning(review: Review) -> Iterator[str]:
    if review.campaigns:
        files = listed(escaped(change.file) for change in review.campaigns)
        trust = "It is trusted to." if review.trusted else "Only the GM should do that."
        yield f"> **This branch changes the campaign file:** {files}. {trust}"


def _outcome(review: Review) -> str:
    against = f"Against {escaped(review.base)}, from commit {review.commit[:10]}."
    illegal = sum(review.fails(ship) and not ship.verdict.legal for ship in review.ships)
    bent = sum(review.fails(ship) for ship in review.ships) - illegal
    sentences = {
        "No ship has changed.": not review.ships and not review.campaigns,
        "It changes no ship's verdict or stats.": not review.ships and review.campaigns,
        f"{counted(illegal, 'ship is', 'ships are')} not legal.": illegal,
        f"{counted(bent, 'ship is', 'ships are')} legal only by this branch's own change to the rules.": bent,
        "A campaign file has errors.": review.faulty_campaigns,
        "No ship in this review breaks a rule.": review.ships and review.passed,
        "**Something here is for the GM to allow.**": any(map(_to_allow, review.ships)),
        "The base's campaign has changed since then, so merge it in to be judged by its rules.": review.base_moved_on,
    }
    return " ".join([against, *(sentence for sentence, holds in sentences.items() if holds)])


def _to_allow(ship: ShipReview) -> str:
    return "; ".join([*ship.flags, *map(alteration, ship.refit.flags if ship.refit else ())])


def _campaign(change: CampaignChange) -> Iterator[str]:
    yield f"## {escaped(change.file)} ({change.status})"
    lines = visible(change.patch).splitlines()
    if lines:
        more = [f"… and {counted(len(lines) - _MOST_PATCH_LINES, 'more line')}"] * (len(lines) > _MOST_PATCH_LINES)
        yield fenced("\n".join([*lines[:_MOST_PATCH_LINES], *more]), "diff")
    if change.verdict and change.verdict.diagnostics:
        yield _faults(change.verdict.diagnostics)


def _other_files(review: Review) -> Iterator[str]:
    if files := review.other_files:
        lines = [
            f"- {escaped(path)} ({status})" + _MISNAMED * _misnamed(path, status)
            for path, status in files[:_MOST_FILES]
        ]
        more = [f"- and {len(files) - _MOST_FILES:,} more"] * (len(files) > _MOST_FILES)
        yield "## Files that are not builds\n\nRead these yourself before you merge.\n\n" + "\n".join(lines + more)


def _misnamed(path: str, status: str) -> bool:
    return (
        status == "new"
        and "builds" in path.split("/")[:-1]
        and not path.lower().endswith((".png", ".jpg", ".jpeg", ".md"))
    )


def _overview(review: Review, ships: list[ShipReview]) -> Iterator[str]:
    def row(ship: ShipReview) -> str:
        cells = (_title(ship), _STATUSES.get(ship.status, ship.status), _ruling(review, ship), escaped(_to_allow(ship)))
        return f"| {' | '.join(cells)} |"

    if ships:
        heading = ["| Ship | Change | Verdict | For the GM to allow |", "| --- | --- | --- | --- |"]
        yield "## Ships\n\n" + "\n".join([*heading, *map(row, ships[:_MOST_ROWS])])


def _ruling(review: Review, ship: ShipReview) -> str:
    if ship.status == "removed":
        return "–"
    if ship.under_base:
        return "legal by the changed rules" if review.trusted else "**legal only by the changed rules**"
    was = ship.refit and ship.refit.old.legal != ship.verdict.legal
    return "legal" + " (was not)" * bool(was) if ship.verdict.legal else "**not legal**" + " (was legal)" * bool(was)


def _ship(review: Review, ship: ShipReview) -> Iterator[str]:
    verdict, refit = ship.verdict, ship.refit
    moved = f" from {_path(refit.old)}" if refit and ship.status == "renamed" else ""
    yield f"### {_title(ship)}\n\n{_path(verdict)} ({_STATUSES.get(ship.status, ship.status)}{moved})"
    if ship.status == "removed":
        return
    yield " ".join([f"{escaped(standing(verdict))}.", *map(escaped, ship.claims)])
    if ship.under_base:
        advice = "" if review.trusted else " If the change is the GM's, review again with `--trust-campaign`."
        how = "change to the campaign" + ", or by its new path" * (ship.status == "renamed")
        how = how if review.campaigns else "moving it to a path with other rules"
        yield f"**It is legal only by this branch's {how}.**{advice} By the base's rules:"
        yield _faults(ship.under_base.errors)
    if verdict.diagnostics:
        yield f"**Findings**\n{_faults(verdict.diagnostics)}"
    if refit:
        # The findings above have each fault in full.
        yield changes_markdown(replace(refit, broken=tuple(replace(one, message="") for one in refit.broken)))
    if verdict.stats and not (refit and refit.old.stats and refit.old.system == verdict.system):
        yield f"**Stats**\n{stat_list(verdict.stats.lines)}"
        if verdict.stats.ledger:
            yield fenced(table_text(verdict.stats.ledger))


def _faults(diagnostics: Iterable[Diagnostic]) -> str:
    lines = [
        f"- **{one.severity}** `{one.rule}`, line {one.span.line}: {escaped(one.message)}"
        f"\n  - Help: {escaped(one.help)}"
        for one in diagnostics
    ]
    more = [f"- and {len(lines) - _MOST_FAULTS:,} more"] * (len(lines) > _MOST_FAULTS)
    return "\n".join(lines[:_MOST_FAULTS] + more)


def _title(ship: ShipReview) -> str:
    return escaped(shortened(ship.verdict.title, _LONGEST_NAME))


def _path(verdict: Verdict) -> str:
    return escaped(verdict.file.as_posix())
