"""`shipgen stats` shows each ship's stats."""

import sys
from pathlib import Path

import click

from shipgen.cli.shared.inputs import (
    check_builds,
)
from shipgen.cli.shared.options import (
    campaign_option,
    format_option,
    paths_argument,
)
from shipgen.cli.shared.output import exit_status, screen_width, show_diagnostics
from shipgen.reporting.json_report import json_report
from shipgen.reporting.stats import stats_markdown, stats_text


@click.command()
@paths_argument
@format_option("text", "json", "markdown")
@campaign_option
def stats(paths: tuple[Path, ...], output_format: str, campaign_file: Path | None) -> None:
    """Show each ship's stats, with the working.

    A PATH is a build file, or a folder to search in depth. The default is `builds`.
    """
    verdicts, campaign = check_builds(paths, campaign_file)
    if output_format == "json":
        click.echo(json_report(verdicts, campaign))
    else:
        show_diagnostics(campaign, err=True)
        for index, verdict in enumerate(verdicts):
            text = stats_markdown(verdict) if output_format == "markdown" else stats_text(verdict, screen_width())
            if index > 0:
                click.echo()
            click.echo(text)
            if verdict.diagnostics:
                click.echo(err=True)
            show_diagnostics(verdict, err=True)
    sys.exit(exit_status(*verdicts, campaign))
