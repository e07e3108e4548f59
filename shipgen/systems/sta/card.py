"""The quick-reference card: a fight in the order it is played, then the tables."""

from dataclasses import replace

from shipgen.document.blocks import Column, Prose, Row, Sheet, Stack, Table, full_width, terms
from shipgen.document.text import soft, strong
from shipgen.loading.tables import read_data
from shipgen.systems.sta import reference
from shipgen.systems.sta.rulebook import CONSTANTS, EFFECTS, PACKAGE, SYSTEMS, Rulebook
from shipgen.systems.sta.wording import FORMULAS, titled
from shipgen.words.phrases import interval

_CREDIT = (
    "† From fan implementations of the game, not from its rulebook.    ‡ Our reading, where the rulebook is unclear."
)


def card(rulebook: Rulebook) -> Sheet:
    rows = (
        _beside(_section("turn"), _section("attack")),
        _beside(_section("damage"), terms(EFFECTS.items(), "Breaches", "counted for each system")),
        full_width(_system_hit(), side="front"),
        _beside(_section("repair"), _section("power")),
        Row(
            (
                Stack((_from_fans(reference.breaches()), reference.crews(), _from_fans(reference.talents(rulebook)))),
                Stack((_from_fans(reference.weapon_dice()), _derived_stats())),
            )
        ),
        full_width(Prose((soft(_CREDIT),))),
    )
    return Sheet("Star Trek Adventures ship combat", "Quick reference, first edition", rows)


def _beside(left: Table, right: Table) -> Row:
    return Row((Stack((left,)), Stack((right,))), "front")


def _section(name: str) -> Table:
    section = read_data(PACKAGE, "card")[name]
    rows = ((term, text.format(**CONSTANTS)) for term, text in section["rows"])
    return terms(rows, section["title"], section.get("note", ""))


def _from_fans(table: Table) -> Table:
    """Marks the table's title with the dagger that `_CREDIT` explains."""
    return replace(table, title=f"{table.title}†")


def _system_hit() -> Table:
    columns = tuple(Column(titled(system.key), "center") for system in SYSTEMS)
    rolls = tuple(strong(interval(system.low, system.high)) for system in SYSTEMS)
    return Table(columns, (rolls,), title="System hit†", note="roll a D20")


def _derived_stats() -> Table:
    rows = (
        *((titled(stat), formula) for stat, formula in FORMULAS.items()),
        ("Small craft†", "Half Shields (round down) and half Power (round up), before talents. No Crew Support."),
    )
    return terms(rows, "A ship's numbers")
