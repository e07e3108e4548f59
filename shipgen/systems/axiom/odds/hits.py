"""One weapon against one ship: what a hit does, and how likely it is."""

from dataclasses import dataclass
from fractions import Fraction

from shipgen.systems.axiom.odds.dice import Chance, chance
from shipgen.systems.axiom.odds.fitness import Fitness
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.rulebook import CONSTANTS


@dataclass(frozen=True)
class Strike:
    stopped: bool
    """By DT, so that it has no effect at all."""
    excess: int
    """Damage after DT and AV. It may be under 0, which extra damage must make up first."""
    harmless: bool
    reaches_ct: bool
    crits_through_shields: bool

    def damage(self, extra: int = 0) -> int:
        return 0 if self.stopped or self.harmless else max(self.excess + extra, 0)

    def critical(self, to_hull: int) -> bool:
        harmful = not (self.stopped or self.harmless)
        return harmful and self.reaches_ct and (self.crits_through_shields or to_hull > 0)


def strike(weapon: Weapon, target: Ship) -> Strike:
    house, traits = target.rulebook.house, weapon.trait_values
    whole = weapon.damage + weapon.bonus
    base = weapon.damage if house.bent("missile_bonus") else whole
    doubled = 2 if target.chassis.cat <= traits.get("Overkill", 0) else 1
    armor = max(target.av - traits.get("Penetrating", 0), 0)
    excess = whole * doubled - target.dt * house.bent("damage_threshold") - armor
    # A weapon with no number, such as the ECM Pod, has nothing for DT to stop.
    stopped = 0 < base <= target.dt or (base == 0 and not weapon.harmless)
    return Strike(stopped, excess, weapon.harmless, base >= target.chassis.ct, not house.bent("crits_through_shields"))


def attack_pool(weapon: Weapon, dice: int, attacker: Fitness, target: Ship) -> int:
    siege = weapon.trait_values.get("Siege", 0) * (target.chassis.cat >= CONSTANTS["siege_min_cat"])
    return dice + siege - CONSTANTS["drift_dice"] * attacker.drifting


def to_hit(weapon: Weapon, dice: int, attacker: Fitness, target: Ship, dodger: Fitness, pilot: int) -> Chance:
    """`dice` is the gunner's pool, and `pilot` that of the target's pilot."""
    explodes = not target.rulebook.house.bent("wild_die")
    if "Homing" not in weapon.trait_values:
        return chance(attack_pool(weapon, dice, attacker, target), dodger.defense, attacker.blind, explodes)
    if dodger.drifting:
        return Chance(Fraction(1), Fraction(0))
    evaded = chance(pilot + dodger.piloting, weapon.trait_values["Homing"], dodger.crippled, explodes)
    return Chance(1 - evaded.success, Fraction(0))


def to_intercept(weapon: Weapon, dice: int, defender: Fitness, ship: Ship) -> Fraction | None:
    """None for a weapon that cannot stop a missile."""
    traits = weapon.trait_values
    if not weapon.stops_missiles:
        return None
    threshold = traits.get("Point Defense", ship.rulebook.traits["Point Defense"].value or 0)
    pool = dice + traits.get("Flak Screen", 0) - CONSTANTS["drift_dice"] * defender.drifting
    return chance(pool, threshold, defender.blind, not ship.rulebook.house.bent("wild_die")).success


def expected(weapon: Weapon, hit: Strike, odds: Chance, sp: int) -> Fraction:
    """The mean loss of SP and HP from one shot, against shields that hold `sp`."""
    traits = weapon.trait_values

    def loss(extra: int) -> int:
        damage = hit.damage(extra)
        shields_left = sp if "Shield Bypass" in traits else max(sp - damage, 0)
        stripped = shields_left if "Disruptor" in traits else min(traits.get("Shield Burn", 0), shields_left)
        return 0 if hit.stopped else damage + stripped

    return (odds.success - odds.critical) * loss(0) + odds.critical * loss(CONSTANTS["wild_damage"])
