"""What a role makes of each part. A ship's score is the sum."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from shipgen.loading.tables import read_data
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Armor, Computer, Module, Part, Sensors, Shield, Thrusters, Weapon
from shipgen.systems.axiom.tables.rulebook import PACKAGE

_DATA = read_data(PACKAGE, "roles")
ROLES = tuple(_DATA["roles"])
# A seed moves each weight by up to this much, either way.
_WHIM = 0.4


@dataclass(frozen=True)
class Taste:
    weights: Mapping[str, float]
    modules: Mapping[str, float]
    holds: float
    seed: int | None = None

    def each(self, part: Part, bare: Ship) -> int:
        """In tenths of a point, for every copy on the hull of `bare`."""
        return round(10 * (self._worth(part, bare) - self.weights["thrift"] * part.bp))

    def first(self, part: Part) -> int:
        """In tenths of a point, for having it at all."""
        if isinstance(part, Weapon):
            return round(10 * self.weights["variety"]) * bool(part.harm)
        unlisted = isinstance(part, Module) and part.homebrew and part.name not in self.modules
        return round(10 * (part.bp if unlisted else self.modules.get(part.name, 0)) * self._whim(part.name))

    def bonus(self, name: str) -> int:
        return round(10 * self.weights[name])

    def _worth(self, part: Part, bare: Ship) -> float:
        weights = self.weights
        match part:
            case Weapon():
                return weights["damage"] * _punch(part) * self._whim(part.name)
            case Armor():
                hull = weights["hull"] * part.hp_increments * bare.chassis.hp_increment
                return hull + weights["armor"] * (part.av + part.dt / 3) + weights["armored"] * bare.chassis.cat**2
            case Shield():
                return weights["shields"] * (part.sp + 3 * part.regen) + weights["shielded"] * bare.chassis.cat**2
            case Thrusters():
                tier = replace(bare, thrusters=part).maneuverability
                return weights["agility"] * (tier.piloting + 2 * tier.defense)
            case Sensors():
                return weights["sensors"] * part.rating
            case Computer():
                jumps = replace(bare, computer=part).ftl
                return weights["agility"] * part.piloting + weights["sensors"] * part.tactical + weights["ftl"] * jumps
        return 0

    def _whim(self, name: str) -> float:
        return 1 if self.seed is None else Random(f"{self.seed} {name}").uniform(1 - _WHIM, 1 + _WHIM)


def taste_of(role: str, seed: int | None = None) -> Taste:
    weights = {**_DATA["common"], **_DATA["roles"][role]}
    taste = Taste({}, weights.pop("modules"), weights.pop("holds"), seed)
    return replace(taste, weights={name: weight * taste._whim(name) for name, weight in weights.items()})


def _punch(weapon: Weapon) -> float:
    discounts, traits = _DATA["discounts"], weapon.trait_values
    punch: float = weapon.harm + (traits.get("Penetrating", 0) + traits.get("Sustained", 0) / 2) * bool(weapon.harm)
    applies = {"once_a_scene": weapon.once_a_scene, "ammunition": weapon.ammo, "close_range": weapon.range == "Close"}
    for name, holds in applies.items():
        punch *= discounts[name] if holds else 1
    # A mining laser does as much, but nobody would arm a ship with one.
    return punch * (discounts["close_range"] if "Dual-Use" in traits else 1)
