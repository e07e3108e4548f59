"""Writes a review's diagnostics as GitHub's annotations."""

from collections.abc import Iterator
from pathlib import Path

from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.verdict import Verdict
from shipgen.reporting.github import annotation
from shipgen.reviewing.outcome import Review


def review_annotations(review: Review) -> str:
    """Returns a line for each obstacle, and for each diagnostic of the branch's own ships and campaign files."""
    lines = []
    for obstacle in review.obstacles:
        error = Diagnostic("review", Severity.ERROR, obstacle.message, obstacle.span, obstacle.help)
        lines.append(annotation(Path(obstacle.file), error))
    for verdict in _verdicts_to_mark(review):
        lines += [annotation(verdict.file, diagnostic) for diagnostic in verdict.diagnostics]
    return "".join(f"{line}\n" for line in lines)


def _verdicts_to_mark(review: Review) -> Iterator[Verdict]:
    """Yields the files that the branch edits before the ships that it only affects, because GitHub shows only ten."""
    for change in review.campaigns:
        if change.verdict:
            yield change.verdict
    for ship in sorted(review.ships, key=lambda ship: ship.status == "affected"):
        if ship.verdict_by_base and not review.trusted:
            yield ship.verdict_by_base
        elif ship.status != "removed":
            yield ship.verdict
