"""A weapon, whether given as keys or as a line copied from a stat block."""

from dataclasses import dataclass

from shipgen.loading.schema.free_counts import listed_counts, split_free_count, split_spelt_count
from shipgen.model.fields import Fields
from shipgen.systems.genesys.arcs import arcs_named, is_no_arc
from shipgen.systems.genesys.book_line import joined_sentences, read_book_line
from shipgen.systems.genesys.rulebook import MELEE_SKILLS, RANGE_NAMES, RANGES
from shipgen.words.names import fold

USUAL_SKILL = "Gunnery"
# The schema's limit for a `count` key.
_MOST_IN_A_NAME = 999


@dataclass(frozen=True)
class Weapon:
    name: str
    count: int
    battery: int
    """How many of them fire together."""
    label: str
    arc: str
    skill: str
    """The skill that the build names, if it names one."""
    damage: str
    critical: str
    range: str
    qualities: tuple[str, ...]
    rules: str
    entry: Fields

    @property
    def arcs_covered(self) -> frozenset[str]:
        return arcs_named(self.arc)

    @property
    def has_arc(self) -> bool:
        return not is_no_arc(self.arc)

    @property
    def has_unknown_arc(self) -> bool:
        return self.has_arc and not self.arcs_covered

    @property
    def dice(self) -> int:
        """The difficulty at its farthest range. It is 0 if the table has none, and in melee, which ignores range."""
        if fold(self.skill).startswith(tuple(map(fold, MELEE_SKILLS))):
            return 0
        return max((step.dice for step in RANGES.values() if step.name in self.range), default=0)


def read_weapon(entry: Fields) -> Weapon:
    line = read_book_line(entry["name"])

    def value(key: str) -> str:
        given = entry.get(key, line.stats.get(key, ""))
        return ", ".join(given) if isinstance(given, list) else str(given)

    if "count" in entry:
        name, count, battery = line.name, entry["count"], entry["count"]
    else:
        name, count = _split_count(line.name)
        # A name that lists several counts stays whole, and the largest of them fires together.
        battery = max(listed_counts(name), default=count)
    return Weapon(
        name=name,
        count=count,
        battery=battery,
        label=entry.get("label", ""),
        arc=value("arc"),
        skill=value("skill"),
        damage=value("damage"),
        critical=value("critical"),
        range=RANGE_NAMES.match(value("range")) or value("range"),
        qualities=(*line.qualities, *entry.get("qualities", ())),
        rules=joined_sentences(line.rules, entry.get("rules", "")),
        entry=entry,
    )


def weapon_as_keys(entry: Fields) -> dict[str, object]:
    """Returns a weapon's entry with all that its name states given as keys."""
    weapon = read_weapon(entry)
    keys: dict[str, object] = {"name": weapon.name}
    for key in read_book_line(entry["name"]).stats:
        text = getattr(weapon, key)
        keys[key] = int(text) if text.isdecimal() else text
    keys.update({key: value for key, value in entry.items() if key != "name"})
    if weapon.qualities:
        keys["qualities"] = list(weapon.qualities)
    if weapon.rules:
        keys["rules"] = weapon.rules
    if weapon.count > 1:
        keys["count"] = weapon.count
    return keys


def _split_count(name: str) -> tuple[str, int]:
    """Splits the count from a name that stood before a line's stats, or whose count is spelt out."""
    counted = split_free_count(name) or split_spelt_count(name)
    if counted and 1 <= counted.quantity <= _MOST_IN_A_NAME:
        return counted
    return name, 1
