"""One simulated fight, Turn by Turn, by one simple tactic."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from shipgen.systems.axiom.odds.combat_profile import CombatProfile, Engagement
from shipgen.systems.axiom.odds.combatant import Combatant
from shipgen.systems.axiom.odds.fitness import Fitness
from shipgen.systems.axiom.odds.hits import to_intercept
from shipgen.systems.axiom.tables.rulebook import CONSTANTS

LONGEST_FIGHT = 30


class Victory(NamedTuple):
    side: int
    turns: int
    hull_left: float
    """The share of the winning side's hull that is left."""


class _Order(NamedTuple):
    """What one mount does this Turn."""

    shots: int
    """How often it fires. It is 0 for standing guard against a missile."""
    chance: float
    """Its chance to hit, or to intercept."""
    wild_6_chance: float = 0
    """Its chance to hit with a Wild 6, which is part of `chance`."""


class Arena:
    """Two sides that can fight again and again."""

    def __init__(self, sides: Sequence[Sequence[CombatProfile]], dice: Random) -> None:
        self._sides = sides
        self._dice = dice
        # The same few situations come up in fight after fight.
        self._orders = cache(_orders)
        self._missile_threat = cache(_missile_threat)
        self._can_hurt = cache(_can_hurt)

    def fight(self) -> Victory | None:
        """Plays one fight. Returns None for a stalemate."""
        fleets = [
            [Combatant(profile, side, self._dice) for profile in profiles] for side, profiles in enumerate(self._sides)
        ]
        turn_order = sorted((ship for fleet in fleets for ship in fleet), key=lambda _: self._roll_initiative())
        for turn in range(1, LONGEST_FIGHT + 1):
            deadlocked = True
            for ship in turn_order:
                if ship.hp <= 0:
                    continue
                foes = fleets[1 - ship.side]
                # A stunned ship may yet fire, once it has recovered.
                was_stunned = ship.stunned
                fired = self.take_turn(ship, foes)
                if fired or was_stunned:
                    deadlocked = False
                if all(foe.hp <= 0 for foe in foes):
                    return Victory(ship.side, turn, _hull_left(fleets[ship.side]))
            if deadlocked:
                break
        return None

    def _roll_initiative(self) -> tuple[bool, float]:
        """Returns a sort key. Ships at the Top of the Turn act first, and among equals the order is by lot."""
        at_the_bottom = self._dice.randint(1, 6) < CONSTANTS["initiative_top"]
        return at_the_bottom, self._dice.random()

    def take_turn(self, ship: Combatant, foes: list[Combatant]) -> bool:
        """Plays one ship's Turn, and says whether it fired."""
        ship.start_turn()
        target = self._choose_target(ship, foes)
        locked_on = target is ship.last_target
        streaks = ship.streaks if locked_on else {}
        ship.streaks, ship.last_target = {}, None
        if target and ship.fitness.can_fire:
            for mount, order in self._give_orders(ship, target, foes, locked_on):
                if order is None:
                    continue
                if not order.shots:
                    ship.guards.append(order.chance)
                elif target.hp > 0:
                    # Once the target is destroyed, the rest of the volley is held.
                    self._fire(ship, mount, order, target, streaks.get(mount, 0))
                    ship.last_target = target
        ship.end_turn()
        return ship.last_target is not None

    def _choose_target(self, ship: Combatant, foes: list[Combatant]) -> Combatant | None:
        """Returns the foe with the least hull and shields left, preferring those that the ship can hurt."""
        alive = [foe for foe in foes if foe.hp > 0]
        vulnerable = [foe for foe in alive if self._can_hurt(ship.profile, foe.profile)]
        return min(vulnerable or alive, key=_hull_and_shields, default=None)

    def _give_orders(
        self, ship: Combatant, target: Combatant, foes: list[Combatant], locked_on: bool
    ) -> Iterable[tuple[int, _Order | None]]:
        """Returns each mount that is ready, with its order."""
        profile = ship.profile
        # They are sorted by kind, so that more situations are alike.
        ready = sorted((mount for mount in ship.online_mounts if ship.rounds[mount]), key=profile.kind_of.__getitem__)
        if not ready:
            return ()
        orders = self._orders(
            profile,
            tuple(profile.kind_of[mount] for mount in ready),
            _as_an_attacker(ship.fitness),
            target.profile,
            _as_a_target(target.fitness),
            target.sp > 0,
            locked_on,
            self._incoming_missiles(ship, foes),
        )
        return zip(ready, orders, strict=True)

    def _incoming_missiles(self, ship: Combatant, foes: list[Combatant]) -> tuple[float, ...]:
        """Returns the mean damage of the worst missiles that may come, at most one for each point defense."""
        if not ship.profile.point_defenses:
            return ()
        threats = (
            self._missile_threat(foe.profile, foe.profile.kind_of[mount], ship.profile)
            for foe in foes
            if foe.hp > 0 and foe.fitness.can_fire
            for mount in foe.online_mounts
            if foe.rounds[mount]
        )
        worst_first = sorted((threat for threat in threats if threat), reverse=True)
        return tuple(worst_first[: ship.profile.point_defenses])

    def _fire(self, ship: Combatant, mount: int, order: _Order, target: Combatant, streak: int) -> None:
        profile = ship.profile
        weapon = profile.mounts[mount].weapon
        traits = weapon.trait_values
        for _ in range(min(order.shots, ship.rounds[mount])):
            ship.rounds[mount] -= 1
            if "Homing" in traits and self._intercepts(target):
                continue
            roll = self._dice.random()
            if roll < order.chance and target.hp > 0:
                extra_damage = traits.get("Sustained", 0) * streak
                wild_6 = roll < order.wild_6_chance
                if wild_6:
                    extra_damage += CONSTANTS["wild_damage"]
                strikes = profile.strikes_on(target.profile)
                target.take_hit(weapon, strikes[profile.kind_of[mount]], extra_damage, wild_6)
                ship.streaks[mount] = streak + 1

    def _intercepts(self, target: Combatant) -> bool:
        """Spends one of the target's guards on a missile, if it has any, and says whether that stopped it."""
        return bool(target.guards) and self._dice.random() < target.guards.pop()


def _hull_and_shields(ship: Combatant) -> int:
    return ship.hp + ship.sp


def _hull_left(fleet: list[Combatant]) -> float:
    return sum(max(ship.hp, 0) for ship in fleet) / sum(ship.profile.ship.hp for ship in fleet)


@cache
def _as_an_attacker(fitness: Fitness) -> Fitness:
    """Blanks what the ship's own fire does not depend on, so that more situations are alike."""
    return fitness._replace(pu_free=0, defense=0, piloting=0, sp=0, regen=0, crippled=False)


@cache
def _as_a_target(fitness: Fitness) -> Fitness:
    """Blanks what fire at the ship does not depend on, so that more situations are alike."""
    return fitness._replace(pu_free=0, pu_with_bays_off=0, regen=0, blind=False, can_fire=True)


def _orders(
    attacker: CombatProfile,
    kinds: tuple[int, ...],
    fitness: Fitness,
    target: CombatProfile,
    target_fitness: Fitness,
    target_has_sp: bool,
    locked_on: bool,
    missiles: tuple[float, ...],
) -> list[_Order | None]:
    """Returns an order for each mount of these `kinds`, or None for one that stays idle."""
    target_sp = target_fitness.sp if target_has_sp else 0
    bonus_dice = CONSTANTS["lock_dice"] if locked_on else 0
    engagement = Engagement(fitness, target, target_fitness, target_sp, bonus_dice)
    uses = attacker.plan(kinds, fitness.pu_with_bays_off, engagement, missiles)
    orders: list[_Order | None] = []
    for kind, use in zip(kinds, uses, strict=True):
        weapon = attacker.kinds[kind].weapon
        if use is None:
            orders.append(None)
        elif use.shots:
            odds = engagement.chance_to_hit(weapon, use.dice)
            orders.append(_Order(use.shots, float(odds.success), float(odds.critical)))
        else:
            orders.append(_Order(shots=0, chance=float(to_intercept(weapon, use.dice, fitness, attacker.ship))))
    return orders


def _missile_threat(attacker: CombatProfile, kind: int, target: CombatProfile) -> float:
    """Returns the mean damage of a missile as the fight starts, or 0 for any other weapon."""
    weapon = attacker.kinds[kind].weapon
    if "Homing" not in weapon.trait_values:
        return 0
    engagement = Engagement(attacker.fitness, target, target.fitness, target_sp=0)
    return engagement.expected_loss(weapon, attacker.best_gunner_dice)


def _can_hurt(attacker: CombatProfile, target: CombatProfile) -> bool:
    return any(strike.damage(CONSTANTS["wild_damage"]) for strike in attacker.strikes_on(target))
