"""The game's tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from shipgen.loading.tables import read_data, read_rows
from shipgen.model.names import Vocabulary
from shipgen.model.phrases import number

_PACKAGE = "shipgen.systems.glog_astra"
CONSTANTS: Mapping[str, int] = read_data(_PACKAGE, "constants")


@dataclass(frozen=True)
class Module:
    name: str
    text: str = ""
    large: bool = False
    rare: bool = False
    damage: int = 0
    shield: int = 0
    hp: int = 0
    cargo: int = 0
    missiles: int = 0
    fighters: int = 0
    aliases: Sequence[str] = ()

    @property
    def slots(self) -> int:
        return CONSTANTS["large_slots"] if self.large else 1

    @property
    def rating(self) -> str:
        """What the book puts in brackets after its name."""
        carried = self.missiles or self.fighters
        ratings = {
            f"{carried}/{carried}": carried,
            f"d{self.damage}": self.damage,
            str(self.shield): self.shield,
            f"{self.hp:+} HP": self.hp,
        }
        return next((rating for rating, applies in ratings.items() if applies), "")

    def spellings(self) -> Iterator[str]:
        brackets = [self.rating, *([f"{self.rating}, L", "L"] if self.large else [])]
        for name in (self.name, *self.aliases):
            yield name
            yield from (f"{name} ({inside})" for inside in brackets if inside)


@dataclass(frozen=True)
class ShipClass:
    name: str
    hull_dice: int
    hp: int
    modules: Sequence[str]
    integral: Sequence[str] = ()
    takes_bays: bool = False
    nose: int = 52
    wings: int = 15
    engines: int = 2


@dataclass(frozen=True, eq=False)
class Book:
    """The classes and modules in force."""

    classes: Mapping[str, ShipClass]
    modules: Mapping[str, Module]

    @cached_property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        spellings = {spelling: module.name for module in self.modules.values() for spelling in module.spellings()}
        return {
            "classes": Vocabulary("class", self.classes, ["class"]),
            "modules": Vocabulary("module", self.modules, aliases=spellings),
        }

    def slots(self, ship_class: ShipClass) -> int:
        return sum(self.modules[name].slots for name in ship_class.modules)


@cache
def standard_book() -> Book:
    return Book(
        {row["name"]: ShipClass(**row) for row in read_rows(_PACKAGE, "classes")},
        {row["name"]: Module(**row) for row in read_rows(_PACKAGE, "modules")},
    )


def dogfight(section: str) -> dict[str, str]:
    constants = {name: number(value) for name, value in CONSTANTS.items()}
    return {term: text.format(**constants) for term, text in read_data(_PACKAGE, "dogfight")[section]}
