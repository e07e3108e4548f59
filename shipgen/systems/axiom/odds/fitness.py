"""The numbers that a ship fights with, at any point in a fight."""

from functools import cache
from typing import NamedTuple

from shipgen.systems.axiom.ship.condition import WHOLE, Condition
from shipgen.systems.axiom.ship.damage import CRIPPLED, DRIFTING_TIER, DamagedShip, apply_damage, band_at
from shipgen.systems.axiom.ship.power import spare_bays
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.rulebook import SLOTS


class Wear(NamedTuple):
    """The damage that a ship's subsystems have taken. It is a tuple so that it can key a cache."""

    band: int
    levels: tuple[int, ...]
    """The level of failure of each of SLOTS."""
    # What critical hits have cost it.
    pu_lost: int = 0
    tiers_lost: int = 0
    rating_lost: int = 0


class Fitness(NamedTuple):
    """What a ship can still do."""

    pu_free: int
    pu_with_bays_off: int
    defense: int
    piloting: int
    sp: int
    regen: int
    blind: bool
    drifting: bool
    crippled: bool
    can_fire: bool


def wear_of(ship: Ship, condition: Condition) -> Wear:
    return Wear(band_at(ship, condition.hp), tuple(condition.failures.get(slot.key, WHOLE) for slot in SLOTS))


class FitnessTable:
    """One ship's fitness `at` any wear. Each is worked out once, because fight after fight meets the same few."""

    def __init__(self, ship: Ship, condition: Condition) -> None:
        self._ship = ship
        self._condition = condition
        self._bays_to_switch_off = [bay for bay in spare_bays(ship) if not bay.vital]
        self._damaged = cache(self._apply_damage)
        self.at = cache(self._work_out)

    def _apply_damage(self, band: int, levels: tuple[int, ...]) -> DamagedShip:
        subsystems = {slot.key: level for slot, level in zip(SLOTS, levels, strict=True)}
        return apply_damage(self._ship, self._condition.failures | subsystems, band)

    def _work_out(self, wear: Wear) -> Fitness:
        """Takes the stats of the damaged ship, less what critical hits have cost."""
        damaged = self._damaged(wear.band, wear.levels)
        ship = damaged.ship
        pu_free = ship.pu_free - wear.pu_lost
        if damaged.shut_down and ship.armor:
            # Homebrew armor may draw power. In a fight, a shutdown switches that off too.
            pu_free += ship.armor.pu
        pu_in_bays = sum(bay.pu for bay in self._bays_to_switch_off if bay.letter not in damaged.failures)
        steered_tier = None if damaged.drifting else ship.maneuverability_after_losing(wear.tiers_lost)
        tier = steered_tier or DRIFTING_TIER
        return Fitness(
            pu_free=pu_free,
            pu_with_bays_off=pu_free + pu_in_bays,
            defense=tier.defense,
            piloting=tier.piloting + ship.computer_piloting,
            sp=ship.sp,
            regen=ship.shield_regen,
            blind=ship.sensor_rating <= wear.rating_lost,
            drifting=steered_tier is None,
            crippled=wear.band >= CRIPPLED,
            can_fire=not damaged.shut_down,
        )
