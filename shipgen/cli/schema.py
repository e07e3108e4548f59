"""`shipgen schema` prints a JSON Schema for an editor."""

import sys
from pathlib import Path

import click

from shipgen.cli.shared.inputs import (
    campaign_near,
)
from shipgen.cli.shared.options import (
    DEFAULT_BUILDS,
    campaign_option,
    system_option,
)
from shipgen.cli.shared.output import exit_status
from shipgen.scaffold.schemas import build_schema, file_schema


@click.command()
@click.option(
    "--kind",
    type=click.Choice(["build", "campaign", "encounter"]),
    default="build",
    show_default=True,
    help="The file to describe.",
)
@system_option("Describe one game's builds only.", default=None)
@campaign_option
def schema(kind: str, system_id: str | None, campaign_file: Path | None) -> None:
    """Print the JSON Schema for an editor, with the campaign's homebrew."""
    if kind != "build":
        click.echo(file_schema(kind))
        return
    campaign = campaign_near(DEFAULT_BUILDS, campaign_file)
    click.echo(build_schema(campaign, system_id))
    sys.exit(exit_status(campaign.verdict()))
