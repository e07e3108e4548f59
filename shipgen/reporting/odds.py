"""The odds of a fight as terminal text and JSON."""

import json
from dataclasses import asdict

from click import style

from shipgen.document.blocks import Column, Table
from shipgen.model.odds import Matchup
from shipgen.reporting.odds_words import attack_tables, length, outcomes, volley_line
from shipgen.reporting.tables import table_text
from shipgen.words.phrases import one_line


def odds_json(matchup: Matchup) -> str:
    return json.dumps(asdict(matchup), indent=2)


def odds_text(matchup: Matchup, width: int) -> str:
    parts = []
    for table, volleys in attack_tables(matchup):
        weapons = table_text(table, width) if table.rows else "Unarmed."
        lines = [one_line(volley_line(volley)) for volley in volleys if table.rows]
        parts.append("\n".join([style(one_line(table.title), bold=True), weapons, *lines]))
    fight = matchup.fight
    rows = (*outcomes(fight), ("Length", length(fight)))
    heading = style(f"{fight.fights:,} simulated fights", bold=True) + f" (seed {fight.seed}; margins are at 95%)"
    assumptions = Table((Column(), Column(flexible=True)), (("Tactic", fight.tactic), ("Left out", fight.left_out)))
    results = table_text(Table((Column(), Column(flexible=True)), rows), width)
    return "\n\n".join([*parts, f"{heading}\n{results}", table_text(assumptions, min(width, 110))])
