"""What each role makes of each part. Scores are whole tenths of a point, and a ship's score is their sum."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from shipgen.loading.tables import read_data
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Armor, Computer, Module, Part, Sensors, Shield, Thrusters, Weapon
from shipgen.systems.axiom.tables.rulebook import PACKAGE

_DATA = read_data(PACKAGE, "roles")
ROLES = tuple(_DATA["roles"])
DEFAULT_ROLE = ROLES[0]
# A seed moves each weight by up to this share, either way.
_MOST_VARIATION = 0.4


@dataclass(frozen=True)
class Role:
    """A role's values from roles.toml, as one seed varies them."""

    weights: Mapping[str, float]
    module_points: Mapping[str, float]
    cargo_share: float
    """The share of a hull's bays that must be left for cargo."""
    fights: bool
    """Whether at least half of the weapons must be made for use on ships."""
    seed: int | None

    def score_per_copy(self, part: Part, bare: Ship) -> int:
        """Returns the score for every copy of a part on this bare hull."""
        return _tenths(self._points_per_copy(part, bare) - self.weights["thrift"] * part.bp)

    def score_for_having(self, part: Part) -> int:
        """Returns the score for having a weapon or a module at all, however many copies there are."""
        if isinstance(part, Weapon):
            return self.bonus("variety") if part.harm else 0
        # No role knows a campaign's own module, so it is taken to be worth its price.
        default_points = part.bp if isinstance(part, Module) and part.homebrew else 0
        points = self.module_points.get(part.name, default_points)
        return _tenths(points * _variation(self.seed, part.name))

    def score_for_cargo(self, tons: float) -> int:
        return round(tons * 10 * self.weights["cargo"])

    def bonus(self, weight_name: str) -> int:
        """Returns a weight that is earned only once, as a score."""
        return _tenths(self.weights[weight_name])

    def _points_per_copy(self, part: Part, bare: Ship) -> float:
        weights, hull = self.weights, bare.chassis
        match part:
            case Weapon():
                return weights["damage"] * _damage_that_counts(part) * _variation(self.seed, part.name)
            case Armor():
                for_hp = weights["hull"] * part.hp_increments * hull.hp_increment
                return for_hp + weights["armor"] * (part.av + part.dt / 3) + weights["armored"] * hull.cat**2
            case Shield():
                return weights["shields"] * (part.sp + 3 * part.regen) + weights["shielded"] * hull.cat**2
            case Thrusters():
                maneuverability = replace(bare, thrusters=part).maneuverability
                return weights["agility"] * (maneuverability.piloting + 2 * maneuverability.defense)
            case Sensors():
                return weights["sensors"] * part.rating
            case Computer():
                points = weights["agility"] * part.piloting + weights["sensors"] * part.tactical
                if replace(bare, computer=part).ftl:
                    points += weights["ftl"]
                return points
        return 0


def role_named(name: str, seed: int | None = None) -> Role:
    values = {**_DATA["common"], **_DATA["roles"][name]}
    module_points = values.pop("modules")
    cargo_share = values.pop("cargo_share")
    fights = values.pop("fights")
    weights = {weight_name: weight * _variation(seed, weight_name) for weight_name, weight in values.items()}
    return Role(weights, module_points, cargo_share, fights, seed)


def is_for_ships(weapon: Weapon) -> bool:
    """Says whether a weapon is made to damage ships, as point defense, a jammer or a mining laser is not."""
    return weapon.harm > 0 and not weapon.stops_missiles and "Dual-Use" not in weapon.trait_values


def _tenths(points: float) -> int:
    return round(10 * points)


def _variation(seed: int | None, name: str) -> float:
    """Returns the factor by which a seed multiplies the value of this weight or part."""
    if seed is None:
        return 1
    return Random(f"{seed} {name}").uniform(1 - _MOST_VARIATION, 1 + _MOST_VARIATION)


def _damage_that_counts(weapon: Weapon) -> float:
    """Returns a weapon's damage, raised by the traits that add to it and discounted for its drawbacks."""
    if not weapon.harm:
        return 0
    discounts, traits = _DATA["discounts"], weapon.trait_values
    damage: float = weapon.harm + traits.get("Penetrating", 0) + traits.get("Sustained", 0) / 2
    if weapon.once_a_scene:
        damage *= discounts["once_a_scene"]
    if weapon.ammo:
        damage *= discounts["ammunition"]
    if weapon.range == "Close":
        damage *= discounts["close_range"]
    if "Dual-Use" in traits:
        damage *= discounts["dual_use"]
    return damage
