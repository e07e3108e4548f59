"""Writes the odds of a fight as terminal text and as JSON."""

import json
from dataclasses import asdict

from click import style

from shipgen.document.blocks import Table
from shipgen.model.odds import BestVolley, Matchup
from shipgen.reporting.odds_words import attack_tables, fight_length, outcomes, volley_line
from shipgen.reporting.tables import labelled_text, table_text
from shipgen.words.phrases import one_line

_WIDEST_PROSE = 110


def odds_json(matchup: Matchup) -> str:
    return json.dumps(asdict(matchup), indent=2)


def odds_text(matchup: Matchup, width: int) -> str:
    fight = matchup.fight
    attacks = [_attacks_text(table, volleys, width) for table, volleys in attack_tables(matchup)]
    heading = style(f"{fight.fights:,} simulated fights", bold=True) + f" (seed {fight.seed}; margins are at 95%)"
    results = labelled_text([*outcomes(fight), ("Length", fight_length(fight))], width)
    assumptions = labelled_text([("Tactic", fight.tactic), ("Left out", fight.left_out)], min(width, _WIDEST_PROSE))
    return "\n\n".join([*attacks, f"{heading}\n{results}", assumptions])


def _attacks_text(table: Table, volleys: list[BestVolley], width: int) -> str:
    title = style(one_line(table.title), bold=True)
    if not table.rows:
        return f"{title}\nUnarmed."
    volley_lines = [one_line(volley_line(volley)) for volley in volleys]
    return "\n".join([title, table_text(table, width), *volley_lines])
