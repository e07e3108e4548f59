"""Sums up a verdict in one line."""

from shipgen.model.verdict import Verdict
from shipgen.words.phrases import counted


def status_line(verdict: Verdict) -> str:
    """Returns one line that says what the ship is, and whether it is legal."""
    if verdict.pending and not verdict.errors:
        return "Not judged until the campaign file is mended"
    if not verdict.legal:
        legality = f"not legal: {counted(len(verdict.errors), 'error')}"
    elif any(diagnostic.waiver for diagnostic in verdict.diagnostics):
        legality = "legal, with a waiver"
    else:
        legality = "legal"
    summary = verdict.stats.summary if verdict.stats else "No stats until its errors are mended"
    return f"{summary} · {legality}"
