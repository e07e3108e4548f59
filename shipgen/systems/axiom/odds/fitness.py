"""What a ship can still do, given its damage."""

from typing import NamedTuple

from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.condition import OFFLINE, Condition, Place
from shipgen.systems.axiom.ship.damage import CRIPPLED, band_at, left_running
from shipgen.systems.axiom.ship.power import spare_bays
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Computer, Core, Sensors, Shield
from shipgen.systems.axiom.tables.rulebook import MANEUVERABILITY, SLOTS


class Wear(NamedTuple):
    band: int
    harm: tuple[int, ...]
    """For each of SLOTS: 0, DEGRADED or OFFLINE."""
    pu_lost: int = 0
    tiers_lost: int = 0
    rating_lost: int = 0


class Fitness(NamedTuple):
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
    return Wear(band_at(ship, condition.hp), tuple(condition.harm.get(slot.key, 0) for slot in SLOTS))


def bay_draws(ship: Ship, condition: Condition) -> tuple[int, int]:
    """The PU of the bays that are working, and how much of that no life or weapon depends on."""
    working = [bay for bay in lettered_bays(ship) if bay.entry and bay.letter not in condition.harm]
    spare = [bay for bay in spare_bays(ship) if bay in working and bay.entry and not bay.entry.part.vital]
    drawn, spared = (sum(bay.entry.part.pu for bay in bays if bay.entry) for bays in (working, spare))
    return drawn, spared


def fitness(ship: Ship, wear: Wear, bays: tuple[int, int]) -> Fitness:
    harm: dict[Place, int] = {slot.key: level for slot, level in zip(SLOTS, wear.harm, strict=True)}
    running = left_running(ship, harm, wear.band)
    if running is not None:
        harm |= {place: OFFLINE for place in harm if place not in running}
    parts = {
        slot.key: ship.rulebook.working(slot.table, part, harm[slot.key]) for slot, part in ship.subsystems.items()
    }
    # Degraded thrusters lose a tier, and do not become the row above.
    parts["thrusters"] = ship.thrusters if harm["thrusters"] < OFFLINE else None
    primary, secondary, shield, sensors, computer = map(
        parts.get, ("power_core", "secondary_core", "shields", "sensors", "computer")
    )
    output = (primary.output if isinstance(primary, Core) else 0) - wear.pu_lost
    output += secondary.secondary_output if isinstance(secondary, Core) else 0
    drawn, spared = bays if running is None else (0, 0)
    free = output - drawn - sum(part.pu for part in parts.values() if part)
    index = MANEUVERABILITY.index(ship.maneuverability) + harm["thrusters"] + wear.tiers_lost
    drifting = index >= len(MANEUVERABILITY) or harm["thrusters"] >= OFFLINE
    tier = MANEUVERABILITY[-1 if drifting else index]
    return Fitness(
        pu_free=free,
        pu_with_bays_off=free + spared,
        defense=tier.defense,
        piloting=tier.piloting + (computer.piloting if isinstance(computer, Computer) else 0),
        sp=shield.sp if isinstance(shield, Shield) else 0,
        regen=shield.regen if isinstance(shield, Shield) else 0,
        blind=not isinstance(sensors, Sensors) or sensors.rating <= wear.rating_lost,
        drifting=drifting,
        crippled=wear.band >= CRIPPLED,
        can_fire=running is None,
    )
