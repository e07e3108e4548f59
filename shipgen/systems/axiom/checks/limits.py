"""How far a ship is past each limit. The rules report these, and the search for a remedy must not worsen them."""

from collections.abc import Callable
from dataclasses import dataclass

from shipgen.model.diagnostics import Span
from shipgen.systems.axiom.ship.bays import bay_claims
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Chassis, Core, Part
from shipgen.systems.axiom.tables.rulebook import SLOTS, Slot

Limit = Callable[[Ship], int]
"""Measures how far a ship is past a limit. A ship that is within it measures 0."""


@dataclass(frozen=True)
class Misfit:
    """A part that is made for hulls of another size."""

    part: Part
    table: str
    span: Span
    allowed: bool


def missing_slots(ship: Ship) -> list[Slot]:
    return [slot for slot in SLOTS if slot.required and slot not in ship.subsystems]


def is_undersized_core(part: Part, hull: Chassis) -> bool:
    """Says whether the part is a core made for a smaller hull, which is the one misfit that the rulebook allows."""
    return isinstance(part, Core) and part.max_cat < hull.cat


def core_output(core: Core, slot_key: str) -> int:
    """Returns the PU that a core makes in this slot."""
    return core.secondary_output if slot_key == "secondary_core" else core.output


def misfits(ship: Ship) -> list[Misfit]:
    fitted = [(part, slot.table, ship.build.span_of(slot.key)) for slot, part in ship.subsystems.items()]
    fitted += [(entry.part, "weapons", entry.span) for entry in ship.weapons]
    fitted += [(entry.part, "modules", entry.span) for entry in ship.bays]
    return [
        Misfit(part, table, span, allowed=is_undersized_core(part, ship.chassis))
        for part, table, span in fitted
        if not part.fits(ship.chassis)
    ]


def parts_missing(ship: Ship) -> int:
    return len(missing_slots(ship))


def parts_misfitted(ship: Ship) -> int:
    return sum(not misfit.allowed for misfit in misfits(ship))


def bp_over(ship: Ship) -> int:
    if ship.bp_budget is None:
        return 0
    return max(ship.bp_total - ship.bp_budget, 0)


def pu_over(ship: Ship) -> int:
    if not ship.power_core:
        return 0
    return max(-ship.pu_free, 0)


def weapons_over(ship: Ship) -> int:
    return sum(stray.count for stray in ship.mounting.strays)


def claims_refused(ship: Ship) -> int:
    """Returns how many parts name a mount or bay that the ship lacks, or that another line holds."""
    return sum(entry.count for entry in (*ship.mounting.claims.refused, *bay_claims(ship).refused))


def bays_over(ship: Ship) -> int:
    return max(ship.bays_used - ship.chassis.bays, 0)


def core_unhoused(ship: Ship) -> int:
    """Returns 1 if the campaign requires a Secondary Core Bay, and the ship's secondary core has none."""
    if ship.core_takes_a_bay and ship.rulebook.house.is_changed("secondary_core_bay"):
        return 1
    return 0


def crew_outside(ship: Ship) -> int:
    """Returns how far the stated crew is under the minimum or over the maximum."""
    if ship.crew is None:
        return 0
    return max(ship.chassis.min_crew - ship.crew, ship.crew - ship.max_crew, 0)


def crew_unsupported(ship: Ship) -> int:
    if not ship.life_support:
        return 0
    return max(ship.crew_to_support - ship.crew_capacity, 0)


def volley_short(ship: Ship) -> int:
    """Returns the PU that a full volley lacks. The rules allow a shortfall, so this is not among the `LIMITS`."""
    if not ship.weapons:
        return 0
    return max(ship.pu_volley - ship.pu_free, 0)


# The quickest to measure come first, because a search stops at the first that gets worse.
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
    claims_refused,
)
