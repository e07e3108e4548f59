import click

from shipgen.cli.common import look_up, screen_width
from shipgen.document.blocks import Column, Table
from shipgen.errors import CannotRunError
from shipgen.loading.rules import COMMON_RULES
from shipgen.reporting.tables import table_text
from shipgen.systems import SYSTEM_IDS, all_systems
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import with_article


@click.command()
@click.argument("rule", required=False)
def explain(rule: str | None) -> None:
    """Say what a rule means. Without RULE, list them all."""
    books = {"Every system": COMMON_RULES}
    books |= {system.title: tuple(check.rule for check in system.checks) for system in all_systems()}
    if rule is None:
        columns = (Column(), Column(), Column(flexible=True))
        for index, (title, rules) in enumerate(books.items()):
            click.echo("\n" * bool(index) + click.style(title, bold=True))
            click.echo(
                table_text(
                    Table(columns, tuple((one.name, one.severity, one.summary) for one in rules)),
                    screen_width(),
                )
            )
        return
    for system in all_systems():
        for table, names in system.vocabularies.items():
            if (part := names.match(rule)) and table in system.parts(None):
                command = f"shipgen parts {table}" + f" --system {system.id}" * (system.id != SYSTEM_IDS[0])
                raise CannotRunError(f"{part} is {with_article(names.noun)}, not a rule. `{command}` says what it does")
    name = look_up(rule, Vocabulary("rule", dict.fromkeys(one.name for rules in books.values() for one in rules)))
    pages = (
        f"{click.style(name, bold=True)} ({one.severity}, {title})\n\n{one.manual}"
        for title, rules in books.items()
        for one in rules
        if one.name == name
    )
    click.echo("\n\n".join(pages))
