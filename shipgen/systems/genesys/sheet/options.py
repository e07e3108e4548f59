"""The actions and maneuvers that are open to this ship, with its own dice."""

from collections.abc import Iterable

from shipgen.document.blocks import Column, Row, Table, two_columns
from shipgen.document.text import Text, joined, soft, strong
from shipgen.systems.genesys.dice import with_symbols
from shipgen.systems.genesys.rulebook import ACTIONS, MANEUVERS, Option
from shipgen.systems.genesys.ship import Ship
from shipgen.systems.genesys.wording import placeholders_for, speeds_for


def options(ship: Ship) -> Row:
    actions = ACTIONS.values()
    return two_columns(
        _table(ship, MANEUVERS.values(), "Maneuvers"),
        _table(ship, (action for action in actions if action.pilot), "Pilot's actions"),
        _table(ship, (action for action in actions if action.weapons), "Gunners' actions"),
        _table(ship, (action for action in actions if not action.pilot and not action.weapons), "Anyone's actions"),
    )


def _table(ship: Ship, choices: Iterable[Option], title: str) -> Table | None:
    rows = tuple((_entry(ship, option),) for option in choices if not ship.lacks(option))
    return Table((Column(flexible=True),), rows, title=title) if rows else None


def _entry(ship: Ship, option: Option) -> Text:
    placeholders = placeholders_for(ship)
    needs = []
    if option.pilot and not option.check:
        needs.append("pilot")
    if speeds := speeds_for(option, ship.speed):
        needs.append(speeds)
    heading = joined([strong(option.name), soft(", ".join(needs)), with_symbols(option.check, placeholders)], "  ")
    return heading, "\n" if option.check else "  ", with_symbols(option.brief or option.text, placeholders)
