"""The game's tables."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from shipgen.loading.homebrew import TableRow, without_hidden
from shipgen.loading.tables import read_data, read_rows
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import number

_PACKAGE = "shipgen.systems.glog_astra"
CONSTANTS: Mapping[str, int] = read_data(_PACKAGE, "constants")
CLASS_ROWS = read_rows(_PACKAGE, "classes")
MODULE_ROWS = read_rows(_PACKAGE, "modules")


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
    homebrew: bool = False
    hidden: bool = False

    @property
    def slots(self) -> int:
        return CONSTANTS["large_slots"] if self.large else 1

    @property
    def rating(self) -> str:
        """Returns what the rulebook puts in brackets after the module's name."""
        if carried := self.missiles or self.fighters:
            return f"{carried}/{carried}"
        if self.damage:
            return f"d{self.damage}"
        if self.shield:
            return str(self.shield)
        if self.hp:
            return f"{self.hp:+} HP"
        return ""

    def spellings(self) -> Iterator[str]:
        """Yields each way to type the module, such as `Railgun` and `Railgun (d10, L)`."""
        brackets = [self.rating]
        if self.large:
            brackets += [f"{self.rating}, L", "L"]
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
    homebrew: bool = False
    hidden: bool = False


@dataclass(frozen=True, eq=False)
class Rulebook:
    """The classes and modules in force."""

    classes: Mapping[str, ShipClass]
    modules: Mapping[str, Module]
    # The tables as players may see them.
    shown_classes: Sequence[ShipClass]
    shown_modules: Sequence[Module]

    @cached_property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        secret_classes = self.classes.keys() - {ship_class.name for ship_class in self.shown_classes}
        secret_modules = self.modules.keys() - {module.name for module in self.shown_modules}
        return {
            "classes": class_names(self.classes, secret_classes),
            "modules": module_names(self.modules.values(), secret_modules),
        }

    def slots(self, ship_class: ShipClass) -> int:
        return sum(self.modules[name].slots for name in ship_class.modules)


def class_names(names: Iterable[str], secret: Collection[str] = ()) -> Vocabulary:
    return Vocabulary("class", names, ["class"], secret=secret)


def module_names(modules: Collection[Module], secret: Collection[str] = ()) -> Vocabulary:
    spellings = {spelling: module.name for module in modules for spelling in module.spellings()}
    return Vocabulary("module", (module.name for module in modules), aliases=spellings, secret=secret)


def rulebook_of(classes: list[TableRow], modules: list[TableRow]) -> Rulebook:
    return Rulebook(
        {row["name"]: ShipClass(**row) for row in classes},
        {row["name"]: Module(**row) for row in modules},
        [ShipClass(**row) for row in without_hidden(classes, CLASS_ROWS)],
        [Module(**row) for row in without_hidden(modules, MODULE_ROWS)],
    )


@cache
def standard_rulebook() -> Rulebook:
    return rulebook_of(CLASS_ROWS, MODULE_ROWS)


def dogfight(section: str) -> dict[str, str]:
    """Returns a section of the combat rules by term, with the constants filled in."""
    constants = {name: number(value) for name, value in CONSTANTS.items()}
    return {term: text.format(**constants) for term, text in read_data(_PACKAGE, "dogfight")[section]}
