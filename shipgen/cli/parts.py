import sys
from pathlib import Path

import click

from shipgen.cli.common import (
    campaign_near,
    campaign_option,
    exit_status,
    hull_named,
    look_up,
    screen_width,
    system_option,
)
from shipgen.loading.schema.documents import load_schema, tables_by_key
from shipgen.reporting.tables import table_text
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import one_line


@click.command()
@click.argument("kind", required=False)
@click.option("--chassis", metavar="NAME", help="List only what fits this hull.")
@system_option("The game.")
@campaign_option
def parts(kind: str | None, chassis: str | None, system_id: str, campaign_file: Path | None) -> None:
    """List a game's parts, with their costs.

    KIND is one table, such as `weapons`, or the key that it fills in a build, such as `power_core`.
    The name of a part gives the table that it is in.
    """
    campaign = campaign_near(Path("builds"), campaign_file)
    system = campaign.system(system_id)
    chassis = hull_named(chassis, system)
    tables = dict(system.parts(chassis))
    if kind is not None:
        aliases = {table.title: name for name, table in tables.items()} | tables_by_key(load_schema(system_id))
        kinds = Vocabulary(
            "kind of part", tables, aliases={alias: name for alias, name in aliases.items() if name in tables}
        )
        holding = (
            name for name, names in system.vocabularies.items() if name in tables and names.match(kind) in names.offered
        )
        chosen = kinds.match(kind) or next(holding, None) or look_up(kind, kinds)
        tables = {chosen: tables[chosen]}
    for index, table in enumerate(tables.values()):
        click.echo("\n" * bool(index) + click.style(table.title, bold=True))
        click.echo(table_text(table, screen_width()) if table.rows else one_line(f"None for the {chassis}."))
    sys.exit(exit_status(campaign.verdict()))
