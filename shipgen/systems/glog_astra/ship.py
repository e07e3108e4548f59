"""A ship, and the numbers that follow from it."""

from collections import Counter
from dataclasses import dataclass, replace

from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.systems.glog_astra.rulebook import CONSTANTS, Module, Rulebook, ShipClass
from shipgen.words.phrases import times


@dataclass(frozen=True)
class Fitting:
    """One line of a build's `modules`, or of its class's stock."""

    module: Module
    count: int
    span: Span
    label: str = ""
    integral: bool = False

    @property
    def slots(self) -> int:
        return self.module.slots * self.count


@dataclass(frozen=True, eq=False)
class Ship:
    rulebook: Rulebook
    build: Fields
    ship_class: ShipClass
    improvements: int
    fittings: tuple[Fitting, ...]

    def total(self, field: str) -> int:
        """Adds up one of a module's numbers, such as `cargo`, over all that are fitted."""
        return sum(int(getattr(fitting.module, field)) * fitting.count for fitting in self.fittings)

    @property
    def slots(self) -> int:
        return self.rulebook.slots(self.ship_class) + self.improvements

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
        """Returns the guns' dice, such as `d10, 2 × d6`. Missiles are left out, since they run out."""
        dice: Counter[int] = Counter()
        for fitting in self.fittings:
            if fitting.module.damage and not fitting.module.missiles:
                dice[fitting.module.damage] += fitting.count
        return ", ".join(times(count, f"d{sides}") for sides, count in sorted(dice.items(), reverse=True))


def assemble(rulebook: Rulebook, build: Fields) -> Ship:
    ship_class = rulebook.classes[build["class"]]
    if "modules" in build or "modules" in build.doubtful:
        fittings = [_fitting(rulebook, entry) for entry in build.get("modules", ())]
    else:
        stock = Counter(ship_class.modules).items()
        fittings = [Fitting(rulebook.modules[name], count, build.span_of("class")) for name, count in stock]
    fittings = [
        replace(fitting, integral=True) if fitting.module.name in ship_class.integral else fitting
        for fitting in fittings
    ]
    return Ship(rulebook, build, ship_class, build.get("improvements", 0), tuple(fittings))


def _fitting(rulebook: Rulebook, entry: Fields) -> Fitting:
    known = rulebook.modules.get(entry["name"])
    module = known or Module(entry["name"], large=entry.get("large", False))
    text = " ".join(part for part in (module.text, entry.get("text")) if part)
    return Fitting(
        replace(module, text=text),
        entry.get("count", 1),
        entry.span,
        entry.get("label", ""),
        entry.get("integral", False),
    )
