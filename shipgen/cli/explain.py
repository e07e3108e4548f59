"""`shipgen explain` lists the rules, or says what one means."""

from collections.abc import Mapping, Sequence

import click

from shipgen.cli.shared.names import look_up
from shipgen.cli.shared.output import screen_width
from shipgen.document.blocks import Column, Table
from shipgen.errors import CannotRunError
from shipgen.loading.rules import COMMON_RULES
from shipgen.model.diagnostics import Rule
from shipgen.reporting.tables import table_text
from shipgen.systems import SYSTEM_IDS, all_systems
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import with_article


@click.command()
@click.argument("typed", metavar="[RULE]", required=False)
def explain(typed: str | None) -> None:
    """Say what a rule means. Without RULE, list them all."""
    rules_by_heading: dict[str, Sequence[Rule]] = {"Every system": COMMON_RULES}
    for system in all_systems():
        rules_by_heading[system.title] = [check.rule for check in system.checks]
    if typed is None:
        _list_rules(rules_by_heading)
    else:
        _refuse_a_part_name(typed)
        _explain_rule(typed, rules_by_heading)


def _list_rules(rules_by_heading: Mapping[str, Sequence[Rule]]) -> None:
    columns = (Column(), Column(), Column(flexible=True))
    sections = []
    for heading, rules in rules_by_heading.items():
        table = Table(columns, tuple((rule.name, rule.severity, rule.summary) for rule in rules))
        sections.append(f"{click.style(heading, bold=True)}\n{table_text(table, screen_width())}")
    click.echo("\n\n".join(sections))


def _refuse_a_part_name(typed: str) -> None:
    """Stops the command if a part was named in place of a rule, and says which command describes the part."""
    for system in all_systems():
        for table, vocabulary in system.vocabularies.items():
            part = vocabulary.match(typed)
            if part in vocabulary.offered and table in system.parts(None):
                command = f"shipgen parts {table}"
                if system.id != SYSTEM_IDS[0]:
                    command += f" --system {system.id}"
                kind = with_article(vocabulary.noun)
                raise CannotRunError(f"{part} is {kind}, not a rule. `{command}` says what it does")


def _explain_rule(typed: str, rules_by_heading: Mapping[str, Sequence[Rule]]) -> None:
    """Prints the manual page of each rule with this name, since several systems may have one."""
    names = dict.fromkeys(rule.name for rules in rules_by_heading.values() for rule in rules)
    name = look_up(typed, Vocabulary("rule", names))
    pages = [
        f"{click.style(name, bold=True)} ({rule.severity}, {heading})\n\n{rule.manual}"
        for heading, rules in rules_by_heading.items()
        for rule in rules
        if rule.name == name
    ]
    click.echo("\n\n".join(pages))
