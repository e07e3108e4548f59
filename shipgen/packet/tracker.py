"""The one page that a GM runs the fight from."""

from typing import Any

from shipgen.compiler.encounter import Encounter, Member
from shipgen.document.blocks import Column, Drawing, Prose, Row, Stack, Table, full_width, terms
from shipgen.document.text import Blank, Text, TickBoxes, joined, soft, strong
from shipgen.model.odds import Fight, Matchup
from shipgen.model.system import GameSystem
from shipgen.packet.chart import odds_chart
from shipgen.reporting.odds_words import length, outcomes
from shipgen.words.phrases import shortened

_TURNS = 12
_LONGEST_NAME = 28


def tracker(encounter: Encounter, system: GameSystem[Any], odds: Matchup | None) -> list[Row]:
    turns = joined((TickBoxes(1, str(turn), large=True) for turn in range(1, _TURNS + 1)), "  ")
    sides = {"Party": encounter.party, "Opposition": encounter.opposition}
    notes = tuple(paragraph for paragraph in encounter.gm_notes.split("\n\n") if paragraph.strip())
    return [
        full_width(Prose(((strong("Turn  "), turns),))),
        *(full_width(_side(title, members, system)) for title, members in sides.items() if members),
        *(_odds(odds.fight) if odds else []),
        *([full_width(Prose(notes, title="Notes"), side="last")] if notes else []),
    ]


def _side(title: str, members: tuple[Member, ...], system: GameSystem[Any]) -> Table:
    rows: list[tuple[Text, ...]] = []
    for member in members:
        brief = system.brief(member.compiled.ship)
        pools = [cell for size in brief.pools.values() for cell in (size, Blank(4))]
        rows += [(strong(_short(name)), Blank(2), *brief.facts.values(), *pools, "") for name in member.callsigns]
    facts = (Column(label, "center") for label in brief.facts)
    pools_headings = (column for label in brief.pools for column in (Column(label, "right"), Column("now")))
    columns = (
        Column("Ship"),
        Column("Order"),
        *facts,
        *pools_headings,
        Column("Target and effects", flexible=True),
    )
    return Table(columns, tuple(rows), title=title, writable=True)


def _short(callsign: str) -> str:
    """Its number stays."""
    return callsign if len(callsign) <= _LONGEST_NAME else shortened(callsign, _LONGEST_NAME - 3) + callsign[-3:]


def _odds(fight: Fight) -> list[Row]:
    named = zip(("Party", "Opposition", "Stalemate"), (text for _, text in outcomes(fight)), strict=True)
    note = f"{fight.fights:,} simulated fights; margins are at 95%"
    results = terms([*named, ("Length", length(fight))], "Results", note)
    assumptions = Prose(((strong("Tactic  "), soft(fight.tactic)), (strong("Left out  "), soft(fight.left_out))))
    return [Row((Stack((Drawing(odds_chart(fight), title="The odds"),)), Stack((results,)))), full_width(assumptions)]
