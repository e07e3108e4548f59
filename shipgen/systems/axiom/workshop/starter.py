"""A small legal ship to start a build from."""

from dataclasses import replace
from itertools import product
from typing import Any

from shipgen.errors import CannotRunError
from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.systems.axiom.checks.limits import LIMITS, volley_short
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Chassis, Tier
from shipgen.systems.axiom.tables.reference import mountable
from shipgen.systems.axiom.tables.rulebook import SLOTS, Rulebook

_USUAL_HULL = "Destroyer"


def starter(rulebook: Rulebook, cap: Tier | None, chassis: str | None) -> dict[str, object]:
    hulls = sorted(rulebook.on_offer(rulebook.chassis), key=lambda hull: (hull.name != _USUAL_HULL, hull.bp))
    ships = [_best(rulebook, cap, hull) for hull in ([rulebook.chassis[chassis]] if chassis else hulls)]
    if not ships:
        raise CannotRunError("the campaign bans every chassis")
    ship = next((ship for ship in ships if not _broken(ship)), ships[0])
    enough = rulebook.tier_for(ship.bp_total) or Tier(name="", bp=ship.bp_total)
    return {
        "chassis": ship.chassis.name,
        # A campaign's cap stands in for a budget, and follows the GM's changes.
        **({} if cap else {"budget": enough.name or enough.bp}),
        **{slot.key: part.name for slot, part in ship.subsystems.items()},
        **({"weapons": [entry.part.name for entry in ship.weapons]} if ship.weapons else {}),
    }


def _best(rulebook: Rulebook, cap: Tier | None, hull: Chassis) -> Ship:
    """The cheapest that is legal: with sensors and a gun that it can fire, if it can afford them."""
    bare = Ship(rulebook, Fields(Span()), hull, cap)
    slots = [slot for slot in SLOTS if slot.required]
    choices: list[list[Any]] = [[*rulebook.fitting(slot.table, hull)] or [None] for slot in slots]
    ships = [
        replace(bare, **dict(zip((slot.key for slot in slots), parts, strict=True))) for parts in product(*choices)
    ]
    eyes = [part for part in rulebook.on_offer(rulebook.sensors) if part.fits(hull)]
    guns = [
        weapon
        for weapon in mountable(rulebook, hull)
        if weapon in rulebook.on_offer(rulebook.weapons) and weapon.harm and not weapon.reaches_extreme
    ]
    if eyes and guns:
        sensors = min(eyes, key=lambda part: part.bp)
        gun = min(guns, key=lambda weapon: (weapon.bp, len(weapon.traits)))
        ships += [replace(ship, sensors=sensors, weapons=(Entry(gun),)) for ship in ships]
    return min(ships, key=lambda ship: (_broken(ship), not ship.weapons, volley_short(ship), ship.bp_total))


def _broken(ship: Ship) -> int:
    return sum(bool(limit(ship)) for limit in LIMITS)
