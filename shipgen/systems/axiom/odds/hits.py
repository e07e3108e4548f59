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
    """What a hit from one weapon does to one ship, before its shields."""

    stopped: bool
    """Whether DT stops it, so that it has no effect at all."""
    excess: int
    """The damage after DT and AV. It may be under 0, which extra damage must make up first."""
    harmless: bool
    reaches_ct: bool
    crits_through_shields: bool

    def damage(self, extra: int = 0) -> int:
        return 0 if self.stopped or self.harmless else max(self.excess + extra, 0)

    def is_critical(self, damage_to_hull: int) -> bool:
        if self.stopped or self.harmless:
            return False
        return self.reaches_ct and (self.crits_through_shields or damage_to_hull > 0)


def strike(weapon: Weapon, target: Ship) -> Strike:
    house, traits = target.rulebook.house, weapon.trait_values
    damage = weapon.damage + weapon.bonus
    base_damage = weapon.damage if house.is_changed("missile_bonus") else damage
    if target.chassis.cat <= traits.get("Overkill", 0):
        damage *= 2
    if house.is_changed("damage_threshold"):
        damage -= target.dt
    armor = max(target.av - traits.get("Penetrating", 0), 0)
    # A harmless weapon with no number, such as the ECM Pod, has nothing for DT to stop.
    ignores_dt = weapon.harmless and base_damage == 0
    return Strike(
        stopped=base_damage <= target.dt and not ignores_dt,
        excess=damage - armor,
        harmless=weapon.harmless,
        reaches_ct=base_damage >= target.chassis.ct,
        crits_through_shields=not house.is_changed("crits_through_shields"),
    )


def wild_die_explodes(ship: Ship) -> bool:
    return not ship.rulebook.house.is_changed("wild_die")


def attack_pool(weapon: Weapon, gunner_dice: int, attacker_fitness: Fitness, target: Ship) -> int:
    pool = _less_drift(gunner_dice, attacker_fitness)
    if target.chassis.cat >= CONSTANTS["siege_min_cat"]:
        pool += weapon.trait_values.get("Siege", 0)
    return pool


def to_hit(
    weapon: Weapon, gunner_dice: int, attacker_fitness: Fitness, target: Ship, target_fitness: Fitness, pilot_dice: int
) -> Chance:
    """Returns the chance of a hit. For a homing weapon, that is the chance that the target's pilot fails to evade."""
    explodes = wild_die_explodes(target)
    if "Homing" not in weapon.trait_values:
        pool = attack_pool(weapon, gunner_dice, attacker_fitness, target)
        return chance(pool, target_fitness.defense, attacker_fitness.blind, explodes)
    if target_fitness.drifting:
        return Chance(Fraction(1), Fraction(0))
    pool = pilot_dice + target_fitness.piloting
    evasion = chance(pool, weapon.trait_values["Homing"], target_fitness.crippled, explodes)
    return Chance(1 - evasion.success, Fraction(0))


def to_intercept(weapon: Weapon, gunner_dice: int, fitness: Fitness, ship: Ship) -> Fraction:
    """Returns the chance that this ship's weapon stops a missile. It is 0 for a weapon that cannot."""
    if not weapon.stops_missiles:
        return Fraction(0)
    traits = weapon.trait_values
    threshold = traits.get("Point Defense", ship.rulebook.traits["Point Defense"].value or 0)
    pool = _less_drift(gunner_dice, fitness) + traits.get("Flak Screen", 0)
    return chance(pool, threshold, fitness.blind, wild_die_explodes(ship)).success


def _less_drift(gunner_dice: int, fitness: Fitness) -> int:
    return gunner_dice - CONSTANTS["drift_dice"] if fitness.drifting else gunner_dice


def expected_loss(weapon: Weapon, hit: Strike, odds: Chance, sp: int) -> Fraction:
    """Returns the mean loss of SP and HP from one shot, against shields that hold `sp`."""
    if hit.stopped:
        return Fraction(0)
    traits = weapon.trait_values

    def loss(extra: int) -> int:
        damage = hit.damage(extra)
        sp_left = sp if "Shield Bypass" in traits else max(sp - damage, 0)
        sp_stripped = sp_left if "Disruptor" in traits else min(traits.get("Shield Burn", 0), sp_left)
        return damage + sp_stripped

    return (odds.success - odds.critical) * loss(0) + odds.critical * loss(CONSTANTS["wild_damage"])
