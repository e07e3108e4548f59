"""Many fights, by one simple tactic."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import sqrt
from random import Random

from shipgen.model.odds import Fight, SideResult, Trials
from shipgen.systems.axiom.odds.combat_profile import CombatProfile
from shipgen.systems.axiom.odds.combatant import Combatant
from shipgen.systems.axiom.odds.fitness import Fitness
from shipgen.systems.axiom.odds.hits import expected, to_hit, to_intercept
from shipgen.systems.axiom.odds.volley import Use
from shipgen.systems.axiom.tables.rulebook import CONSTANTS

LONGEST_FIGHT = 30
_USUAL_FIGHTS, _FEWEST_FIGHTS = 2000, 200
# Fights times mounts: a fleet action gets fewer fights, and a wider margin.
_EFFORT = 60_000
_Z95 = 1.96

TACTIC = (
    "Each ship switches off the bays that no life depends on, and fires its best volley at the enemy with the least "
    "hull and shields left that it can hurt, at +1D after the first Turn on it. Point defense guards against missiles "
    "when that saves more than firing would deal. A ship in the Emergency band cannot fire. A side wins when the "
    f"other is destroyed, and a fight still going after {LONGEST_FIGHT} Turns is a stalemate."
)
LEFT_OUT = (
    "Range, arcs, boarding, fighters and flight; damage to ships near the target; injuries to the crew; and every "
    "action but firing, so no evasion, repairs, Target Lock, ECM or orders. A crew that plays well will do better."
)


def simulate(sides: Sequence[Sequence[CombatProfile]], names: Sequence[str], trials: Trials) -> Fight:
    mounts = sum(len(fighter.mounts) + 1 for side in sides for fighter in side)
    fights = trials.fights or max(min(_USUAL_FIGHTS, _EFFORT // mounts), _FEWEST_FIGHTS)
    arena = Arena(sides, Random(trials.seed))
    lengths: Counter[int] = Counter()
    hulls: tuple[list[float], list[float]] = [], []
    for _ in range(fights):
        if result := arena.fight():
            winner, turns, hull = result
            lengths[turns] += 1
            hulls[winner].append(hull)
    first, second = (
        SideResult(name, len(won) / fights, _margin(len(won), fights), sum(won) / len(won) if won else None)
        for name, won in zip(names, hulls, strict=True)
    )
    ordered = sorted(lengths.elements())
    return Fight(
        fights=fights,
        seed=trials.seed,
        sides=(first, second),
        stalemate_chance=(fights - len(ordered)) / fights,
        median_turns=ordered[len(ordered) // 2] if ordered else None,
        usual_turns=(ordered[len(ordered) // 10], ordered[len(ordered) * 9 // 10]) if ordered else None,
        lengths=dict(sorted(lengths.items())),
        tactic=TACTIC,
        left_out=LEFT_OUT,
    )


def _margin(wins: int, fights: int) -> float:
    """To the farther end of Wilson's 95% interval, which is not 0 even for a clean sweep."""
    share, z2 = wins / fights, _Z95**2 / fights
    centre = (share + z2 / 2) / (1 + z2)
    return abs(centre - share) + _Z95 * sqrt((share * (1 - share) + z2 / 4) / fights) / (1 + z2)


class Arena:
    def __init__(self, sides: Sequence[Sequence[CombatProfile]], dice: Random) -> None:
        self._sides, self._dice = sides, dice
        # The same few situations come up in fight after fight.
        self._orders = cache(_orders)
        self._threat = cache(_threat)
        self._can_hurt = cache(_can_hurt)

    def fight(self) -> tuple[int, int, float] | None:
        """The winning side, the last Turn, and the share of the winner's hull left. None for a stalemate."""
        dice = self._dice
        fleets = [[Combatant(fighter, side, dice) for fighter in ships] for side, ships in enumerate(self._sides)]
        # Those at the Top act first; among equals, the order is by lot.
        order = sorted(
            (ship for fleet in fleets for ship in fleet),
            key=lambda _: (dice.randint(1, 6) < CONSTANTS["initiative_top"], dice.random()),
        )
        for turn in range(1, LONGEST_FIGHT + 1):
            active = False
            for ship in order:
                if ship.hp > 0:
                    foes = fleets[1 - ship.side]
                    active |= ship.stunned | self.take_turn(ship, foes)
                    if all(foe.hp <= 0 for foe in foes):
                        friends = fleets[ship.side]
                        return (
                            ship.side,
                            turn,
                            sum(max(one.hp, 0) for one in friends) / sum(one.fighter.ship.hp for one in friends),
                        )
            if not active:
                break
        return None

    def take_turn(self, ship: Combatant, foes: list[Combatant]) -> bool:
        """Whether it fired."""
        ship.start_turn()
        target = self._weakest(ship, foes)
        streaks, locked = (ship.streaks, True) if target is ship.last_target else ({}, False)
        ship.streaks, ship.last_target = {}, None
        fighter = ship.fighter
        ready = sorted((mount for mount in ship.online if ship.rounds[mount]), key=fighter.kind_of.__getitem__)
        if target and ready and ship.fitness.can_fire:
            kinds = tuple(fighter.kind_of[mount] for mount in ready)
            own, theirs = ship.fitness, _as_a_target(target.fitness)
            missiles = self._incoming(ship, foes)
            orders = self._orders(
                fighter, kinds, _as_a_gunboat(own), target.fighter, theirs, target.sp > 0, locked, missiles
            )
            for mount, (use, hit, wild) in zip(ready, orders, strict=True):
                if use and not use.shots:
                    ship.guards.append(hit)
                elif use and target:
                    self._fire(ship, mount, use, hit, wild, target, streaks.get(mount, 0))
                    ship.last_target = target
                    if target.hp <= 0:
                        # The rest of the volley was aimed at a ship that is gone.
                        target = None
        ship.end_turn()
        return ship.last_target is not None

    def _fire(
        self, ship: Combatant, mount: int, use: Use, hit: float, wild: float, target: Combatant, streak: int
    ) -> None:
        weapon = ship.fighter.mounts[mount].weapon
        strike = ship.fighter.strikes(target.fighter)[ship.fighter.kind_of[mount]]
        traits = weapon.trait_values
        for _ in range(min(use.shots, ship.rounds[mount])):
            ship.rounds[mount] -= 1
            if "Homing" in traits and target.guards and self._dice.random() < target.guards.pop():
                continue
            if (roll := self._dice.random()) < hit and target.hp > 0:
                extra = CONSTANTS["wild_damage"] * (roll < wild) + traits.get("Sustained", 0) * streak
                target.take(weapon, strike, extra, roll < wild)
                ship.streaks[mount] = streak + 1

    def _weakest(self, ship: Combatant, foes: list[Combatant]) -> Combatant | None:
        alive = [foe for foe in foes if foe.hp > 0]
        return min(
            alive, key=lambda foe: (not self._can_hurt(ship.fighter, foe.fighter), foe.hp + foe.sp), default=None
        )

    def _incoming(self, ship: Combatant, foes: list[Combatant]) -> tuple[float, ...]:
        if not ship.fighter.point_defenses:
            return ()
        threats = (
            self._threat(foe.fighter, foe.fighter.kind_of[mount], ship.fighter)
            for foe in foes
            if foe.hp > 0 and foe.fitness.can_fire
            for mount in foe.online
            if foe.rounds[mount]
        )
        return tuple(sorted(filter(None, threats), reverse=True)[: ship.fighter.point_defenses])


@cache
def _as_a_gunboat(fitness: Fitness) -> Fitness:
    """Without what its own fire does not depend on, so that more situations are alike."""
    return fitness._replace(pu_free=0, defense=0, piloting=0, sp=0, regen=0, crippled=False)


@cache
def _as_a_target(fitness: Fitness) -> Fitness:
    return fitness._replace(pu_free=0, pu_with_bays_off=0, regen=0, blind=False, can_fire=True)


def _orders(
    fighter: CombatProfile,
    kinds: tuple[int, ...],
    own: Fitness,
    target: CombatProfile,
    theirs: Fitness,
    shielded: bool,
    locked: bool,
    missiles: tuple[float, ...],
) -> list[tuple[Use | None, float, float]]:
    """For each mount: its use, its chance to hit or to intercept, and its chance of a Wild 6 with a hit."""
    bonus = CONSTANTS["lock_dice"] * locked
    uses = fighter.plan(kinds, own.pu_with_bays_off, own, target, theirs, theirs.sp * shielded, bonus, missiles)
    orders: list[tuple[Use | None, float, float]] = []
    for kind, use in zip(kinds, uses, strict=True):
        weapon = fighter.kinds[kind][0]
        if use is None:
            orders.append((None, 0, 0))
        elif use.shots:
            odds = to_hit(weapon, use.dice, own, target.ship, theirs, target.pilot)
            orders.append((use, float(odds.success), float(odds.critical)))
        else:
            orders.append((use, float(to_intercept(weapon, use.dice, own, fighter.ship) or 0), 0))
    return orders


def _threat(foe: CombatProfile, kind: int, target: CombatProfile) -> float:
    """The mean damage of a missile, as the fight starts. 0 for any other weapon."""
    weapon = foe.kinds[kind][0]
    odds = to_hit(weapon, 1, foe.fitness(foe.wear), target.ship, target.fitness(target.wear), target.pilot)
    return float(expected(weapon, foe.strikes(target)[kind], odds, 0)) if "Homing" in weapon.trait_values else 0


def _can_hurt(fighter: CombatProfile, target: CombatProfile) -> bool:
    return any(strike.damage(CONSTANTS["wild_damage"]) for strike in fighter.strikes(target))
