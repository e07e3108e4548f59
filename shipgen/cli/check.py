import shlex
import sys
from pathlib import Path

import click

from shipgen.cli.common import campaign_option, exit_status, format_option, judge, paths_argument, show_diagnostics
from shipgen.loading.rules import any_unreadable
from shipgen.model.diagnostics import Severity
from shipgen.reporting.github import annotations
from shipgen.reporting.json_report import json_report
from shipgen.reporting.terminal import campaign_summary, summary
from shipgen.systems import system_by_id
from shipgen.words.phrases import one_line


@click.command()
@paths_argument
@format_option("text", "json", "github")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@campaign_option
def check(paths: tuple[Path, ...], output_format: str, strict: bool, campaign_file: Path | None) -> None:
    """Judge builds, and say how to mend each fault.

    A PATH is a build file, or a folder to search in depth. The default is `builds`.
    """
    ships, campaign = judge(paths, campaign_file)
    files = [campaign, *ships] if campaign else ships
    warned = strict and any(verdict.count(Severity.WARNING) for verdict in files)
    if output_format == "json":
        click.echo(json_report(ships, campaign))
    elif output_format == "github":
        click.echo(annotations(files))
    else:
        for verdict in files:
            show_diagnostics(verdict, err=False)
        outcome = (summary(ships) if ships else "") + campaign_summary(campaign) or "The campaign file is sound."
        click.echo(outcome.strip() + " With --strict, a warning fails the check." * warned)
        readable = (ship for ship in ships if ship.stats and not any_unreadable(ship.diagnostics))
        fixable = (ship for ship in readable if ship.errors and system_by_id(ship.system or "").workshop)
        if first := next(fixable, None):
            click.echo(
                one_line(f"`shipgen fix {shlex.quote(str(first.file))}` looks for the fewest changes that mend it.")
            )
    sys.exit(exit_status(*files) or int(warned))
