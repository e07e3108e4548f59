"""A ship's stats, with their working."""

from click import style

from shipgen.document.blocks import Column, Table
from shipgen.model.stats import Stat
from shipgen.model.verdict import Verdict
from shipgen.reporting.markdown import escaped, fenced
from shipgen.reporting.tables import table_text
from shipgen.words.phrases import counted, one_line


def stats_text(verdict: Verdict, width: int) -> str:
    heading = (
        style(one_line(verdict.title), bold=True) + f" ({one_line(str(verdict.file))})\n{one_line(standing(verdict))}"
    )
    if verdict.stats is None:
        return heading
    lines = Table((Column(), Column(flexible=True)), tuple((stat.label, _worked(stat)) for stat in verdict.stats.lines))
    return "\n\n".join([heading, *(table_text(table, width) for table in (lines, verdict.stats.ledger) if table)])


def stats_markdown(verdict: Verdict) -> str:
    """Lists and a code block, because chat programs do not draw Markdown tables."""
    parts = [f"### {escaped(verdict.title)}\n{escaped(standing(verdict))}"]
    if verdict.errors:
        parts.append("\n".join(f"- **{error.rule}**: {escaped(error.message)}" for error in verdict.errors))
    if verdict.stats:
        parts += ["Stats:"] * bool(verdict.errors) + [stat_list(verdict.stats.lines)]
    if verdict.stats and verdict.stats.ledger:
        parts.append(fenced(table_text(verdict.stats.ledger)))
    return "\n\n".join(parts)


def stat_list(stats: tuple[Stat, ...]) -> str:
    return "\n".join(f"- **{escaped(stat.label)}** {escaped(' ' + _worked(stat)).lstrip()}" for stat in stats)


def standing(verdict: Verdict) -> str:
    waived = ", with a waiver" * any(one.waiver for one in verdict.diagnostics)
    legality = f"legal{waived}" if verdict.legal else f"not legal: {counted(len(verdict.errors), 'error')}"
    if verdict.pending and not verdict.errors:
        return "Not judged until the campaign file is mended"
    return (
        f"{verdict.stats.summary} · {legality}"
        if verdict.stats
        else f"No stats until its errors are mended · {legality}"
    )


def _worked(stat: Stat) -> str:
    return f"{stat.value} {stat.aside}".strip()
