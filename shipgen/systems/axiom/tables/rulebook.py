"""The rulebook: Axiom's construction tables, as published or as a campaign has changed them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from math import inf
from typing import Any, TypeVar

from shipgen.loading.homebrew import TableRow
from shipgen.loading.tables import read_data, read_rows
from shipgen.systems.axiom.tables.house_rules import HouseRules
from shipgen.systems.axiom.tables.parts import (
    EMPTY,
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
Tables = dict[str, list[TableRow]]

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
    """A key of a build that names one subsystem, with the table that the subsystem comes from."""

    key: str
    table: str
    required: bool = False

    @property
    def label(self) -> str:
        return self.key.replace("_", " ")

    @property
    def can_fail(self) -> bool:
        """Whether damage can degrade its subsystem or take it offline."""
        return self.key != "armor"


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
    """The construction tables, house rules and bans that a ship is built under."""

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
    def for_players(self) -> Rulebook:
        """The rulebook that players may see, which is this one unless the campaign hides something."""
        return self.public or self

    @cached_property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        vocabularies = {}
        for table in NOUNS:
            names = self.table(table).keys()
            secret_names = names - self.for_players.table(table).keys()
            vocabularies[table] = vocabulary(table, names, secret_names)
        return vocabularies

    @cached_property
    def build_vocabularies(self) -> Mapping[str, Vocabulary]:
        """The names that a build may use, which include `Empty` unless a campaign's part goes by that name."""
        vocabularies = dict(self.vocabularies)
        for table in ("weapons", "modules"):
            parts = vocabularies[table]
            if parts.match(EMPTY.name) is None:
                names = [*parts.names, EMPTY.name]
                vocabularies[table] = vocabulary(table, names, secret=set(names).difference(parts.offered))
        return vocabularies

    def table(self, name: str) -> Mapping[str, Part]:
        parts: Mapping[str, Part] = getattr(self, name)
        return parts

    def on_offer(self, rows: Mapping[str, RowT]) -> list[RowT]:
        """Returns the rows that a hint may propose: those that are neither hidden nor banned."""
        return [row for row in rows.values() if not row.hidden and row.name not in self.banned]

    def tier_for(self, bp: int) -> Tier | None:
        """Returns the lowest tier on offer that covers this cost."""
        covering = (tier for tier in self.on_offer(self.tiers) if _ceiling(tier) >= bp)
        return min(covering, key=_ceiling, default=None)

    def fitting(self, table: str, chassis: Chassis) -> list[Part]:
        """Returns the table's parts on offer that fit the chassis."""
        return self._parts_by_table_and_cat[table, chassis.cat]

    @cached_property
    def _parts_by_table_and_cat(self) -> dict[tuple[str, int], list[Part]]:
        tables = (table for table, row_type in ROW_TYPES.items() if issubclass(row_type, Part))
        return {
            (table, cat): [part for part in self.on_offer(self.table(table)) if part.min_cat <= cat <= part.max_cat]
            for table, cat in product(tables, range(1, LARGEST_CAT + 1))
        }


def _ceiling(tier: Tier) -> float:
    return inf if tier.bp is None else tier.bp


def vocabulary(table: str, names: Iterable[str], secret: Collection[str] = ()) -> Vocabulary:
    noun, optional_words = NOUNS[table]
    return Vocabulary(noun, names, [optional_words], secret=secret)


def with_numbers(row: TableRow, numbers: Mapping[str, int] = CONSTANTS) -> TableRow:
    """Returns the row with the numbers written into its `text` and `brief`, wherever they are named in braces.

    Other names stay in their braces, to be filled in for one weapon or one ship.
    """

    def number_for(mention: re.Match[str]) -> str:
        return str(numbers.get(mention["name"], mention.group()))

    filled = dict(row)
    for key in ("text", "brief"):
        if key in row:
            filled[key] = re.sub(r"\{(?P<name>\w+)\}", number_for, row[key])
    return filled


def standard_rows() -> Tables:
    """Returns the rows of each construction table, before any campaign changes them."""
    tables = {table: read_rows(PACKAGE, table) for table in NOUNS}
    tables["traits"] = _standard_traits()
    return tables


@cache
def _standard_traits() -> list[TableRow]:
    rows = read_rows(PACKAGE, "traits")
    point_defense = next(row["value"] for row in rows if row["name"] == "Point Defense")
    numbers = {**CONSTANTS, "point_defense": point_defense, "largest_cat": LARGEST_CAT}
    return [with_numbers(row, numbers) for row in rows]


@cache
def standard_rulebook() -> Rulebook:
    return rulebook_of(standard_rows(), HouseRules())


def rulebook_of(
    tables: Tables, house: HouseRules, banned: frozenset[str] = frozenset(), public: Rulebook | None = None
) -> Rulebook:
    """Makes a rulebook from tables of plain rows."""
    traits = {row["name"]: Trait(**row) for row in tables["traits"]}

    def typed_row(table: str, row: TableRow) -> Named:
        if table == "weapons":
            return _weapon(row, traits)
        if table == "chassis":
            return _chassis(row, house)
        return ROW_TYPES[table](**row)

    typed_tables: dict[str, Any] = {
        table: {row["name"]: typed_row(table, row) for row in tables[table]} for table in ROW_TYPES
    }
    return Rulebook(**typed_tables, house=house, banned=banned, public=public)


def _weapon(row: TableRow, traits: Mapping[str, Trait]) -> Weapon:
    # A public weapon may name a trait that is hidden, and so is missing from the public `traits`.
    known = [trait for trait in row.get("traits", ()) if trait["name"] in traits]
    own_traits = tuple(replace(traits[trait["name"]], **trait) for trait in known)
    return Weapon(**{**row, "traits": own_traits})


def _chassis(row: TableRow, house: HouseRules) -> Chassis:
    mounts = tuple(Mounts(**group, takes_any=house.is_changed("capital_mounts")) for group in row.get("mounts", ()))
    return Chassis(**{**row, "mounts": mounts})
