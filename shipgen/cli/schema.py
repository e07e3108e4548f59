import sys
from pathlib import Path

import click

from shipgen.cli.common import campaign_near, campaign_option, exit_status, system_option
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
    campaign = campaign_near(Path("builds"), campaign_file)
    click.echo(build_schema(campaign, system_id))
    sys.exit(exit_status(campaign.verdict()))
