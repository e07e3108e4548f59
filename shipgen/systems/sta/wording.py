"""Phrases that the stats, the sheet and the card share."""

from shipgen.systems.sta.rulebook import CONSTANTS, Talent
from shipgen.systems.sta.ship import Ship, Sum
from shipgen.systems.sta.weapons import Weapon
from shipgen.words.phrases import number, signed

# How a starship's derived stats are worked out.
FORMULAS = {"shields": "Structure + Security", "resistance": "Scale", "power": "Engines", "crew_support": "Scale"}


def titled(key: str) -> str:
    return key.replace("_", " ").title()


def working(value: Sum) -> str:
    """Writes out a sum's terms, as in `8 Structure + 3 Security − 1 modifier`."""
    terms: list[str] = []
    for amount, source in value.terms:
        if terms:
            operator = "−" if amount < 0 else "+"
            terms.append(f"{operator} {abs(amount)} {source}")
        else:
            terms.append(f"{number(amount)} {source}")
    text = " ".join(terms)
    return f"{text}, held at 0" if value.raw < 0 else text


def bonuses(talent: Talent) -> str:
    return ", ".join(f"{signed(bonus)} {titled(stat)}" for stat, bonus in talent.bonuses.items())


def gives(talent: Talent) -> str:
    """Returns a talent's bonuses and then its text."""
    return ". ".join(filter(None, [bonuses(talent), talent.text]))


def effects_of(weapon: Weapon) -> str:
    """Returns a weapon's Strength, its qualities and the price of its salvo, in one line."""
    strength = [] if weapon.strength is None else [f"Strength {weapon.strength}"]
    parts = [", ".join([*strength, *weapon.qualities])]
    if weapon.salvo:
        parts.append(f"a salvo, for {CONSTANTS['salvo_threat']} Threat")
    return " · ".join(filter(None, parts))


def talent_title(talent: Talent) -> str:
    return f"{talent.ranked_name} ({talent.remark})" if talent.remark else talent.ranked_name


def kind_of_ship(ship: Ship) -> str:
    kind = "small craft" if ship.small_craft else "starship"
    return f"NPC {kind}" if ship.crew else kind
