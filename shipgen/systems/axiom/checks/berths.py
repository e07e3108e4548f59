"""The findings for lines that cannot have the mount or bay that they name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from shipgen.model.diagnostics import Finding, Span
from shipgen.systems.axiom.checks import hints, limits
from shipgen.systems.axiom.ship.bays import CORE, bay_claims
from shipgen.systems.axiom.ship.entries import BERTH_KEYS, Entry, bay_letter
from shipgen.systems.axiom.ship.mounting import needed_arc, numbered, refuses_arc
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import EMPTY, Mounts, Weapon, takes_class
from shipgen.systems.axiom.tables.wording import hull_with_article
from shipgen.words.phrases import counted, listed, quoted


def mount_findings(ship: Ship) -> Iterator[Finding]:
    """Yields one finding for each line of `weapons` that cannot have all the mounts that it names."""
    mounting = ship.mounting
    named_strays = [stray for stray in mounting.strays if stray.mount is not None]
    for entry in _first_of_each_line([*named_strays, *mounting.claims.refused]):
        span = _span_of_berth(ship, "weapons", entry)
        if entry.mount is None:
            if not _is_berth_unreadable(ship, "weapons", entry):
                yield Finding("this `Empty` names no mount", span, "write `{name: Empty, mount: 2}`, or take it out")
        # A bay that could not be read may be the turret that adds the mount.
        elif entry.mount <= ship.mount_count or "bays" not in ship.build.doubtful:
            message = f"{entry.part.name} cannot go in mount {entry.mount}: {_why_not(ship, entry, entry.mount)}"
            if entry.part is EMPTY:
                yield Finding(message, span, "take this line out")
            else:
                yield Finding(message, span, partial(_mounts_instead, ship, entry))


def bay_findings(ship: Ship) -> Iterator[Finding]:
    """Yields one finding for each line of `bays` that cannot have all the bays that it names."""
    claims = bay_claims(ship)
    free = [bay_letter(number) for number in range(1, ship.chassis.bays + 1) if number not in claims.granted]
    for entry in _first_of_each_line(claims.refused):
        span = _span_of_berth(ship, "bays", entry)
        if entry.bay is None:
            if not _is_berth_unreadable(ship, "bays", entry):
                yield Finding("this `Empty` names no bay", span, "write `{name: Empty, bay: B}`, or take it out")
            continue
        if entry.part is CORE and (entry.berth or 0) > ship.chassis.bays and limits.bays_over(ship):
            # No bay is free for it, which is the one fault to report.
            continue
        if holder := claims.granted.get(entry.berth or 0):
            reason = _held_by(holder)
        elif ship.chassis.bays:
            letters = "bay A" if ship.chassis.bays == 1 else f"bays A–{bay_letter(ship.chassis.bays)}"
            reason = f"{hull_with_article(ship.chassis)} has only {letters}"
        else:
            reason = f"{hull_with_article(ship.chassis)} has no bays"
        key = "core_bay" if entry.part is CORE else "bay"
        hint = f"name bay {listed(free, 'or')}, or take out `{key}`" if free else f"take out `{key}`"
        bay = bay_letter(entry.berth) if entry.berth else quoted(entry.bay)
        message = f"{entry.part.name} cannot go in bay {bay}: {reason}"
        yield Finding(message, span, "take this line out" if entry.part is EMPTY else hint)


def why_unsuited(group: Mounts, entry: Entry[Weapon]) -> str | None:
    """Says why a mount of this group cannot take the weapon, or returns None if it can."""
    if not takes_class(group, entry.part):
        if group.mount == "capital":
            return "a Capital mount takes only Capital weapons"
        return f"it is a {entry.part.mount.title()} weapon, too big for a {group.mount.title()} mount"
    if refuses_arc(entry):
        return f"it bears only forward, not {entry.arc}"
    arc = needed_arc(entry)
    if arc and group.arc not in (None, arc):
        return f"it needs a {arc} arc, and that mount's arc is {group.arc}"
    return None


def _why_not(ship: Ship, entry: Entry[Any], number: int) -> str:
    group = next((group for numbers, group in numbered(ship.mounts) if number in numbers), None)
    if group is None:
        return f"this ship has {counted(ship.mount_count, 'mount')}"
    holder = ship.mounting.claims.granted[number]
    if holder.index != entry.index:
        return _held_by(holder)
    return why_unsuited(group, entry) or ""


def _held_by(holder: Entry[Any]) -> str:
    return f"{holder.part.name} names it too, on line {holder.span.line}"


def _mounts_instead(ship: Ship, stray: Entry[Weapon]) -> str:
    """Names the mounts that would do: the empty ones if there are any, or else those that others can move out of."""
    claimed = ship.mounting.claims.granted
    suited = hints.mounts_that_suit(ship, stray)
    unclaimed = [number for number in suited if number not in claimed]
    armed = {number for placement, _ in ship.mounting.armed for number in placement.numbers}
    usable = [number for number in unclaimed if number not in armed]
    if not usable:
        for numbers, _ in numbered(ship.mounts):
            alike = [number for number in unclaimed if number in numbers]
            if alike and _has_room_at(ship, stray, alike[0]):
                usable += alike
    if usable:
        return f"{hints.mount_numbers(usable)} would take it; or take out `mount`, and shipgen chooses"
    if suited:
        return f"only {hints.mount_numbers(suited)} could take it, so drop it or make room there"
    if stray.arc and (without_arc := hints.mounts_that_suit(ship, replace(stray, arc=None))):
        return f"without `arc: {stray.arc}`, {hints.mount_numbers(without_arc)} could take it"
    return "no mount of this ship could take it, so drop it"


def _has_room_at(ship: Ship, stray: Entry[Weapon], number: int) -> bool:
    """Says whether the weapon could have this mount without costing another weapon its own."""
    with_one_more = replace(ship, weapons=(*ship.weapons, replace(stray, count=1, mount=number)))
    return limits.weapons_over(with_one_more) == limits.weapons_over(ship)


def _first_of_each_line(entries: Iterable[Entry[Any]]) -> Iterable[Entry[Any]]:
    first_by_index: dict[int | None, Entry[Any]] = {}
    for entry in entries:
        first_by_index.setdefault(entry.index, entry)
    return first_by_index.values()


def _span_of_berth(ship: Ship, key: str, entry: Entry[Any]) -> Span:
    if entry.index is None:
        return entry.span
    span: Span = ship.build[key][entry.index].span_of(BERTH_KEYS[key], "name")
    return span


def _is_berth_unreadable(ship: Ship, key: str, entry: Entry[Any]) -> bool:
    """Says whether the line names a berth that could not be read, which has been reported already."""
    return BERTH_KEYS[key] in ship.build[key][entry.index].doubtful
