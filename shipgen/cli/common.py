"""What several commands share."""

import shutil
import sys
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

import click

from shipgen.loading.discovery import BuildFile, find_builds
from shipgen.model.diagnostics import CannotRunError, Severity
from shipgen.model.names import Vocabulary
from shipgen.model.phrases import listed, quoted
from shipgen.model.verdict import Verdict
from shipgen.pipeline.compiler import compile_file
from shipgen.reporting.terminal import diagnostic_text
from shipgen.systems import SYSTEM_IDS

DEFAULT_OUTPUT = Path("out")

paths_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False))


def format_option(*formats: str) -> Callable[[Any], Any]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option(
        "--format",
        "output_format",
        type=choice,
        default=formats[0],
        show_default=True,
        help="How to print the result.",
    )


def system_option(help: str, default: str | None = SYSTEM_IDS[0]) -> Callable[[Any], Any]:
    choice = click.Choice(SYSTEM_IDS, case_sensitive=False)
    return click.option("--system", "system_id", type=choice, default=default, show_default=True, help=help)


def builds_in(paths: Sequence[Path], output: Path = DEFAULT_OUTPUT) -> list[BuildFile]:
    return find_builds(paths or [Path("builds")], output)


def judge(paths: Sequence[Path]) -> list[Verdict]:
    return [compile_file(build.path).verdict for build in builds_in(paths)]


def show_diagnostics(verdict: Verdict, err: bool, severities: Collection[Severity] = tuple(Severity)) -> None:
    for diagnostic in verdict.diagnostics:
        if diagnostic.severity in severities:
            click.echo(diagnostic_text(verdict.file, diagnostic), err=err)


def exit_status(verdicts: Sequence[Verdict]) -> int:
    return int(not all(verdict.legal for verdict in verdicts))


def look_up(typed: str, vocabulary: Vocabulary) -> str:
    if name := vocabulary.match(typed):
        return name
    nearest = listed(vocabulary.suggest(typed), "or")
    raise CannotRunError(
        f"there is no {vocabulary.noun} called {quoted(typed)}. Did you mean {nearest}?\n"
        f"The choices are {listed(vocabulary.names)}."
    )


def screen_width() -> int:
    """Lines are wrapped for a terminal, and left whole for a pipe."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 10_000
