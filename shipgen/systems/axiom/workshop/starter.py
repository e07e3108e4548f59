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
from shipgen.systems.axiom.tables.parts import Chassis, Sensors, Tier, Weapon
from shipgen.systems.axiom.tables.reference import mountable
from shipgen.systems.axiom.tables.rulebook import SLOTS, Rulebook

_USUAL_HULL = "Destroyer"
# The budget leaves room to grow, or nearly every change that a player tried would be over it.
_BUDGET_TO_COST = 1.5


def starter(rulebook: Rulebook, cap: Tier | None, chassis: str | None) -> dict[str, object]:
    """Returns a build on the named chassis, or else on the usual one, or else on the cheapest that can be legal."""
    if chassis:
        hulls = [rulebook.chassis[chassis]]
    else:
        hulls = sorted(rulebook.on_offer(rulebook.chassis), key=lambda hull: (hull.name != _USUAL_HULL, hull.bp))
    if not hulls:
        raise CannotRunError("the campaign bans every chassis")
    ships = [_simplest_ship(rulebook, cap, hull) for hull in hulls]
    legal_ships = [ship for ship in ships if _limits_broken(ship) == 0]
    return _build(legal_ships[0] if legal_ships else ships[0], cap)


def _build(ship: Ship, cap: Tier | None) -> dict[str, object]:
    build: dict[str, object] = {"chassis": ship.chassis.name}
    # A campaign's cap stands in for a budget, and follows the GM's changes.
    if cap is None:
        roomy_bp = round(ship.bp_total * _BUDGET_TO_COST)
        tier = ship.rulebook.tier_for(roomy_bp) or ship.rulebook.tier_for(ship.bp_total)
        build["budget"] = tier.name if tier else ship.bp_total
    for slot, part in ship.subsystems.items():
        build[slot.key] = part.name
    if ship.weapons:
        build["weapons"] = [entry.part.name for entry in ship.weapons]
    return build


def _simplest_ship(rulebook: Rulebook, cap: Tier | None, hull: Chassis) -> Ship:
    """Finds the cheapest legal ship on a hull, with sensors and a weapon that it can fire if it can afford them."""
    ships = _unarmed_ships(Ship(rulebook, Fields(Span()), hull, cap))
    sensors, weapon = _cheapest_sensors(rulebook, hull), _cheapest_weapon(rulebook, hull)
    if sensors and weapon:
        ships += [replace(ship, sensors=sensors, weapons=(Entry(weapon),)) for ship in ships]
    return min(ships, key=lambda ship: (_limits_broken(ship), not ship.weapons, volley_short(ship), ship.bp_total))


def _unarmed_ships(bare: Ship) -> list[Ship]:
    """Returns a ship for every choice of the required subsystems. A slot stays empty if nothing fits it."""
    choices: dict[str, list[Any]] = {}
    for slot in SLOTS:
        if slot.required:
            choices[slot.key] = [*bare.rulebook.fitting(slot.table, bare.chassis)] or [None]
    return [replace(bare, **dict(zip(choices, parts, strict=True))) for parts in product(*choices.values())]


def _cheapest_sensors(rulebook: Rulebook, hull: Chassis) -> Sensors | None:
    fitting = [part for part in rulebook.on_offer(rulebook.sensors) if part.fits(hull)]
    return min(fitting, key=lambda part: part.bp, default=None)


def _cheapest_weapon(rulebook: Rulebook, hull: Chassis) -> Weapon | None:
    """Finds the cheapest and simplest weapon that does damage and needs no special sensors."""
    on_offer = rulebook.on_offer(rulebook.weapons)
    suitable = [
        weapon
        for weapon in mountable(rulebook, hull)
        if weapon in on_offer and weapon.harm and not weapon.reaches_extreme
    ]
    return min(suitable, key=lambda weapon: (weapon.bp, len(weapon.traits)), default=None)


def _limits_broken(ship: Ship) -> int:
    return sum(limit(ship) > 0 for limit in LIMITS)
