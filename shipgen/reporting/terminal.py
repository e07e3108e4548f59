"""Writes diagnostics for a terminal. The colours are dropped when the output is not one."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from click import style

from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.verdict import Verdict
from shipgen.words.phrases import counted, one_line

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
# Of a long line, this many characters are shown before the diagnostic's column, and this many from it on.
_SHOWN_BEFORE = 60
_SHOWN_AFTER = 70


def diagnostic_text(file: Path, diagnostic: Diagnostic) -> str:
    span, colour = diagnostic.span, _COLOURS[diagnostic.severity]
    gutter = " " * len(str(span.line))
    label = style(f"{diagnostic.severity}[{diagnostic.rule}]", fg=colour, bold=True)
    lines = [
        f"{label}: {one_line(diagnostic.message)}",
        f" {gutter}--> {one_line(str(file))}:{span.line}:{span.column}",
    ]
    if diagnostic.excerpt.strip():
        before, after = _split_excerpt(diagnostic.excerpt, span.column - 1)
        padding = " " * _display_width(one_line(before))
        carets = "^" * max(_display_width(one_line(after[: span.length])), 1)
        lines += [
            f" {gutter} |",
            f" {span.line} | {one_line(before + after)}",
            f" {gutter} | {padding}{style(carets, fg=colour, bold=True)}",
        ]
    lines.append(f"{style('help', bold=True)}: {one_line(diagnostic.help)}")
    return "\n".join(lines) + "\n"


def summary(verdicts: Sequence[Verdict]) -> str:
    """Returns a sentence that says how many builds are legal, and counts their diagnostics."""
    all_legal = all(verdict.legal for verdict in verdicts)
    outcome = style(_outcome(verdicts), fg="green" if all_legal else "red", bold=True)
    tally = _tally(verdicts)
    return f"{outcome}: {tally}." if tally else f"{outcome}."


def campaign_summary(campaign: Verdict | None) -> str:
    """Returns a sentence to follow the ships' summary, if the campaign file has any diagnostics."""
    if campaign is None or not campaign.diagnostics:
        return ""
    tally = _tally([campaign])
    if campaign.legal:
        return " " + style(f"The campaign file has {tally}.", fg="yellow")
    return " " + style(f"The campaign file has {tally}, so only its sound parts apply.", fg="red")


def _outcome(verdicts: Sequence[Verdict]) -> str:
    total = len(verdicts)
    illegal = sum(not verdict.legal for verdict in verdicts)
    if total == 1:
        title = one_line(verdicts[0].title)
        return f"{title} is not legal" if illegal else f"{title} is legal"
    if illegal:
        verb = "is" if illegal == 1 else "are"
        return f"{illegal:,} of {total:,} builds {verb} not legal"
    return "Both builds are legal" if total == 2 else f"All {total:,} builds are legal"


def _tally(verdicts: Sequence[Verdict]) -> str:
    """Counts diagnostics by severity, as in `2 errors, 1 note`."""
    counts = {severity: sum(verdict.count(severity) for verdict in verdicts) for severity in Severity}
    return ", ".join(counted(count, severity) for severity, count in counts.items() if count)


def _split_excerpt(line: str, start: int) -> tuple[str, str]:
    """Returns the text before `start` and the text from it on, each cut short if it is long."""
    before, after = line[:start], line[start:]
    if start > _SHOWN_BEFORE:
        before = "…" + before[start - _SHOWN_BEFORE :]
    if len(after) > _SHOWN_AFTER:
        after = after[:_SHOWN_AFTER] + "…"
    return before, after


def _display_width(text: str) -> int:
    """Returns the number of a terminal's columns that `text` takes."""
    width = 0
    for character in text:
        if not unicodedata.combining(character):
            is_wide = unicodedata.east_asian_width(character) in ("W", "F")
            width += 2 if is_wide else 1
    return width
