"""The first Turn of a fight, worked out exactly."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from shipgen.model.odds import Attack, BestVolley
from shipgen.systems.axiom.odds.combat_profile import CombatProfile
from shipgen.systems.axiom.odds.hits import attack_pool, expected, strike, to_hit, to_intercept
from shipgen.systems.axiom.ship.damage import EMERGENCY
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.words.phrases import percent

_IN_THE_NUMBERS = ("Penetrating", "Homing", "Siege", "Overkill", "Rapid Fire", "Dual-Use", "Structure")


def attacks(side: int, attacker: CombatProfile, target: CombatProfile) -> Iterator[Attack]:
    """A row for each kind of weapon, fired by the best gunner."""
    own, theirs = attacker.fitness(attacker.wear), target.fitness(target.wear)
    dice = max(attacker.gunners, default=attacker.turret)
    fitted: Counter[Weapon] = Counter()
    for entry in sorted(attacker.ship.weapons, key=lambda entry: (-entry.part.harm, entry.part.name)):
        fitted[entry.part] += entry.count
    for weapon, count in fitted.items():
        hit = strike(weapon, target.ship)
        odds = to_hit(weapon, dice, own, target.ship, theirs, target.pilot)
        to_hull = hit.damage() - theirs.sp * ("Shield Bypass" not in weapon.trait_values)
        roll = f"{max(attack_pool(weapon, dice, own, target.ship), 1)}D vs Th{theirs.defense}" + ", 6s only" * own.blind
        if "Homing" in weapon.trait_values:
            evading = f"{max(target.pilot + theirs.piloting, 1)}D vs Th{weapon.trait_values['Homing']}"
            roll = "cannot evade" if theirs.drifting else f"evades on {evading}" + ", 6s only" * theirs.crippled
        yield Attack(
            side=side,
            attacker=attacker.name,
            target=target.name,
            weapon=weapon.name,
            count=count,
            damage=hit.damage(),
            critical=hit.critical(to_hull),
            hit_chance=float(odds.success),
            expected_damage=float(expected(weapon, hit, odds, theirs.sp)),
            roll=roll,
            notes=tuple(_notes(weapon, count, dice, attacker, target)),
        )


def _notes(weapon: Weapon, count: int, dice: int, attacker: CombatProfile, target: CombatProfile) -> Iterator[str]:
    own, theirs = attacker.fitness(attacker.wear), target.fitness(target.wear)
    hit, traits = strike(weapon, target.ship), weapon.trait_values
    ready = sum(shot.weapon == weapon and left > 0 for shot, left in zip(attacker.mounts, attacker.rounds, strict=True))
    if (idle := count - ready * own.can_fire) > 0:
        why = "in the Emergency band" if attacker.wear.band == EMERGENCY else "without a core"
        yield f"{idle} offline or out of ammunition" if own.can_fire else f"offline {why}"
    if hit.stopped:
        yield f"stopped by DT {target.ship.dt}"
        return
    if "Rapid Fire" in traits:
        twice = to_hit(weapon, dice - traits["Rapid Fire"], own, target.ship, theirs, target.pilot)
        yield f"or two shots at {percent(float(twice.success))} each"
    if "Homing" in traits:
        gunner = max(target.gunners, default=target.turret)
        guards = [odds for shot in target.mounts if (odds := to_intercept(shot.weapon, gunner, theirs, target.ship))]
        yield from [f"point defense stops {percent(float(max(guards)))}"] if guards else []
    if not hit.crits_through_shields and hit.critical(1) and not hit.critical(hit.damage() - theirs.sp):
        yield "critical once past the shields"
    for trait in weapon.traits:
        if trait.name == "Core Drain":
            yield from ["it reaches CT, so the core loses 1D6 PU for a Turn"] * hit.reaches_ct
        elif trait.name not in _IN_THE_NUMBERS:
            yield trait.worded(trait.brief or trait.text).rstrip(".")


def volleys(side: int, attacker: CombatProfile, target: CombatProfile) -> Iterator[BestVolley]:
    """With everything on; and with the spare bays off, if that is better."""
    own = attacker.fitness(attacker.wear)
    all_on = _volley(side, attacker, target, own.pu_free)
    yield all_on
    boosted = _volley(side, attacker, target, own.pu_with_bays_off)
    if boosted.expected_damage > all_on.expected_damage:
        yield replace(boosted, bays_off=True)


def _volley(side: int, attacker: CombatProfile, target: CombatProfile, pu: int) -> BestVolley:
    own, theirs = attacker.fitness(attacker.wear), target.fitness(target.wear)
    kinds = [kind for kind, left in zip(attacker.kind_of, attacker.rounds, strict=True) if left]
    uses = attacker.plan(kinds, pu, own, target, theirs, theirs.sp)
    fired: Counter[str] = Counter()
    damage, spent, gunners = 0.0, 0, 0
    for kind, use in zip(kinds, uses, strict=True):
        if use:
            weapon, manned = attacker.kinds[kind]
            odds = to_hit(weapon, use.dice, own, target.ship, theirs, target.pilot)
            damage += use.shots * float(expected(weapon, strike(weapon, target.ship), odds, theirs.sp))
            fired[weapon.name] += use.shots
            spent, gunners = spent + use.pu, gunners + manned
    return BestVolley(side, attacker.name, target.name, False, dict(fired), spent, pu, gunners, damage)
