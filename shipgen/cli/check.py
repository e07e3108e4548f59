import sys
from pathlib import Path

import click

from shipgen.cli.common import exit_status, format_option, judge, paths_argument, show_diagnostics
from shipgen.model.diagnostics import Severity
from shipgen.reporting.json_report import json_report
from shipgen.reporting.terminal import summary


@click.command()
@paths_argument
@format_option("text", "json")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(paths: tuple[Path, ...], output_format: str, strict: bool) -> None:
    """Judge builds, and say how to mend each fault.

    A PATH is a build file, or a folder to search in depth. The default is `builds`.
    """
    verdicts = judge(paths)
    warned = strict and any(verdict.count(Severity.WARNING) for verdict in verdicts)
    if output_format == "json":
        click.echo(json_report(verdicts))
    else:
        for verdict in verdicts:
            show_diagnostics(verdict, err=False)
        click.echo(summary(verdicts) + (" With --strict, a warning fails the check." if warned else ""))
    sys.exit(exit_status(verdicts) or int(warned))
