"""An Axiom ship in the catalog."""

from shipgen.model.profile import Profile
from shipgen.systems.axiom.sheet.armament import ARCS
from shipgen.systems.axiom.sheet.schematic import schematic
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.wording import does, gives, named
from shipgen.words.phrases import runs


def profile(ship: Ship) -> Profile:
    public = ship.rulebook.shown
    parts = [(part.name, 1) for slot, part in ship.subsystems.items() if part.name in public.table(slot.table)]
    parts += [(entry.part.name, entry.count) for entry in ship.weapons if entry.part.name in public.weapons]
    parts += [(entry.part.name, entry.count) for entry in ship.bays if entry.part.name in public.modules]
    numbers = {
        "BP": ship.bp_total,
        "HP": ship.hp,
        "SP": ship.sp,
        "AV": ship.av,
        "Defense": ship.maneuverability.defense,
        "Volley": sum(entry.part.harm * entry.count for entry in ship.weapons),
    }
    chassis = ship.chassis.name if ship.chassis.name in public.chassis else None
    return Profile(schematic(ship).figure, numbers, parts, chassis, _tier(ship), ship.ftl, _legend(ship))


def _legend(ship: Ship) -> list[tuple[str, str, str]]:
    house = ship.rulebook.house
    mounts = [
        (runs(placement.numbers), named(entry.part), f"{does(entry.part, house)}; {ARCS[placement.arc].lower()}")
        for placement, entry in ship.mounting.armed
    ]
    return mounts + [
        (bay.letter, named(bay.entry.part), gives(bay.entry.part)) for bay in lettered_bays(ship) if bay.entry
    ]


def _tier(ship: Ship) -> str | None:
    """The tier of its budget, or else the lowest that covers its cost."""
    public = ship.rulebook.shown
    own = ship.budget if "budget" in ship.build else None
    tier = own if own and own.name in public.tiers else public.tier_for(ship.bp_total)
    return tier.name if tier else None
