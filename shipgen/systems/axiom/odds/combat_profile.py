"""A ship as it enters a fight, with everything about it that is worked out once."""

from collections.abc import Sequence
from functools import cache, partial

from shipgen.systems.axiom.odds.fitness import Fitness, bay_draws, fitness, wear_of
from shipgen.systems.axiom.odds.hits import expected, strike, to_hit, to_intercept
from shipgen.systems.axiom.odds.volley import Use, best_uses
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.power import shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.rulebook import SLOTS

# Enough for an ion weapon to be fired with power that is to spare, and never in place of real damage.
_TOKEN_WORTH = 1e-4
# Far more shots than a fight has Turns.
UNLIMITED = 10_000


class CombatProfile:
    def __init__(self, name: str, ship: Ship, dice: int) -> None:
        self.name, self.ship = name, ship
        self.condition = condition = condition_of(ship)
        self.wear = wear_of(ship, condition)
        self.fitness = cache(partial(fitness, ship, bays=bay_draws(ship, condition)))
        self.systems = [index for index, slot in enumerate(SLOTS) if slot in ship.subsystems and slot.key != "armor"]

        dead = {bay.mount for bay in lettered_bays(ship) if bay.letter in condition.harm}
        self.mounts = [shot for shot in shots(ship) if shot.mount not in condition.harm and shot.mount not in dead]
        self.rounds = [
            min(
                condition.rounds.get(shot.mount, shot.weapon.ammo or UNLIMITED),
                1 if shot.weapon.once_a_scene else UNLIMITED,
            )
            for shot in self.mounts
        ]
        # Mounts that are alike share a number, so that losing one or another is the same state.
        self.kinds = list(dict.fromkeys((shot.weapon, shot.gunners) for shot in self.mounts))
        self.kind_of = [self.kinds.index((shot.weapon, shot.gunners)) for shot in self.mounts]

        def pool(station: str) -> int | None:
            hands = ship.crew_at(station)
            return (hands[0].dice or dice) if hands else None if ship.hands else dice

        self.pilot = pool("Pilot") or dice
        self.engineer = None if ship.solo else pool("Engineer")
        named = [hand.dice or dice for hand in ship.crew_at("Gunner") for _ in range(min(hand.count, len(self.mounts)))]
        self.gunners = named or [self.pilot if ship.solo else dice] * min(ship.gunners, len(self.mounts))
        self.turret = dice
        self.point_defenses = sum(shot.weapon.stops_missiles for shot in self.mounts)
        self.strikes = cache(lambda target: [strike(weapon, target.ship) for weapon, _ in self.kinds])
        self.uses = cache(self._uses)

    def plan(
        self,
        kinds: Sequence[int],
        pu: int,
        own: Fitness,
        target: "CombatProfile",
        theirs: Fitness,
        sp: int,
        bonus: int = 0,
        missiles: Sequence[float] = (),
    ) -> list[Use | None]:
        """The best use of mounts of these `kinds`. `missiles` is the mean damage of each that may come, worst first."""
        threats = iter(missiles)
        mounts = []
        for kind in kinds:
            weapon, manned = self.kinds[kind]
            threat = next(threats, 0) if weapon.stops_missiles else 0
            uses = partial(self.uses, weapon, own, target, theirs, sp, bonus, threat)
            mounts.append((uses, None if manned else self.turret))
        return best_uses(mounts, pu, self.gunners) if own.can_fire and pu >= 0 else [None] * len(kinds)

    def _uses(
        self,
        weapon: Weapon,
        own: Fitness,
        target: "CombatProfile",
        theirs: Fitness,
        sp: int,
        bonus: int,
        threat: float,
        dice: int,
    ) -> list[Use]:
        hit = strike(weapon, target.ship)
        ways = [(1, dice + bonus)]
        if "Rapid Fire" in weapon.trait_values:
            ways.append((2, dice + bonus - weapon.trait_values["Rapid Fire"]))
        uses = []
        for count, pool in ways:
            odds = to_hit(weapon, pool, own, target.ship, theirs, target.pilot)
            disrupts = not hit.stopped and bool(weapon.trait_values.keys() & {"Ion", "Disruptor", "Core Drain"})
            worth = count * (float(expected(weapon, hit, odds, sp)) + _TOKEN_WORTH * disrupts)
            uses.append(Use(worth, count * weapon.pu, count, pool))
        uses.append(Use(threat * float(to_intercept(weapon, dice, own, self.ship) or 0), weapon.pu, 0, dice))
        return [use for use in uses if use.worth > 0]
