"""One ship in one simulated fight: what it has left, and what a hit does to it."""

from functools import cache
from random import Random

from shipgen.systems.axiom.odds.combat_profile import CombatProfile
from shipgen.systems.axiom.odds.dice import chance
from shipgen.systems.axiom.odds.hits import Strike
from shipgen.systems.axiom.ship.condition import OFFLINE
from shipgen.systems.axiom.ship.damage import CRIPPLED, DAMAGED, EMERGENCY
from shipgen.systems.axiom.tables.combat import CRITICALS
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SLOTS

# How many systems are degraded, in all, once a ship is Crippled.
_CRIPPLED_SYSTEMS = 2


class Combatant:
    def __init__(self, fighter: CombatProfile, side: int, dice: Random) -> None:
        self.fighter, self.side, self._dice = fighter, side, dice
        self.hp = fighter.condition.hp
        self.wear = fighter.wear
        self.fitness = fighter.fitness(self.wear)
        self.sp = self.fitness.sp
        self.rounds = list(fighter.rounds)
        self.online = list(range(len(fighter.mounts)))
        self.hurt = False
        self.last_target: Combatant | None = None
        self.streaks: dict[int, int] = {}
        """By mount: how many Turns running it has hit that target."""
        self.guards: list[float] = []
        # What ion weapons have done, until the end of its next Turn.
        self._stunned: set[int] = set()
        self._drained = 0
        self._lows = fighter.ship.hp_bands

    def start_turn(self) -> None:
        if self.sp or not self.hurt:
            self.sp = max(min(self.sp + self.fitness.regen, self.fitness.sp), self.sp)
        self.hurt = False
        self.guards = []

    def end_turn(self) -> None:
        if self._stunned or self._drained:
            self._stunned, self._drained = set(), 0
            self._refresh()

    @property
    def stunned(self) -> bool:
        return bool(self._stunned or self._drained)

    def take(self, weapon: Weapon, hit: Strike, extra: int, wild: bool) -> None:
        traits, damage = weapon.trait_values, hit.damage(extra)
        # Shields that are out for a Turn keep their points, and stop nothing.
        absorbed = 0 if "Shield Bypass" in traits or not self.fitness.sp else min(damage, self.sp)
        burnt = self.sp if "Disruptor" in traits else traits.get("Shield Burn", 0)
        self.hurt |= damage > 0 or min(burnt, self.sp) > 0
        self.sp = max(self.sp - absorbed - burnt, 0)
        self.hp -= damage - absorbed
        if self.hp <= 0:
            return
        before = self.wear
        while self.wear.band < EMERGENCY and self.hp < self._lows[self.wear.band]:
            self._enter_next_band()
        for _ in range(hit.critical(damage - absorbed) * (1 + wild)):
            self._suffer(self._dice.choice(CRITICALS).name)
        if self._ionised(traits, hit) or self.wear is not before:
            self._refresh()

    def _enter_next_band(self) -> None:
        band = self.wear.band + 1
        harm = list(self.wear.harm)
        count = max(_CRIPPLED_SYSTEMS - sum(harm), 0) if band == CRIPPLED else 0
        if band == DAMAGED and not self._engineer_makes(CONSTANTS["contain_threshold"]):
            count = 1
        for _ in range(count):
            if working := [index for index in self.fighter.systems if harm[index] < OFFLINE]:
                harm[self._dice.choice(working)] += 1
        self.wear = self.wear._replace(band=band, harm=tuple(harm))

    def _suffer(self, critical: str) -> None:
        """The other two rows hurt the crew, and not the ship."""
        wear = self.wear
        if critical == "Core":
            self.wear = wear._replace(pu_lost=wear.pu_lost + self._dice.randint(1, 6))
        elif critical == "Thrusters":
            self.wear = wear._replace(tiers_lost=wear.tiers_lost + 1)
        elif critical == "Sensors":
            self.wear = wear._replace(rating_lost=wear.rating_lost + 1)
        elif critical == "Weapon" and self.online:
            self.online.remove(self._dice.choice(self.online))

    def _ionised(self, traits: dict[str, int], hit: Strike) -> bool:
        if "Core Drain" in traits and hit.reaches_ct:
            self._drained += self._dice.randint(1, 6)
        if "Disruptor" in traits and not self._engineer_makes(traits["Disruptor"]):
            self._stunned = set(range(len(SLOTS)))
        if "Ion" in traits and self.fighter.systems and not self._engineer_makes(traits["Ion"]):
            self._stunned.add(self._dice.choice(self.fighter.systems))
        return self.stunned

    def _engineer_makes(self, threshold: int) -> bool:
        pool, explodes = self.fighter.engineer, not self.fighter.ship.rulebook.house.bent("wild_die")
        return pool is not None and self._dice.random() < _likelihood(pool, threshold, explodes)

    def _refresh(self) -> None:
        self.fitness = self.fighter.fitness(self.wear)
        self.sp = min(self.sp, self.fitness.sp)
        if self.stunned:
            harm = tuple(OFFLINE if index in self._stunned else level for index, level in enumerate(self.wear.harm))
            self.fitness = self.fighter.fitness(
                self.wear._replace(harm=harm, pu_lost=self.wear.pu_lost + self._drained)
            )


@cache
def _likelihood(pool: int, threshold: int, explodes: bool) -> float:
    return float(chance(pool, threshold, False, explodes).success)
