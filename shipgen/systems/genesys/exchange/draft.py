"""What both readers gather about a vehicle, and how it becomes a build."""

from dataclasses import dataclass, field

from shipgen.model.exchange import ImportedShip

# In the order in which a build has them.
_KEYS = (
    *("name", "silhouette", "speed", "handling", "defense", "armor", "hull_trauma", "system_strain"),
    *("control_skill", "complement", "passengers", "consumables", "encumbrance", "ftl", "price", "rarity"),
    *("weapons", "abilities", "tags", "description", "notes", "gm_notes"),
)


class UnreadableError(Exception):
    """One vehicle cannot be read without guessing. The message says why, in whole sentences."""


@dataclass
class Draft:
    """A vehicle that is being read. `description`, `notes` and `gm_notes` are lists of paragraphs."""

    values: dict[str, object] = field(default_factory=dict)
    weapons: list[dict[str, object]] = field(default_factory=list)
    abilities: list[dict[str, str] | str] = field(default_factory=list)
    description: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    gm_notes: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def add_ability(self, name: str, text: str) -> None:
        self.abilities.append({"name": name, "text": text} if name and text else name or text)

    def finished(self) -> ImportedShip:
        prose = {"description": self.description, "notes": self.notes, "gm_notes": self.gm_notes}
        given = {**self.values, "weapons": self.weapons, "abilities": self.abilities}
        given.update({key: "\n\n".join(filter(None, paragraphs)) for key, paragraphs in prose.items()})
        build = without_blanks({key: given.get(key) for key in _KEYS})
        return ImportedShip(build, tuple(dict.fromkeys(self.left_out)))


def without_blanks(keys: dict[str, object]) -> dict[str, object]:
    """Returns the keys that have a value. A 0 is a value."""
    return {key: value for key, value in keys.items() if value not in (None, "", [])}
