"""A ship, and the numbers that follow from it."""

from collections import Counter
from dataclasses import dataclass, replace

from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.model.phrases import times
from shipgen.systems.glog_astra.book import CONSTANTS, Book, Module, ShipClass


@dataclass(frozen=True)
class Fitting:
    """One line of a build's `modules`, or of its class's stock."""

    module: Module
    count: int
    span: Span
    label: str = ""
    integral: bool = False


@dataclass(frozen=True, eq=False)
class Ship:
    book: Book
    build: Fields
    ship_class: ShipClass
    improvements: int
    fittings: tuple[Fitting, ...]

    def total(self, field: str) -> int:
        return sum(int(getattr(fitting.module, field)) * fitting.count for fitting in self.fittings)

    @property
    def slots(self) -> int:
        return self.book.slots(self.ship_class) + self.improvements

    @property
    def slots_used(self) -> int:
        return self.total("slots")

    @property
    def hull_dice(self) -> int:
        return self.ship_class.hull_dice + self.improvements

    @property
    def usual_hp(self) -> int:
        return self.ship_class.hp + CONSTANTS["hp_per_improvement"] * self.improvements

    @property
    def rolled_hp(self) -> int:
        return int(self.build.get("hp", self.usual_hp))

    @property
    def hp(self) -> int:
        return self.rolled_hp + self.total("hp")

    @property
    def shield(self) -> int:
        return max((fitting.module.shield for fitting in self.fittings), default=0)

    @property
    def attack_dice(self) -> str:
        """`d10, 2 × d6`. Missiles run out, so they are left to be named apart."""
        dice: Counter[int] = Counter()
        for fitting in self.fittings:
            if fitting.module.damage and not fitting.module.missiles:
                dice[fitting.module.damage] += fitting.count
        return ", ".join(times(count, f"d{sides}") for sides, count in sorted(dice.items(), reverse=True))


def assemble(book: Book, build: Fields) -> Ship:
    ship_class = book.classes[build["class"]]
    if "modules" in build or "modules" in build.doubtful:
        fittings = [_fitting(book, entry) for entry in build.get("modules", ())]
    else:
        stock = Counter(ship_class.modules).items()
        fittings = [Fitting(book.modules[name], count, build.at("class")) for name, count in stock]
    marked = (replace(one, integral=one.integral or one.module.name in ship_class.integral) for one in fittings)
    return Ship(book, build, ship_class, build.get("improvements", 0), tuple(marked))


def _fitting(book: Book, entry: Fields) -> Fitting:
    known = book.modules.get(entry["name"])
    module = known or Module(entry["name"], large=entry.get("large", False))
    text = " ".join(filter(None, [module.text, entry.get("text")]))
    return Fitting(
        replace(module, text=text),
        entry.get("count", 1),
        entry.span,
        entry.get("label", ""),
        entry.get("integral", False),
    )
