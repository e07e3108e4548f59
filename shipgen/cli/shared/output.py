"""Shows diagnostics in the terminal, and chooses the exit status."""

import shutil
import sys
from collections.abc import Collection, Iterable

import click

from shipgen.model.diagnostics import Severity
from shipgen.model.verdict import Verdict
from shipgen.reporting.terminal import diagnostic_text
from shipgen.words.phrases import one_line

_UNLIMITED_WIDTH = 10_000


def show_diagnostics(verdict: Verdict | None, err: bool, severities: Collection[Severity] = tuple(Severity)) -> None:
    """Prints a verdict's diagnostics, to standard error if `err` is set."""
    if verdict is None:
        return
    for diagnostic in verdict.diagnostics:
        if diagnostic.severity in severities:
            click.echo(diagnostic_text(verdict.file, diagnostic), err=err)


def show_errors(verdict: Verdict | None) -> None:
    show_diagnostics(verdict, err=True, severities=(Severity.ERROR,))


def show_errors_and_warnings(verdict: Verdict | None) -> None:
    show_diagnostics(verdict, err=True, severities=(Severity.ERROR, Severity.WARNING))


def show_warnings(warnings: Iterable[str]) -> None:
    """Prints warnings that are about the run, and not about a line of a file."""
    for warning in warnings:
        click.echo(one_line(f"warning: {warning}."), err=True)


def exit_status(*verdicts: Verdict | None) -> int:
    """Returns 0 if every verdict is legal, and otherwise 1. None stands for a campaign file that is not there."""
    return 0 if all(verdict.legal for verdict in verdicts if verdict) else 1


def screen_width() -> int:
    """Returns the width to wrap lines to. Lines are left whole for a pipe."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else _UNLIMITED_WIDTH
