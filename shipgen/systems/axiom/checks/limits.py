"""How far a ship is past each limit. The rules report these, and the search for a remedy must not worsen them."""

from collections.abc import Callable
from dataclasses import dataclass

from shipgen.model.diagnostics import Span
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Chassis, Core, Part
from shipgen.systems.axiom.tables.rulebook import SLOTS, Slot

Limit = Callable[[Ship], int]


@dataclass(frozen=True)
class Misfit:
    part: Part
    table: str
    span: Span
    allowed: bool


def missing_slots(ship: Ship) -> list[Slot]:
    return [slot for slot in SLOTS if slot.required and slot not in ship.subsystems]


def tolerated(part: Part, hull: Chassis) -> bool:
    """The one misfit that the book allows: a core that is too small."""
    return isinstance(part, Core) and part.max_cat < hull.cat


def misfits(ship: Ship) -> list[Misfit]:
    fitted = [(part, slot.table, ship.build.span_of(slot.key)) for slot, part in ship.subsystems.items()]
    fitted += [(entry.part, "weapons", entry.span) for entry in ship.weapons]
    fitted += [(entry.part, "modules", entry.span) for entry in ship.bays]
    return [
        Misfit(part, table, span, allowed=tolerated(part, ship.chassis))
        for part, table, span in fitted
        if not part.fits(ship.chassis)
    ]


def parts_missing(ship: Ship) -> int:
    return len(missing_slots(ship))


def parts_misfitted(ship: Ship) -> int:
    return sum(not misfit.allowed for misfit in misfits(ship))


def bp_over(ship: Ship) -> int:
    return 0 if ship.bp_budget is None else max(ship.bp_total - ship.bp_budget, 0)


def pu_over(ship: Ship) -> int:
    return max(-ship.pu_free, 0) if ship.power_core else 0


def weapons_over(ship: Ship) -> int:
    return sum(stray.count for stray in ship.mounting.strays)


def bays_over(ship: Ship) -> int:
    return max(ship.bays_used - ship.chassis.bays, 0)


def core_unhoused(ship: Ship) -> int:
    return int(ship.core_takes_a_bay and ship.rulebook.house.bent("secondary_core_bay"))


def crew_outside(ship: Ship) -> int:
    return 0 if ship.crew is None else max(ship.chassis.min_crew - ship.crew, ship.crew - ship.max_crew, 0)


def crew_unsupported(ship: Ship) -> int:
    return max(ship.crew_to_support - ship.crew_capacity, 0) if ship.life_support else 0


def volley_short(ship: Ship) -> int:
    """Not a limit of the rules: the PU that a full volley lacks."""
    return max(ship.pu_volley - ship.pu_free, 0) if ship.weapons else 0


# Cheapest to measure first.
LIMITS: tuple[Limit, ...] = (
    bp_over,
    pu_over,
    bays_over,
    core_unhoused,
    crew_outside,
    crew_unsupported,
    parts_missing,
    parts_misfitted,
    weapons_over,
)
