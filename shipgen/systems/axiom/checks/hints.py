"""What would mend each fault, worked out for the ship at hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from shipgen.model.diagnostics import Finding
from shipgen.systems.axiom.checks import limits
from shipgen.systems.axiom.checks.changes import Change, Loss, subsystem_changes, weapon_changes
from shipgen.systems.axiom.checks.remedies import first_safe, remedy
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import needed_arc, refuses_arc
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import MOUNT_CLASSES, Chassis, Core, Named, Part, Weapon, takes_class
from shipgen.systems.axiom.tables.reference import mountable
from shipgen.systems.axiom.tables.rulebook import SLOTS, Slot
from shipgen.systems.axiom.tables.wording import a_hull, cats, mount_list
from shipgen.words.phrases import counted, listed, times


def priced(parts: Iterable[Part], conjunction: str = "or") -> str:
    return listed((f"{part.name} ({part.bp} BP)" for part in parts), conjunction)


def what_fits(ship: Ship, table: str) -> str:
    parts = ship.rulebook.fitting(table, ship.chassis)
    if table in ("weapons", "modules"):
        return f"drop it, or choose from {listed((part.name for part in parts), 'or')}" if parts else "drop it"
    return (
        f"{a_hull(ship.chassis)} takes {priced(parts)}"
        if parts
        else f"nothing in that table fits {a_hull(ship.chassis)}"
    )


def instead_of(ship: Ship, banned: Named) -> str:
    if isinstance(banned, Chassis):
        return f"choose from {listed((hull.name for hull in ship.rulebook.on_offer(ship.rulebook.chassis)), 'or')}"
    if isinstance(banned, Weapon):
        alike = [one for one in mountable(ship.rulebook.shown, ship.chassis) if one.mount == banned.mount]
        return "drop it" + f", or fit {priced(alike)}" * bool(alike)
    slot = next((slot for slot, part in ship.subsystems.items() if part is banned), None)
    return what_fits(ship, slot.table) if slot else "drop it"


def cheaper(ship: Ship) -> str:
    if steps := remedy(ship, limits.bp_over):
        return f"{_does(steps, 'save')} {ship.bp_total - steps[-1].ship.bp_total} BP"
    tier = ship.rulebook.tier_for(ship.bp_total)
    enough = ", which only the campaign file can allow" if ship.capped else f" ({tier.name} would do)" if tier else ""
    parts = dict.fromkeys([*ship.subsystems.values(), *(entry.part for entry in ship.weapons)])
    dearest = sorted(parts, key=lambda part: -part.bp)[:3]
    return (
        f"a few swaps will not close this gap: as it is, it needs a budget of {ship.bp_total} BP{enough}. "
        f"The hull alone is {ship.chassis.bp} BP" + f"; the dearest parts are {priced(dearest, 'and')}" * bool(dearest)
    )


def more_power(ship: Ship) -> str:
    if steps := _within_reason(ship, limits.pu_over):
        return f"{_does(steps, 'give')} {steps[-1].ship.pu_free - ship.pu_free} PU more{_price(ship, steps)}"
    return f"drop parts that draw {limits.pu_over(ship)} PU between them"


def more_air(ship: Ship) -> str:
    if steps := _within_reason(ship, limits.crew_unsupported):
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
        roomy = [hull for hull in ship.rulebook.on_offer(ship.rulebook.chassis) if hull.bays >= ship.bays_used]
        instead = f", or start from {a_hull(min(roomy, key=lambda hull: hull.cat))}" if roomy else ""
        return f"drop {'it' if ship.bays_used == 1 else 'them all'}{instead}"
    names = [
        *dict.fromkeys(entry.part.name for entry in ship.bays),
        *["the secondary core"] * ship.core_takes_a_bay,
    ]
    over = limits.bays_over(ship)
    return f"drop {times(over, names[0])}" if len(names) == 1 else f"drop {over} of these: {listed(names, 'or')}"


def volley_power(ship: Ship) -> str:
    """Half of all ships get this note, so only the subsystems that would free enough PU are tried."""
    short = limits.volley_short(ship)
    options = []
    for slot in SLOTS:
        needed = _net_pu(slot, ship.subsystems.get(slot)) + short
        enough = [part for part in ship.rulebook.fitting(slot.table, ship.chassis) if _net_pu(slot, part) >= needed]
        options += [change for change in subsystem_changes(ship, slot, enough) if change.loss <= Loss.SLIGHT]
    if best := first_safe(ship, sorted(options, key=lambda change: (change.loss, abs(change.bp)))):
        return f"the sheet's power plan says what to fire; {_does([best], 'free')} enough PU{_price(ship, [best])}"
    return "the sheet's power plan says what to fire, and what to switch off"


def _net_pu(slot: Slot, part: Part | None) -> int:
    if isinstance(part, Core):
        return part.secondary_output if slot.key == "secondary_core" else part.output
    return -part.pu if part else 0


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
    others = (other for other in ship.mounting.strays if any(takes_class(group, other.part) for group in suited))
    rivals = room + sum(other.count for other in others)
    return f"{rivals} weapons want the {counted(room, 'mount')} that could take it: {mount_list(suited)}"


def a_mount_for(ship: Ship, stray: Entry[Weapon]) -> str:
    over = limits.weapons_over(ship)
    unaimed = tuple(replace(entry, arc=None) if entry.span == stray.span else entry for entry in ship.weapons)
    if stray.arc and limits.weapons_over(replace(ship, weapons=unaimed)) < over:
        return f"take out `arc: {stray.arc}`, and it has a mount"
    advice = f"drop {times(stray.count, stray.part.name)}"
    if swaps := _mountable_instead(ship, stray):
        return f"{advice}, or use a free mount for {priced(swaps)} instead"
    for turret in ship.rulebook.on_offer(ship.rulebook.modules) if ship.empty_bays else ():
        changed = replace(ship, bays=(*ship.bays, Entry(turret)))
        if (
            turret.mount
            and turret in ship.rulebook.fitting("modules", ship.chassis)
            and limits.weapons_over(changed) < over
        ):
            return f"{advice}, or add a mount with {turret.name} ({turret.bp} BP, {turret.pu} PU) in an empty bay"
    return advice


def _mountable_instead(ship: Ship, stray: Entry[Weapon]) -> list[Weapon]:
    """Those of the largest class that has a free mount, and is no larger than the stray's own if it can be."""
    over, own = limits.weapons_over(ship), MOUNT_CLASSES.index(stray.part.mount)
    swaps = [change.new for change in weapon_changes(ship, stray) if limits.weapons_over(change.ship) < over]
    for size in (*MOUNT_CLASSES[own::-1], *MOUNT_CLASSES[own + 1 :]):
        if alike := [weapon for weapon in swaps if isinstance(weapon, Weapon) and weapon.mount == size]:
            return alike
    return []


def _within_reason(ship: Ship, limit: limits.Limit) -> list[Change]:
    """A remedy within the budget, unless that would cripple the ship and a dearer one would not."""
    steps = remedy(ship, limit)
    if steps and max(step.loss for step in steps) < Loss.GRAVE:
        return steps
    return remedy(replace(ship, budget=None), limit) or steps


def _does(steps: Sequence[Change], verb: str) -> str:
    if len(steps) == 1:
        return f"{steps[0]} {verb}s"
    counts = Counter(f"fitting {step}" if step.old and step.new else str(step) for step in steps)
    phrases = (phrase + ("", "", " (twice)", " (three times)")[count] for phrase, count in counts.items())
    return f"{listed(phrases)} together {verb}"


def _price(ship: Ship, steps: Sequence[Change]) -> str:
    total = steps[-1].ship.bp_total
    if total <= ship.bp_total:
        return f", for {ship.bp_total - total} BP less" if total < ship.bp_total else ", at the same price"
    beyond = ship.bp_budget is not None and total > ship.bp_budget
    return f", for {total - ship.bp_total} BP more" + ", which the budget does not cover" * beyond


def misfit_finding(ship: Ship, misfit: limits.Misfit) -> Finding:
    part, hull = misfit.part, ship.chassis
    message = f"{part.name} is made for Cat {cats(part)}, and {a_hull(hull)} is Cat {hull.cat}"
    return Finding(message, misfit.span, what_fits(ship, misfit.table))


def at_least(ship: Ship) -> str:
    return "at least " if ship.build.doubtful else ""
