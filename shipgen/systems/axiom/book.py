"""The construction tables in force."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, TypeVar

from shipgen.loading.tables import read_data, read_rows
from shipgen.model.names import Vocabulary
from shipgen.systems.axiom.parts import (
    Armor,
    Chassis,
    Computer,
    Core,
    LifeSupport,
    Maneuverability,
    Module,
    Mounts,
    Named,
    Part,
    SensorRating,
    Sensors,
    Shield,
    Thrusters,
    Tier,
    Trait,
    Weapon,
)

PACKAGE = "shipgen.systems.axiom"
CONSTANTS: Mapping[str, int] = read_data(PACKAGE, "constants")
MANEUVERABILITY = tuple(Maneuverability(**row) for row in read_rows(PACKAGE, "maneuverability"))
SENSOR_RATINGS = tuple(SensorRating(**row) for row in read_rows(PACKAGE, "sensor_ratings"))

RowT = TypeVar("RowT", bound=Named)

# What one row of each table is called, and the words that a name may have or lack at its end.
NOUNS = {
    "chassis": ("chassis", "chassis hull class ship"),
    "tiers": ("budget tier", "grade spec tier budget"),
    "cores": ("power core", "power core"),
    "thrusters": ("thruster class", "thrusters thruster"),
    "life_support": ("life support class", "life support"),
    "armor": ("armor class", "armor plating hull"),
    "shields": ("shield", "shield shields array"),
    "sensors": ("sensor array", "sensor sensors array"),
    "computers": ("computer", "nav navigation computer"),
    "weapons": ("weapon", ""),
    "modules": ("bay module", ""),
    "traits": ("weapon trait", ""),
}


@dataclass(frozen=True)
class Slot:
    """A place on a ship for one subsystem."""

    key: str
    table: str
    required: bool = False

    @property
    def label(self) -> str:
        return self.key.replace("_", " ")


SLOTS = (
    Slot("power_core", "cores", required=True),
    Slot("secondary_core", "cores"),
    Slot("thrusters", "thrusters", required=True),
    Slot("life_support", "life_support", required=True),
    Slot("armor", "armor"),
    Slot("shields", "shields"),
    Slot("sensors", "sensors"),
    Slot("computer", "computers"),
)


@dataclass(frozen=True, eq=False)
class Book:
    tiers: Mapping[str, Tier]
    chassis: Mapping[str, Chassis]
    cores: Mapping[str, Core]
    thrusters: Mapping[str, Thrusters]
    life_support: Mapping[str, LifeSupport]
    armor: Mapping[str, Armor]
    shields: Mapping[str, Shield]
    sensors: Mapping[str, Sensors]
    computers: Mapping[str, Computer]
    weapons: Mapping[str, Weapon]
    modules: Mapping[str, Module]
    traits: Mapping[str, Trait]

    @cached_property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        return {table: Vocabulary(noun, getattr(self, table), [words]) for table, (noun, words) in NOUNS.items()}

    def table(self, name: str) -> Mapping[str, Part]:
        parts: Mapping[str, Part] = getattr(self, name)
        return parts

    def fitting(self, table: str, chassis: Chassis) -> list[Part]:
        return [part for part in self.table(table).values() if part.fits(chassis)]

    def degraded(self, table: str, part: Part) -> Part | None:
        """What the part works as once degraded: the row above it. None if it goes offline."""
        rows = list(self.table(table).values())
        return rows[index - 1] if (index := rows.index(part)) else None


@cache
def standard_book() -> Book:
    def table(name: str, make: Callable[..., RowT]) -> dict[str, RowT]:
        return {row["name"]: make(**row) for row in read_rows(PACKAGE, name)}

    def chassis(mounts: list[dict[str, Any]], **row: Any) -> Chassis:
        return Chassis(mounts=tuple(Mounts(**group) for group in mounts), **row)

    def weapon(**row: Any) -> Weapon:
        own = tuple(replace(traits[trait["name"]], **trait) for trait in row.pop("traits", ()))
        return Weapon(traits=own, **row)

    traits = table("traits", Trait)
    return Book(
        tiers=table("tiers", Tier),
        chassis=table("chassis", chassis),
        cores=table("cores", Core),
        thrusters=table("thrusters", Thrusters),
        life_support=table("life_support", LifeSupport),
        armor=table("armor", Armor),
        shields=table("shields", Shield),
        sensors=table("sensors", Sensors),
        computers=table("computers", Computer),
        weapons=table("weapons", weapon),
        modules=table("modules", Module),
        traits=traits,
    )
