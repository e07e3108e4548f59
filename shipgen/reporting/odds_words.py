"""The odds in words, the same in a terminal and on paper."""

from collections.abc import Iterator

from shipgen.document.blocks import Column, Table
from shipgen.document.text import Text, soft, strong
from shipgen.model.odds import Attack, BestVolley, Fight, Matchup
from shipgen.words.phrases import counted, interval, listed, percent, shortened, times

_COLUMNS = (
    Column("Weapon"),
    Column("Damage", "center"),
    Column("Critical", "center"),
    Column("Hits", "center"),
    Column("Mean", "center"),
    Column("Roll"),
    Column("Notes", flexible=True),
)


def attack_tables(matchup: Matchup) -> Iterator[tuple[Table, list[BestVolley]]]:
    """For each ship against each on the other side."""
    for pair in dict.fromkeys(map(_pair, matchup.volleys)):
        rows = tuple(dict.fromkeys(_row(attack) for attack in matchup.attacks if _pair(attack) == pair))
        table = Table(_COLUMNS, rows, title=f"{pair[1]} against {pair[2]}")
        yield table.without_empty_columns() if rows else table, [one for one in matchup.volleys if _pair(one) == pair]


def volley_line(volley: BestVolley) -> str:
    heading = "With spare bays off" if volley.bays_off else "Best volley"
    if not volley.weapons:
        why = (
            f"nothing that it can fire on {volley.pu_free} PU does any harm" if volley.pu_free > 0 else "no PU is free"
        )
        return f"{heading}: {why}."
    fired = listed(name if count == 1 else f"{name} ({count} shots)" for name, count in volley.weapons.items())
    cost = f"{volley.pu} of {volley.pu_free} PU, {counted(volley.gunners, 'gunner')}"
    return f"{heading}: {volley.expected_damage:.1f} damage on average, from {fired} ({cost})."


def outcomes(fight: Fight) -> Iterator[tuple[str, str]]:
    for side in fight.sides:
        hull = f", with {percent(side.hull_left)} of its hull left" if side.hull_left is not None else ""
        yield shortened(side.name), f"wins {side.win_chance:.1%} ± {side.margin:.1%}{hull}"
    yield "Stalemate", f"{fight.stalemate_chance:.1%}"


def length(fight: Fight) -> str:
    if fight.median_turns is None or fight.usual_turns is None:
        return "no fight was decided"
    return f"{counted(fight.median_turns, 'Turn')}; eight in ten take {interval(*fight.usual_turns)}"


def _pair(row: Attack | BestVolley) -> tuple[int, str, str]:
    return row.side, row.attacker, row.target


def _row(attack: Attack) -> tuple[Text, ...]:
    return (
        strong(times(attack.count, attack.weapon)),
        strong(attack.damage),
        "yes" if attack.critical else soft("no"),
        percent(attack.hit_chance),
        f"{attack.expected_damage:.1f}",
        attack.roll,
        soft("; ".join(attack.notes)),
    )
