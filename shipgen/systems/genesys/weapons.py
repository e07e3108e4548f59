"""A weapon, whether given as keys or as a line copied from a stat block."""

import re
from dataclasses import dataclass

from shipgen.loading.schema.spelling import bracketed_terms
from shipgen.model.fields import Fields
from shipgen.systems.genesys.rulebook import RANGE_NAMES, RANGES
from shipgen.words.names import words

ARCS = ("Forward", "Starboard", "Aft", "Port")
_ARC_WORDS = {
    **dict.fromkeys(("forward", "fore", "front"), ("Forward",)),
    **dict.fromkeys(("aft", "rear"), ("Aft",)),
    "port": ("Port",),
    "starboard": ("Starboard",),
    "all": ARCS,
}
# The terms in a line such as `Twin laser (Fire Arc Forward; Damage 4; Critical 3; Range [Medium]; Linked 1)`.
_TERMS = {
    "arc": re.compile(r"(?:fir(?:e|ing) )?arcs?:? (.+)", re.IGNORECASE),
    "damage": re.compile(r"damage:? (\d{1,4}|[-–—])", re.IGNORECASE),
    "critical": re.compile(r"crit(?:ical)?:? (\d{1,4}|[-–—])", re.IGNORECASE),
    "range": re.compile(r"range:? \[?(\w+)\]?", re.IGNORECASE),
}
_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SPELT = (*_UNITS, *_TEENS, *(f"{tens}-{unit}".strip("-") for tens in _TENS for unit in ("", *_UNITS)))
_NUMBERS = {word: number for number, word in enumerate(_SPELT, 1)}


@dataclass(frozen=True)
class Weapon:
    name: str
    count: int
    battery: int
    """How many of them fire together."""
    label: str
    arc: str
    damage: str
    critical: str
    range: str
    qualities: tuple[str, ...]
    entry: Fields

    @property
    def arcs_covered(self) -> set[str]:
        """The `ARCS` that its arc names. An arc with an exception, such as `All but aft`, gives none."""
        arc_words = words(re.sub(r"\W", " ", self.arc))
        if {"except", "but", "not"} & set(arc_words):
            return set()
        return {arc for word in arc_words for arc in _ARC_WORDS.get(word, ())}

    @property
    def dice(self) -> int:
        """The difficulty at its farthest range, or 0 if the table has none."""
        return max((step.dice for step in RANGES.values() if step.name in self.range), default=0)


def read_weapon(entry: Fields) -> Weapon:
    name, stated, qualities = bracketed_terms(entry["name"], _TERMS, ";")

    def value(key: str) -> str:
        given = entry.get(key, stated.get(key, ""))
        return ", ".join(given) if isinstance(given, list) else str(given)

    if "count" in entry:
        count = battery = entry["count"]
    else:
        name, count, battery = _split_count(name)
    return Weapon(
        name=name,
        count=count,
        battery=battery,
        label=entry.get("label", ""),
        arc=value("arc"),
        damage=value("damage"),
        critical=value("critical"),
        range=RANGE_NAMES.match(value("range")) or value("range"),
        qualities=(*qualities, *entry.get("qualities", ())),
        entry=entry,
    )


def weapon_as_keys(entry: Fields) -> dict[str, object]:
    """Returns a weapon's entry with all that its name states given as keys."""
    weapon = read_weapon(entry)
    _, stated, _ = bracketed_terms(entry["name"], _TERMS, ";")
    keys: dict[str, object] = {"name": weapon.name}
    for key in stated:
        text = getattr(weapon, key)
        keys[key] = int(text) if text.isdecimal() else text
    keys.update({key: value for key, value in entry.items() if key != "name"})
    if weapon.qualities:
        keys["qualities"] = list(weapon.qualities)
    if weapon.count > 1:
        keys["count"] = weapon.count
    return keys


def _split_count(name: str) -> tuple[str, int, int]:
    """Splits a count in words from a weapon's name, and returns the name, the count and the battery.

    `Four mass cannons` is 4 of `Mass cannons`. A name with a second number, such as `Ten port and ten starboard
    lasers`, stays whole and counts as one entry, with a battery of 10.
    """
    first, _, rest = name.partition(" ")
    count = _NUMBERS.get(first.lower(), 1)
    if count == 1 or not rest or any(word in _NUMBERS for word in rest.lower().split()):
        return name, 1, count
    return rest[0].upper() + rest[1:], count, count
