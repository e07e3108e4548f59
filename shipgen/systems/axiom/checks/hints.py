"""The hints that say how to mend each finding, worked out for the ship at hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from shipgen.model.diagnostics import Finding
from shipgen.systems.axiom.checks import limits
from shipgen.systems.axiom.checks.changes import Change, Loss, subsystem_changes, weapon_changes
from shipgen.systems.axiom.checks.remedies import gentlest_safe, remedy
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import mounts_for, needed_arc, numbered, refuses_arc
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import (
    EMPTY,
    MOUNT_CLASSES,
    Chassis,
    Core,
    Module,
    Named,
    Part,
    Weapon,
    takes_class,
)
from shipgen.systems.axiom.tables.reference import mountable
from shipgen.systems.axiom.tables.rulebook import SLOTS, Slot
from shipgen.systems.axiom.tables.wording import cat_range, hull_with_article, mount_list
from shipgen.words.phrases import counted, listed, number_ranges, times

GM_RAISES_CAP = "the GM can raise the cap for one ship, under `budgets` in the campaign file"
_HOW_OFTEN = {1: "", 2: " (twice)", 3: " (three times)"}


# Parts


def priced(parts: Iterable[Part], conjunction: str = "or") -> str:
    """Lists parts by name, each with its cost."""
    return listed((f"{part.name} ({part.bp} BP)" for part in parts), conjunction)


def what_fits(ship: Ship, table: str) -> str:
    """Says which parts of a table fit the ship's hull."""
    parts = ship.rulebook.fitting(table, ship.chassis)
    if table in ("weapons", "modules"):
        if not parts:
            return "drop it"
        return f"drop it, or choose from {listed((part.name for part in parts), 'or')}"
    if not parts:
        return f"nothing in that table fits {hull_with_article(ship.chassis)}"
    return f"{hull_with_article(ship.chassis)} takes {priced(parts)}"


def misfit_finding(ship: Ship, misfit: limits.Misfit) -> Finding:
    part, hull = misfit.part, ship.chassis
    message = f"{part.name} is made for Cat {cat_range(part)}, and {hull_with_article(hull)} is Cat {hull.cat}"
    return Finding(message, misfit.span, what_fits(ship, misfit.table))


def instead_of(ship: Ship, banned: Named) -> str:
    """Says what could replace a banned chassis or part."""
    rulebook = ship.rulebook
    if isinstance(banned, Chassis):
        return f"choose from {listed((hull.name for hull in rulebook.on_offer(rulebook.chassis)), 'or')}"
    if isinstance(banned, Weapon):
        same_class = [
            weapon for weapon in mountable(rulebook.for_players, ship.chassis) if weapon.mount == banned.mount
        ]
        return f"drop it, or fit {priced(same_class)}" if same_class else "drop it"
    for slot, part in ship.subsystems.items():
        if part is banned:
            return what_fits(ship, slot.table)
    return "drop it"


def at_least(ship: Ship) -> str:
    """Returns the words to put before a total that may be too low, because some of the build could not be read."""
    return "at least " if ship.build.doubtful else ""


# Build Points


def lower_cost(ship: Ship) -> str:
    """Says how to cut the cost and, where the campaign's cap is the limit, who can raise it."""
    hint = _savings(ship)
    if not ship.capped:
        return hint
    if "budget" in ship.build:
        return f"{hint}. A build's own `budget` cannot lift the campaign's cap, but {GM_RAISES_CAP}"
    return f"{hint}. Or {GM_RAISES_CAP}"


def _savings(ship: Ship) -> str:
    if steps := remedy(ship, limits.bp_over):
        saving = ship.bp_total - _mended(steps).bp_total
        return f"{_with_verb(steps, 'save')} {saving} BP"
    hint = f"a few swaps will not close this gap: as it is, it needs a budget of {ship.bp_total} BP"
    tier = ship.rulebook.tier_for(ship.bp_total)
    if tier and not ship.capped:
        hint += f" ({tier.name} would do)"
    hint += f". The hull alone is {ship.chassis.bp} BP"
    parts = dict.fromkeys([*ship.subsystems.values(), *(entry.part for entry in ship.weapons)])
    if dearest := sorted(parts, key=lambda part: -part.bp)[:3]:
        hint += f"; the dearest parts are {priced(dearest, 'and')}"
    return hint


# Power


def more_power(ship: Ship) -> str:
    if steps := _reasonable_remedy(ship, limits.pu_over):
        gain = _mended(steps).pu_free - ship.pu_free
        return f"{_with_verb(steps, 'give')} {gain} PU more{_price_clause(ship, steps)}"
    return f"drop parts that draw {limits.pu_over(ship)} PU between them"


def volley_power(ship: Ship) -> str:
    """Says how the ship could power a full volley.

    Half of all ships get this note, so to save time only the subsystems that would free enough PU are tried.
    """
    shortfall = limits.volley_short(ship)
    candidates = []
    for slot in SLOTS:
        needed = _net_pu(slot, ship.subsystems.get(slot)) + shortfall
        enough = [part for part in ship.rulebook.fitting(slot.table, ship.chassis) if _net_pu(slot, part) >= needed]
        candidates += [change for change in subsystem_changes(ship, slot, enough) if change.loss <= Loss.SLIGHT]
    if best := gentlest_safe(ship, candidates):
        swap = f"{_with_verb([best], 'free')} enough PU{_price_clause(ship, [best])}"
        return f"the sheet's power plan says what to fire; {swap}"
    return "the sheet's power plan says what to fire, and what to switch off"


def _net_pu(slot: Slot, part: Part | None) -> int:
    """Returns the PU that a part makes in this slot, which is negative if it draws power."""
    if part is None:
        return 0
    if isinstance(part, Core):
        return limits.core_output(part, slot.key)
    return -part.pu


# Crew and bays


def more_life_support(ship: Ship) -> str:
    if steps := _reasonable_remedy(ship, limits.crew_unsupported):
        return f"{_with_verb(steps, 'make')} room for {_mended(steps).crew_capacity}{_price_clause(ship, steps)}"
    if ship.crew_capacity >= ship.chassis.min_crew:
        return f"lower `crew` to {min(ship.crew_capacity, ship.max_crew)}"
    return what_fits(ship, "life_support")


def crew_in_range(ship: Ship) -> str:
    hint = f"set `crew` from {ship.chassis.min_crew} to {ship.max_crew}"
    if ship.complement > ship.max_crew and (steps := remedy(ship, limits.crew_outside)):
        hint += f"; or {_with_verb(steps, 'allow')} {_mended(steps).max_crew}{_price_clause(ship, steps)}"
    return hint


def fewer_bays(ship: Ship) -> str:
    if not ship.chassis.bays:
        hint = "drop it" if ship.bays_used == 1 else "drop them all"
        roomy_hulls = [hull for hull in ship.rulebook.on_offer(ship.rulebook.chassis) if hull.bays >= ship.bays_used]
        if roomy_hulls:
            smallest = min(roomy_hulls, key=lambda hull: hull.cat)
            hint += f", or start from {hull_with_article(smallest)}"
        return hint
    names = list(dict.fromkeys(entry.part.name for entry in ship.bays))
    if ship.core_takes_a_bay:
        names.append("the secondary core")
    excess = limits.bays_over(ship)
    if len(names) == 1:
        return f"drop {times(excess, names[0])}"
    return f"drop {excess} of these: {listed(names, 'or')}"


# Mounts. A stray is a weapon that is left without one.


def why_unmounted(ship: Ship, stray: Entry[Weapon]) -> str:
    weapon = stray.part
    if refuses_arc(stray):
        return f"it bears only forward, not {stray.arc}"
    large_enough = [group for group in ship.mounts if takes_class(group, weapon)]
    if not large_enough:
        hull = hull_with_article(ship.chassis)
        return f"it is a {weapon.mount.title()} weapon, and {hull} has {mount_list(ship.mounts)}"
    arc = needed_arc(stray)
    suited = [group for group in large_enough if arc is None or group.arc in (None, arc)]
    if not suited:
        return f"it needs a {arc} arc, and the mounts that could take it are {mount_list(large_enough)}"
    if named := _named_mounts_that_suit(ship, stray):
        return f"the mounts that could take it are in use, and other lines name {mount_numbers(named)}"
    mount_count = sum(group.count for group in suited)
    rivals = [other for other in ship.mounting.strays if any(takes_class(group, other.part) for group in suited)]
    weapon_count = mount_count + sum(rival.count for rival in rivals)
    return f"{weapon_count} weapons want the {counted(mount_count, 'mount')} that could take it: {mount_list(suited)}"


def mount_numbers(numbers: Sequence[int]) -> str:
    """Names mounts by their numbers, as in `mount 2` or `mounts 3–6`."""
    return f"mount {numbers[0]}" if len(numbers) == 1 else f"mounts {number_ranges(numbers)}"


def mounts_that_suit(ship: Ship, entry: Entry[Weapon]) -> list[int]:
    """Returns the numbers of the mounts that could take the weapon, whatever is on them."""
    return [number for numbers, group in numbered(ship.mounts) if mounts_for([group], entry) for number in numbers]


def _named_mounts_that_suit(ship: Ship, stray: Entry[Weapon]) -> list[int]:
    return [number for number in mounts_that_suit(ship, stray) if number in ship.mounting.claims.granted]


def _line_in_the_way(ship: Ship, stray: Entry[Weapon]) -> str:
    """Says which line to change, if one names a mount that the stray could have. Otherwise returns ""."""
    holders = [ship.mounting.claims.granted[number] for number in _named_mounts_that_suit(ship, stray)]
    for holder in dict.fromkeys(holders):
        others = [line for line in ship.lines("weapons") if line is not holder]
        if holder.part is EMPTY:
            return f"take out the `Empty` of mount {holder.mount}, and it has a mount"
        if _has_fewer_strays(ship.with_lines("weapons", [*others, replace(holder, mount=None)]), ship):
            return f"take `mount: {holder.mount}` off {holder.part.name}, and there is a mount for each"
    return ""


def a_mount_for(ship: Ship, stray: Entry[Weapon]) -> str:
    if advice := _line_in_the_way(ship, stray):
        return advice
    if stray.arc and _mounts_without_its_arc(ship, stray):
        return f"take out `arc: {stray.arc}`, and it has a mount"
    drop_it = f"drop {times(stray.count, stray.part.name)}"
    if replacements := _mountable_instead(ship, stray):
        return f"{drop_it}, or use a free mount for {priced(replacements)} instead"
    if turret := _helpful_turret(ship):
        return f"{drop_it}, or add a mount with {turret.name} ({turret.bp} BP, {turret.pu} PU) in an empty bay"
    return drop_it


def _has_fewer_strays(changed: Ship, ship: Ship) -> bool:
    return limits.weapons_over(changed) < limits.weapons_over(ship)


def _mounts_without_its_arc(ship: Ship, stray: Entry[Weapon]) -> bool:
    weapons = tuple(replace(entry, arc=None) if entry.span == stray.span else entry for entry in ship.weapons)
    return _has_fewer_strays(replace(ship, weapons=weapons), ship)


def _mountable_instead(ship: Ship, stray: Entry[Weapon]) -> list[Weapon]:
    """Returns the weapons of one class that would find a mount where the stray does not.

    The stray's own class is tried first, then the smaller ones, and then the larger.
    """
    swaps = [change.new for change in weapon_changes(ship, stray) if _has_fewer_strays(change.ship, ship)]
    own = MOUNT_CLASSES.index(stray.part.mount)
    smaller, larger = MOUNT_CLASSES[:own], MOUNT_CLASSES[own + 1 :]
    for mount_class in (stray.part.mount, *reversed(smaller), *larger):
        weapons = [weapon for weapon in swaps if isinstance(weapon, Weapon) and weapon.mount == mount_class]
        if weapons:
            return weapons
    return []


def _helpful_turret(ship: Ship) -> Module | None:
    """Finds a module that would mount a stray from an empty bay."""
    if not ship.empty_bays:
        return None
    for module in ship.rulebook.fitting("modules", ship.chassis):
        if isinstance(module, Module) and module.mount:
            with_turret = replace(ship, bays=(*ship.bays, Entry(module)))
            if _has_fewer_strays(with_turret, ship):
                return module
    return None


# Remedies, and the words for them


def _reasonable_remedy(ship: Ship, limit: limits.Limit) -> list[Change]:
    """Returns a remedy within the budget, unless that would cripple the ship and a dearer one can be found."""
    affordable = remedy(ship, limit)
    if affordable and all(step.loss < Loss.GRAVE for step in affordable):
        return affordable
    return remedy(replace(ship, budget=None), limit) or affordable


def _mended(steps: Sequence[Change]) -> Ship:
    return steps[-1].ship


def _with_verb(steps: Sequence[Change], verb: str) -> str:
    """Makes the steps the subject of a verb: "dropping A saves", or "dropping A and adding B together save"."""
    if len(steps) == 1:
        return f"{steps[0]} {verb}s"
    counts = Counter(f"fitting {step}" if step.old and step.new else str(step) for step in steps)
    phrases = [phrase + _HOW_OFTEN[count] for phrase, count in counts.items()]
    return f"{listed(phrases)} together {verb}"


def _price_clause(ship: Ship, steps: Sequence[Change]) -> str:
    """Returns the end of a hint, which says what the steps do to the ship's cost."""
    new_total = _mended(steps).bp_total
    if new_total < ship.bp_total:
        return f", for {ship.bp_total - new_total} BP less"
    if new_total == ship.bp_total:
        return ", at the same price"
    clause = f", for {new_total - ship.bp_total} BP more"
    if ship.bp_budget is not None and new_total > ship.bp_budget:
        clause += ", which the budget does not cover"
    return clause
