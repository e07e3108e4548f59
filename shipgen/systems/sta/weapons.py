"""A weapon as a build gives it."""

import re
from dataclasses import dataclass

from shipgen.loading.schema.spelling import bracketed_terms
from shipgen.model.fields import Fields
from shipgen.systems.sta.rulebook import CONSTANTS, WEAPON_TYPES, WeaponType
from shipgen.words.names import fold, words

# The terms in a line such as `Phaser Banks (Energy, Range Medium, 7▲, Versatile 2)`.
_TERMS = {
    "kind": re.compile(r"(energy|torpedo)", re.IGNORECASE),
    "range": re.compile(r"(?:range:? )?(close|medium|long|extreme)(?: range)?", re.IGNORECASE),
    # The Challenge Die's symbol pastes as one odd character.
    "damage": re.compile(r"(?:damage:? )?([0-9]{1,4}) ?(?:\[?CD\]?|dice|[^0-9 ])?(?: (?P<rest>.+))?", re.IGNORECASE),
}


@dataclass(frozen=True)
class Weapon:
    name: str
    count: int
    label: str
    kind: WeaponType | None
    torpedo: bool
    damage: int | None
    range: str
    qualities: tuple[str, ...]
    salvo: bool
    strength: int | None
    """The Strength of a tractor beam or a grappler."""
    text: str
    """Any rules of its own."""
    entry: Fields

    @property
    def difficulty(self) -> int:
        return attack_difficulty(self.torpedo)

    @property
    def harmless(self) -> bool:
        """Whether it is a tractor beam or a grappler without dice, which stat blocks list among the attacks."""
        holds = self.strength is not None or not {"tractor", "grappler"}.isdisjoint(words(self.name))
        return holds and not self.has_dice

    @property
    def has_dice(self) -> bool:
        """Whether the build says enough to give it dice."""
        return self.kind is not None or self.damage is not None


def attack_difficulty(torpedo: bool) -> int:
    return CONSTANTS["torpedo_difficulty" if torpedo else "energy_difficulty"]


def read_weapon(entry: Fields) -> Weapon:
    name, stated, qualities = bracketed_terms(entry["name"], _TERMS, ",;")
    torpedo = "torpedo" in fold(name + stated.get("kind", ""))
    kind = WEAPON_TYPES.get(entry.get("type"))
    if kind:
        torpedo = kind.torpedo
    if kind is None or kind.dice is None:
        kind = _type_in(name, torpedo)
    stated_damage = int(stated["damage"]) if "damage" in stated else None
    return Weapon(
        name=name,
        count=entry.get("count", 1),
        label=entry.get("label", ""),
        kind=kind,
        torpedo=torpedo,
        damage=entry.get("damage", stated_damage),
        range=entry.get("range", stated.get("range", "")),
        qualities=(*qualities, *entry.get("qualities", ())),
        salvo=entry.get("salvo", torpedo and "salvo" in words(name)),
        strength=entry.get("strength"),
        text=entry.get("text", ""),
        entry=entry,
    )


def weapon_as_keys(entry: Fields) -> dict[str, object]:
    """Returns a weapon's entry with all that the brackets in its name state given as keys."""
    weapon = read_weapon(entry)
    name, stated, _ = bracketed_terms(entry["name"], _TERMS, ",;")
    if fold(stated.get("kind", "")) == "torpedo" and "torpedo" not in fold(name):
        # No key says only that a weapon is a torpedo.
        name += " (Torpedo)"
    keys = {**entry, "name": name, "range": weapon.range, "damage": weapon.damage, "qualities": list(weapon.qualities)}
    return {key: value for key, value in keys.items() if value not in (None, "", [])}


def _type_in(name: str, torpedo: bool) -> WeaponType | None:
    """Finds the one type that a name states. `Phaser banks` states one; `Quantum beam` and `Cannon array` do not."""
    singular_words = {word.removesuffix("s") for word in words(name)}
    kinds = [
        kind
        for kind in WEAPON_TYPES.values()
        if kind.dice is not None and kind.name in singular_words and kind.torpedo == torpedo
    ]
    return kinds[0] if len(kinds) == 1 else None
