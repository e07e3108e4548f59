"""The actions and maneuvers that are open to this ship, with its own dice."""

from collections.abc import Iterable

from shipgen.document.blocks import Column, Row, Table, two_columns
from shipgen.document.text import Text, joined, soft, strong
from shipgen.systems.genesys.dice import with_symbols
from shipgen.systems.genesys.rulebook import ACTIONS, MANEUVERS, Option
from shipgen.systems.genesys.ship import Ship
from shipgen.systems.genesys.wording import blanks_of, speeds_for


def options(ship: Ship) -> Row:
    actions = ACTIONS.values()
    return two_columns(
        _table(ship, MANEUVERS.values(), "Maneuvers"),
        _table(ship, (one for one in actions if one.pilot), "Pilot's actions"),
        _table(ship, (one for one in actions if one.weapons), "Gunners' actions"),
        _table(ship, (one for one in actions if not one.pilot and not one.weapons), "Anyone's actions"),
    )


def _table(ship: Ship, choices: Iterable[Option], title: str) -> Table | None:
    rows = tuple((_entry(ship, option),) for option in choices if not ship.lacks(option))
    return Table((Column(flexible=True),), rows, title=title) if rows else None


def _entry(ship: Ship, option: Option) -> Text:
    words = blanks_of(ship)
    needs = ", ".join(filter(None, ["pilot" * (option.pilot and not option.check), speeds_for(option, ship.speed)]))
    heading = joined([strong(option.name), soft(needs), with_symbols(option.check, words)], "  ")
    return heading, "\n" if option.check else "  ", with_symbols(option.brief or option.text, words)
