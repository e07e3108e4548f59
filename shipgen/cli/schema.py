import json

import click

from shipgen.cli.common import system_option
from shipgen.loading.editor import editor_schema
from shipgen.systems import all_systems, system_by_id


@click.command()
@system_option("Describe one game's builds only.", default=None)
def schema(system_id: str | None) -> None:
    """Print the JSON Schema for an editor to complete builds with."""
    click.echo(json.dumps(editor_schema([system_by_id(system_id)] if system_id else all_systems()), indent=2))
