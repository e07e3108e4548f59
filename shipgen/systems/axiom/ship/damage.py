"""What damage does to a ship."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.condition import DEGRADED, OFFLINE, Condition, Place, components_by_name, condition_of
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Core
from shipgen.systems.axiom.tables.rulebook import MANEUVERABILITY

# Indexes into the damage bands, and what still runs in the last.
DAMAGED, CRIPPLED, EMERGENCY = 1, 2, 3
ESSENTIAL = ("power_core", "secondary_core", "thrusters", "life_support")


def band_at(ship: Ship, hp: int) -> int:
    return next((index for index, low in enumerate(ship.hp_bands) if hp >= low), EMERGENCY)


def powerless(ship: Ship, harm: Mapping[Place, int]) -> bool:
    """It has a core, and none that works."""
    cores = [(slot, part) for slot, part in ship.subsystems.items() if isinstance(part, Core)]
    return bool(cores) and not any(
        ship.rulebook.working(slot.table, part, harm.get(slot.key, 0)) for slot, part in cores
    )


def left_running(ship: Ship, harm: Mapping[Place, int], band: int) -> tuple[str, ...] | None:
    """What a ship that has shut down still runs. None if it has not shut down."""
    if powerless(ship, harm):
        return ()
    return ESSENTIAL if band == EMERGENCY else None


def harm_in_effect(ship: Ship, condition: Condition) -> dict[Place, int]:
    """What is broken, and also what is off for want of power or in the Emergency band."""
    running = left_running(ship, condition.harm, band_at(ship, condition.hp))
    if running is None:
        return condition.harm
    every = (place for places in components_by_name(ship).values() for place in places)
    return condition.harm | {place: OFFLINE for place in every if place not in running}


def as_it_stands(ship: Ship) -> Ship:
    """With each part as it now works, for the dice and the power that the crew have tonight."""
    condition = condition_of(ship)
    harm = harm_in_effect(ship, condition)
    parts: dict[str, Any] = {
        slot.key: ship.rulebook.working(slot.table, part, harm[slot.key])
        for slot, part in ship.subsystems.items()
        if slot.key in harm
    }
    if ship.thrusters and "thrusters" in harm:
        tiers = [tier.name for tier in MANEUVERABILITY]
        lost = tiers.index(ship.maneuverability.name) + 1 if harm["thrusters"] == DEGRADED else len(tiers)
        draw = ship.thrusters.pu if harm["thrusters"] == DEGRADED else 0
        parts["thrusters"] = replace(ship.thrusters, shift=tiers.index(ship.chassis.maneuverability) - lost, pu=draw)
    bays = [(bay, bay.entry) for bay in lettered_bays(ship) if bay.entry]
    entries = tuple(
        replace(
            entry,
            count=1,
            part=replace(entry.part, pu=0, repair_dice=0, medicine_dice=0) if bay.letter in harm else entry.part,
        )
        for bay, entry in bays
    )
    silent = {place for place in harm if isinstance(place, int)} | {
        mount for mount, left in condition.rounds.items() if not left
    }
    silent |= {bay.mount for bay, _ in bays if bay.mount and bay.letter in harm}
    return replace(ship, bays=entries, silent=frozenset(silent), **parts)
