"""Diagnostics for a terminal. The colours are dropped when the output is not one."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from click import style

from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.verdict import Verdict
from shipgen.words.phrases import counted, one_line

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
# How much of a long line to show before the fault, and from it on.
_BEFORE, _AFTER = 60, 70


def diagnostic_text(file: Path, diagnostic: Diagnostic) -> str:
    span, colour = diagnostic.span, _COLOURS[diagnostic.severity]
    gutter = " " * len(str(span.line))
    lines = [
        style(f"{diagnostic.severity}[{diagnostic.rule}]", fg=colour, bold=True) + f": {one_line(diagnostic.message)}",
        f" {gutter}--> {one_line(str(file))}:{span.line}:{span.column}",
    ]
    if diagnostic.excerpt.strip():
        line, start = diagnostic.excerpt, span.column - 1
        before = ("…" if start > _BEFORE else "") + line[max(start - _BEFORE, 0) : start]
        after = line[start : start + _AFTER] + ("…" if len(line) > start + _AFTER else "")
        carets = "^" * max(_width(one_line(after[: span.length])), 1)
        lines += [
            f" {gutter} |",
            f" {span.line} | {one_line(before + after)}",
            f" {gutter} | {' ' * _width(one_line(before))}{style(carets, fg=colour, bold=True)}",
        ]
    return "\n".join([*lines, style("help", bold=True) + f": {one_line(diagnostic.help)}", ""])


def summary(verdicts: Sequence[Verdict]) -> str:
    legal = sum(verdict.legal for verdict in verdicts)
    tally = {severity: sum(verdict.count(severity) for verdict in verdicts) for severity in Severity}
    found = ", ".join(counted(count, severity) for severity, count in tally.items() if count)
    if len(verdicts) == 1:
        outcome = f"{one_line(verdicts[0].title)} is {'legal' if legal else 'not legal'}"
    elif legal == len(verdicts):
        outcome = "Both builds are legal" if legal == 2 else f"All {legal:,} builds are legal"
    else:
        illegal = len(verdicts) - legal
        outcome = f"{illegal:,} of {len(verdicts):,} builds {'is' if illegal == 1 else 'are'} not legal"
    return style(outcome, fg="green" if legal == len(verdicts) else "red", bold=True) + (
        f": {found}." if found else "."
    )


def campaign_summary(campaign: Verdict | None) -> str:
    """A sentence to follow the ships' summary, if the campaign file has faults."""
    if campaign is None or not campaign.diagnostics:
        return ""
    found = ", ".join(counted(count, severity) for severity in Severity if (count := campaign.count(severity)))
    consequence = ", so only its sound parts apply" * (not campaign.legal)
    return " " + style(f"The campaign file has {found}{consequence}.", fg="yellow" if campaign.legal else "red")


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
