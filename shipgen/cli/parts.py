import click

from shipgen.cli.common import look_up, screen_width, system_option
from shipgen.loading.schemas import load_schema
from shipgen.model.diagnostics import CannotRunError
from shipgen.model.names import Vocabulary
from shipgen.model.phrases import one_line
from shipgen.reporting.tables import table_text
from shipgen.systems import system_by_id


@click.command()
@click.argument("kind", required=False)
@click.option("--chassis", metavar="NAME", help="List only what fits this hull.")
@system_option("The game.")
def parts(kind: str | None, chassis: str | None, system_id: str) -> None:
    """List a game's parts, with their costs.

    KIND is one table, such as `weapons`, or the key that it fills in a build, such as `power_core`.
    """
    system = system_by_id(system_id)
    if chassis is not None:
        if system.hulls is None:
            raise CannotRunError(f"{system.title} has no kinds of hull, so leave out --chassis")
        chassis = look_up(chassis, system.hulls)
    tables = dict(system.parts(chassis))
    if kind is not None:
        aliases = {table.title: name for name, table in tables.items()} | _tables_by_key(system_id)
        kinds = Vocabulary(
            "kind of part", tables, aliases={alias: name for alias, name in aliases.items() if name in tables}
        )
        chosen = look_up(kind, kinds)
        tables = {chosen: tables[chosen]}
    for index, table in enumerate(tables.values()):
        click.echo("\n" * bool(index) + click.style(table.title, bold=True))
        click.echo(table_text(table, screen_width()) if table.rows else one_line(f"None for the {chassis}."))


def _tables_by_key(system_id: str) -> dict[str, str]:
    found = {}
    for key, schema in load_schema(system_id)["properties"].items():
        item = schema.get("items", schema)
        if table := item.get("properties", {}).get("name", item).get("x-table"):
            found[key] = table
    return found
