"""The game's tables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from shipgen.loading.homebrew import overlay, shown
from shipgen.loading.tables import read_data, read_rows
from shipgen.model.diagnostics import Diagnostic
from shipgen.model.fields import Fields
from shipgen.words.names import Vocabulary

PACKAGE = "shipgen.systems.sta"
DEPARTMENTS = ("command", "conn", "engineering", "security", "science", "medicine")
# The stats that talents and modifiers add to.
DERIVED = ("shields", "resistance", "power", "crew_support")


@dataclass(frozen=True)
class System:
    """One of a ship's six, and the D20 rolls that hit it."""

    key: str
    low: int
    high: int


@dataclass(frozen=True)
class Crew:
    name: str
    attribute: int
    discipline: int

    @property
    def target(self) -> int:
        return self.attribute + self.discipline


@dataclass(frozen=True)
class WeaponType:
    name: str
    dice: int
    torpedo: bool = False


@dataclass(frozen=True)
class Talent:
    name: str
    text: str = ""
    shields: int = 0
    resistance: int = 0
    power: int = 0
    crew_support: int = 0
    homebrew: bool = False
    hidden: bool = False

    @property
    def bonuses(self) -> dict[str, int]:
        return {stat: bonus for stat in DERIVED if (bonus := getattr(self, stat))}


CONSTANTS: Mapping[str, int] = read_data(PACKAGE, "constants")
USUAL: Mapping[str, list[int]] = read_data(PACKAGE, "usual")
SYSTEMS = tuple(System(**row) for row in read_rows(PACKAGE, "systems"))
CREWS = {row["name"]: Crew(**row) for row in read_rows(PACKAGE, "crews")}
WEAPON_TYPES = {row["name"]: WeaponType(**row) for row in read_rows(PACKAGE, "weapons")}
EFFECTS: Mapping[str, str] = {row["name"]: row["text"].format(**CONSTANTS) for row in read_rows(PACKAGE, "states")}


@dataclass(frozen=True, eq=False)
class Rulebook:
    """The talents in force."""

    talents: Mapping[str, Talent]
    shown: Mapping[str, Talent]
    """As players may see them."""

    @cached_property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        return {
            "talents": Vocabulary("talent", self.talents, secret=self.talents.keys() - self.shown.keys()),
            "weapons": Vocabulary("weapon type", WEAPON_TYPES, ["torpedo torpedoes"]),
        }

    def talent(self, typed: str) -> Talent | None:
        name = self.vocabularies["talents"].match(typed)
        return self.talents[name] if name else None


def book_with(homebrew: Iterable[Fields] = ()) -> tuple[Rulebook, list[Diagnostic]]:
    standard = read_rows(PACKAGE, "talents")
    rows, faults = overlay(standard, homebrew, partial(Vocabulary, "talent"))
    every, public = ({row["name"]: Talent(**row) for row in some} for some in (rows, shown(rows, standard)))
    return Rulebook(every, public), faults
