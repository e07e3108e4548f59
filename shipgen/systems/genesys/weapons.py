"""A weapon, whether given as keys or as a line copied from a book."""

import re
from dataclasses import dataclass

from shipgen.model.fields import Fields
from shipgen.model.names import words
from shipgen.systems.genesys.book import RANGE_NAMES, RANGES

ARCS = ("Forward", "Starboard", "Aft", "Port")
_ARC_WORDS = {
    **dict.fromkeys(("forward", "fore", "front"), ("Forward",)),
    **dict.fromkeys(("aft", "rear"), ("Aft",)),
    "port": ("Port",),
    "starboard": ("Starboard",),
    "all": ARCS,
}
_BOOK_LINE = re.compile(r"(?P<name>.+) ?\((?P<terms>[^()]*\bdamage\b[^()]*)\)\.?", re.IGNORECASE)
_TERMS = {
    "arc": re.compile(r"(?:fir(?:e|ing) )?arcs?:? (.+)", re.IGNORECASE),
    "damage": re.compile(r"damage:? (\d{1,4}|[-–—])", re.IGNORECASE),
    "critical": re.compile(r"crit(?:ical)?:? (\d{1,4}|[-–—])", re.IGNORECASE),
    "range": re.compile(r"range:? \[?(\w+)\]?", re.IGNORECASE),
}
_COUNT_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@dataclass(frozen=True)
class Weapon:
    name: str
    count: int
    label: str
    arc: str
    damage: str
    critical: str
    range: str
    qualities: tuple[str, ...]
    entry: Fields

    @property
    def bears(self) -> set[str]:
        """Those of `ARCS` that its arc names."""
        said = words(re.sub(r"\W", " ", self.arc))
        if {"except", "but", "not"} & set(said):
            return set()
        return {arc for word in said for arc in _ARC_WORDS.get(word, ())}

    @property
    def dice(self) -> int:
        """The difficulty at its farthest range, or 0 if the table has none."""
        return max((step.dice for step in RANGES.values() if step.name in self.range), default=0)


def read_weapon(entry: Fields) -> Weapon:
    name, stated, qualities = _book_line(entry["name"])

    def value(key: str) -> str:
        given = entry.get(key, stated.get(key, ""))
        return ", ".join(given) if isinstance(given, list) else str(given)

    count = entry.get("count", 1)
    if stated and "count" not in entry:
        name, count = _counted(name)
    return Weapon(
        name=name,
        count=count,
        label=entry.get("label", ""),
        arc=value("arc"),
        damage=value("damage"),
        critical=value("critical"),
        range=RANGE_NAMES.match(value("range")) or value("range"),
        qualities=(*qualities, *entry.get("qualities", ())),
        entry=entry,
    )


def _book_line(text: str) -> tuple[str, dict[str, str], list[str]]:
    """The name, the stats in its brackets, and whatever else stands there."""
    whole = _BOOK_LINE.fullmatch(" ".join(text.split()))
    if whole is None:
        return text, {}, []
    stated: dict[str, str] = {}
    others = []
    for term in filter(None, map(str.strip, whole["terms"].split(";"))):
        found = {key: match[1] for key, form in _TERMS.items() if key not in stated and (match := form.fullmatch(term))}
        stated |= found
        others += [term] * (not found)
    return (whole["name"].strip(), stated, others) if stated else (text, {}, [])


def _counted(name: str) -> tuple[str, int]:
    """A book writes `Four mass cannons`. A number in digits may be a calibre, so it stays in the name."""
    first, _, rest = name.partition(" ")
    if rest and first.lower() in _COUNT_WORDS:
        return rest[0].upper() + rest[1:], _COUNT_WORDS.index(first.lower()) + 2
    return name, 1
