"""Phrases that the stats, the sheet and the card share."""

from shipgen.systems.sta.rulebook import Talent
from shipgen.systems.sta.ship import Ship, Sum
from shipgen.words.phrases import number, signed


def titled(key: str) -> str:
    return key.replace("_", " ").title()


def working(value: Sum) -> str:
    """`8 Structure + 3 Security − 1 modifier`"""
    terms = (
        f"{'−' if amount < 0 else '+'} {abs(amount)} {source}" if index else f"{number(amount)} {source}"
        for index, (amount, source) in enumerate(value.terms)
    )
    return " ".join(terms) + ", held at 0" * (value.raw < 0)


def bonuses(talent: Talent) -> str:
    return ", ".join(f"{signed(bonus)} {titled(stat)}" for stat, bonus in talent.bonuses.items())


def kind_of_ship(ship: Ship) -> str:
    return "NPC " * bool(ship.crew) + ("small craft" if ship.small_craft else "starship")
