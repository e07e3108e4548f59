"""The construction tables in force."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from math import inf
from typing import Any, TypeVar

from shipgen.loading.tables import read_data, read_rows
from shipgen.systems.axiom.tables.house_rules import HouseRules
from shipgen.systems.axiom.tables.parts import (
    LARGEST_CAT,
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
from shipgen.words.names import Vocabulary

PACKAGE = "shipgen.systems.axiom.tables"
CONSTANTS: Mapping[str, int] = read_data(PACKAGE, "constants")
MANEUVERABILITY = tuple(Maneuverability(**row) for row in read_rows(PACKAGE, "maneuverability"))
SENSOR_RATINGS = tuple(SensorRating(**row) for row in read_rows(PACKAGE, "sensor_ratings"))

RowT = TypeVar("RowT", bound=Named)
Tables = dict[str, list[dict[str, Any]]]

ROW_TYPES: Mapping[str, type[Named]] = {
    "traits": Trait,
    "tiers": Tier,
    "chassis": Chassis,
    "cores": Core,
    "thrusters": Thrusters,
    "life_support": LifeSupport,
    "armor": Armor,
    "shields": Shield,
    "sensors": Sensors,
    "computers": Computer,
    "weapons": Weapon,
    "modules": Module,
}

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
class Rulebook:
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
    house: HouseRules
    banned: frozenset[str]
    public: Rulebook | None = None
    """The tables as players may see them, if the campaign hides anything."""

    @property
    def shown(self) -> Rulebook:
        return self.public or self

    @cached_property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        return {
            table: vocabulary(table, self.table(table), self.table(table).keys() - self.shown.table(table).keys())
            for table in NOUNS
        }

    def table(self, name: str) -> Mapping[str, Part]:
        parts: Mapping[str, Part] = getattr(self, name)
        return parts

    def on_offer(self, rows: Mapping[str, RowT]) -> list[RowT]:
        """Those that a hint may propose."""
        return [row for row in rows.values() if not row.hidden and row.name not in self.banned]

    def tier_for(self, bp: int) -> Tier | None:
        """The lowest on offer that covers this cost."""
        covering = (tier for tier in self.on_offer(self.tiers) if tier.bp is None or tier.bp >= bp)
        return min(covering, key=lambda tier: inf if tier.bp is None else tier.bp, default=None)

    def fitting(self, table: str, chassis: Chassis) -> list[Part]:
        return self._by_cat[table, chassis.cat]

    @cached_property
    def _by_cat(self) -> dict[tuple[str, int], list[Part]]:
        tables = (table for table, kind in ROW_TYPES.items() if issubclass(kind, Part))
        return {
            (table, cat): [part for part in self.on_offer(self.table(table)) if part.min_cat <= cat <= part.max_cat]
            for table, cat in product(tables, range(1, LARGEST_CAT + 1))
        }

    def working(self, table: str, part: Part | None, harm: int) -> Part | None:
        """What it works as when whole (0), degraded (1) or offline. A degraded part draws as much as ever."""
        if not harm or part is None:
            return part
        worse = self.degraded(table, part) if harm == 1 else None
        return worse and replace(worse, pu=part.pu)

    def degraded(self, table: str, part: Part) -> Part | None:
        """What the part works as once degraded. None if it goes offline.

        That is the book's row above it or, for a new part, the best of the book's that it outdoes.
        """
        names = list(standard_rulebook().table(table))
        rows = [self.shown.table(table)[name] for name in names]
        if part.name in names:
            worse = rows[: names.index(part.name)]
        else:
            worse = [row for row in rows if _merit(row) < _merit(part)]
        return worse[-1] if worse else None


def _merit(part: Part) -> float:
    match part:
        case Core():
            return part.output
        case Shield():
            return part.sp
        case Sensors():
            return part.rating
        case LifeSupport():
            return inf if part.capacity is None else part.capacity
    return part.bp


def vocabulary(table: str, names: Iterable[str], secret: Collection[str] = ()) -> Vocabulary:
    noun, words = NOUNS[table]
    return Vocabulary(noun, names, [words], secret=secret)


def standard_rows() -> Tables:
    return {table: read_rows(PACKAGE, table) for table in NOUNS}


@cache
def standard_rulebook() -> Rulebook:
    return rulebook_of(standard_rows(), HouseRules())


def rulebook_of(
    tables: Tables, house: HouseRules, banned: frozenset[str] = frozenset(), public: Rulebook | None = None
) -> Rulebook:
    def weapon(**row: Any) -> Weapon:
        # A public weapon may have a trait that is hidden.
        own = (replace(traits[trait["name"]], **trait) for trait in row.pop("traits", ()) if trait["name"] in traits)
        return Weapon(traits=tuple(own), **row)

    def chassis(**row: Any) -> Chassis:
        mounts = (Mounts(**group, takes_any=house.bent("capital_mounts")) for group in row.pop("mounts", ()))
        return Chassis(mounts=tuple(mounts), **row)

    traits = {row["name"]: Trait(**row) for row in tables["traits"]}
    makers: dict[str, Callable[..., Any]] = {**ROW_TYPES, "weapons": weapon, "chassis": chassis}
    built: dict[str, Any] = {
        table: {row["name"]: make(**row) for row in tables[table]} for table, make in makers.items()
    }
    return Rulebook(**built, house=house, banned=banned, public=public)
