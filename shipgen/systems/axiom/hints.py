"""What would mend each fault, worked out for the ship at hand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from shipgen.model.phrases import counted, listed
from shipgen.systems.axiom import limits
from shipgen.systems.axiom.changes import Change, Loss, weapon_changes
from shipgen.systems.axiom.entries import Entry
from shipgen.systems.axiom.mounting import needed_arc, refuses_arc, takes_class
from shipgen.systems.axiom.parts import Part, Weapon
from shipgen.systems.axiom.remedies import remedy
from shipgen.systems.axiom.ship import Ship
from shipgen.systems.axiom.wording import a_hull, mount_list


def priced(parts: Iterable[Part], conjunction: str = "or") -> str:
    return listed((f"{part.name} ({part.bp} BP)" for part in parts), conjunction)


def what_fits(ship: Ship, table: str) -> str:
    parts = ship.book.fitting(table, ship.chassis)
    if table in ("weapons", "modules"):
        return f"drop it, or choose from {listed((part.name for part in parts), 'or')}" if parts else "drop it"
    return (
        f"{a_hull(ship.chassis)} takes {priced(parts)}"
        if parts
        else f"nothing in that table fits {a_hull(ship.chassis)}"
    )


def cheaper(ship: Ship) -> str:
    if steps := remedy(ship, limits.bp_over):
        return f"{_does(steps, 'save')} {ship.bp_total - steps[-1].ship.bp_total} BP"
    tiers = [tier for tier in ship.book.tiers.values() if tier.bp is None or tier.bp >= ship.bp_total]
    enough = f", as {tiers[0].name} is" if tiers else ""
    dearest = sorted((*ship.subsystems.values(), *{entry.part: 0 for entry in ship.weapons}), key=lambda part: -part.bp)
    return (
        f"a few swaps will not close this gap: it needs a budget of {ship.bp_total} BP or more{enough}. "
        f"The hull alone is {ship.chassis.bp} BP"
        + (f"; the dearest parts are {priced(dearest[:3], 'and')}" if dearest else "")
    )


def more_power(ship: Ship) -> str:
    if steps := remedy(ship, limits.pu_over):
        return f"{_does(steps, 'give')} {steps[-1].ship.pu_free - ship.pu_free} PU more{_price(ship, steps)}"
    if steps := remedy(replace(ship, budget=None), limits.pu_over):
        return f"{_does(steps, 'give')} enough{_price(ship, steps)}, which is more than the budget has left"
    return f"drop parts that draw {limits.pu_over(ship)} PU between them"


def more_air(ship: Ship) -> str:
    steps = remedy(ship, limits.crew_unsupported) or remedy(replace(ship, budget=None), limits.crew_unsupported)
    if steps:
        return f"{_does(steps, 'make')} room for {steps[-1].ship.crew_capacity}{_price(ship, steps)}"
    if ship.crew_capacity >= ship.chassis.min_crew:
        return f"lower `crew` to {min(ship.crew_capacity, ship.max_crew)}"
    return what_fits(ship, "life_support")


def crew_in_range(ship: Ship) -> str:
    advice = f"set `crew` from {ship.chassis.min_crew} to {ship.max_crew}"
    if ship.complement > ship.max_crew and (steps := remedy(ship, limits.crew_outside)):
        return f"{advice}; or {_does(steps, 'allow')} {steps[-1].ship.max_crew}{_price(ship, steps)}"
    return advice


def fewer_bays(ship: Ship) -> str:
    if not ship.chassis.bays:
        roomy = [hull for hull in ship.book.chassis.values() if hull.bays >= ship.bays_used]
        instead = f", or start from {a_hull(min(roomy, key=lambda hull: hull.cat))}" if roomy else ""
        return f"drop {'it' if ship.bays_used == 1 else 'them all'}{instead}"
    names = [
        *dict.fromkeys(entry.part.name for entry in ship.bays),
        *["the secondary core"] * ship.core_takes_a_bay,
    ]
    return f"drop {limits.bays_over(ship)} of these: {listed(names, 'or')}"


def volley_power(ship: Ship) -> str:
    steps = remedy(ship, limits.volley_short, most=1)
    if steps and steps[0].key != "weapons" and steps[0].loss <= Loss.SLIGHT:
        return f"the sheet's power plan says what to fire; {_does(steps, 'power')} it all{_price(ship, steps)}"
    return "the sheet's power plan says what to fire, and what to switch off"


def why_unmounted(ship: Ship, stray: Entry[Weapon]) -> str:
    weapon, hull = stray.part, a_hull(ship.chassis)
    if refuses_arc(stray):
        return f"it bears only forward, not {stray.arc}"
    large_enough = [group for group in ship.mounts if takes_class(group, weapon)]
    if not large_enough:
        return f"it is a {weapon.mount.title()} weapon, and {hull} has {mount_list(ship.mounts)}"
    arc = needed_arc(stray)
    suited = [group for group in large_enough if arc is None or group.arc in (None, arc)]
    if not suited:
        return f"it needs a {arc} arc, and the mounts that could take it are {mount_list(large_enough)}"
    room = sum(group.count for group in suited)
    rivals = room + sum(other.count for other in ship.mounting.strays if (other.part, other.arc) == (weapon, stray.arc))
    return f"{rivals} weapons want the {counted(room, 'mount')} that could take it: {mount_list(suited)}"


def a_mount_for(ship: Ship, stray: Entry[Weapon]) -> str:
    over = limits.weapons_over(ship)
    unaimed = tuple(replace(entry, arc=None) if entry.span == stray.span else entry for entry in ship.weapons)
    if stray.arc and limits.weapons_over(replace(ship, weapons=unaimed)) < over:
        return f"take out `arc: {stray.arc}`, and it has a mount"
    swaps = [
        change.new for change in weapon_changes(ship, stray) if change.new and limits.weapons_over(change.ship) < over
    ]
    if swaps:
        best = max(swaps, key=lambda part: getattr(part, "harm", 0))
        alike = [part for part in swaps if getattr(part, "mount", "") == getattr(best, "mount", "")]
        return f"a mount is free for {priced(alike)}"
    advice = f"drop {stray.count} of the {counted(sum(entry.count for entry in ship.weapons), 'weapon')}"
    for turret in ship.book.fitting("modules", ship.chassis) if ship.empty_bays else ():
        if limits.weapons_over(replace(ship, bays=(*ship.bays, Entry(ship.book.modules[turret.name])))) < over:
            return f"{advice}, or add a mount with {turret.name} ({turret.bp} BP, {turret.pu} PU) in an empty bay"
    return advice


def _does(steps: Sequence[Change], verb: str) -> str:
    if len(steps) == 1:
        return f"{steps[0]} {verb}s"
    counts = {str(step): [str(other) for other in steps].count(str(step)) for step in steps}
    phrases = (phrase + ("", "", " (twice)", " (three times)")[count] for phrase, count in counts.items())
    return f"{listed(phrases)} together {verb}"


def _price(ship: Ship, steps: Sequence[Change]) -> str:
    extra = steps[-1].ship.bp_total - ship.bp_total
    return f", for {extra} BP more" if extra > 0 else f", for {-extra} BP less" if extra else ", at the same price"
