"""The builder's form, made from the tables in force."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.workshop import Control, Edits, Form, Gauge
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import mounts_for
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Core, Mounts, Part, Weapon
from shipgen.systems.axiom.tables.rulebook import SLOTS
from shipgen.systems.axiom.tables.wording import damage, gives, mount_list, named
from shipgen.systems.axiom.workshop.lists import as_fields, swapped
from shipgen.words.phrases import counted, interval

_ARCS = ("turret", "forward", "port", "starboard")
_TYPED = ("name", "budget", "crew")
_MOST_STRAYS = 20


@dataclass(frozen=True)
class _Berth:
    """A mount or a bay, and the line of the build that fills it."""

    id: str
    key: str
    label: str
    entry: Entry[Any] | None
    mounts: Mounts | None = None


def form(ship: Ship, diagnostics: Sequence[Diagnostic]) -> Form:
    rulebook, hull, build = ship.rulebook, ship.chassis, ship.build
    tiers = [
        (tier.name, "no ceiling" if tier.bp is None else f"{tier.bp} BP") for tier in rulebook.on_offer(rulebook.tiers)
    ]
    hulls = [
        (one.name, f"{named(one)} · {one.bp} BP · Cat {one.cat}")
        for one in dict.fromkeys([*rulebook.on_offer(rulebook.chassis), hull])
    ]
    general = [
        Control("name", "Name", build.get("name", ""), "text"),
        Control("chassis", "Chassis", hull.name, options=hulls),
        Control(
            "budget",
            "Budget: a tier, or BP" + f" (the campaign allows {ship.bp_budget or 'any'})" * ship.capped,
            str(build.get("budget", "")),
            "text",
            tiers,
        ),
        Control("crew", f"Crew, {interval(hull.min_crew, ship.max_crew)}", str(build.get("crew", "")), "text"),
    ]
    systems = [
        _choice(ship, slot.key, slot.label.capitalize(), ship.subsystems.get(slot), rulebook.fitting(slot.table, hull))
        for slot in SLOTS
    ]
    places: dict[Span, Control] = {build.spans[one.id]: one for one in general + systems if one.id in build.spans}
    lists: dict[str, list[Control]] = {"weapons": [], "bays": []}
    for berth in _berths(ship):
        first, *more = _controls(ship, berth)
        lists[berth.key] += [first, *more]
        if berth.entry:
            places[berth.entry.span] = first
    by_id = {control.id: control for control in general + systems}
    for fault in diagnostics:
        if control := by_id.get(_subject(fault)) or places.get(fault.span):
            control.faults.append(fault)
    sections = {"Ship": general, "Systems": systems, "Weapons": lists["weapons"], "Bays": lists["bays"]}
    return Form(_gauges(ship), {title: controls for title, controls in sections.items() if controls})


def change(ship: Ship, control: str, value: str) -> Edits:
    value = value.strip()
    if control in (*_TYPED, "chassis", *(slot.key for slot in SLOTS)):
        return {control: int(value) if control != "name" and value.isdecimal() and len(value) < 9 else value or None}
    berth = next((berth for berth in _berths(ship) if berth.id == control.removesuffix("-arc")), None)
    if berth is None:
        return {}
    entries, old = list(getattr(ship, berth.key)), berth.entry
    index = next((n for n, one in enumerate(entries) if old and (one.span, one.part) == (old.span, old.part)), None)
    part = ship.rulebook.table("weapons" if berth.key == "weapons" else "modules").get(value)
    new = Entry(part, label=old.label if old else "") if part else None
    if old and control.endswith("-arc"):
        new = replace(old, count=1, arc=value if value in _ARCS[1:] else None)
    return {berth.key: as_fields(swapped(entries, index, new))}


def _subject(fault: Diagnostic) -> str:
    """The control for a fault about a key that the build may not have."""
    missing = (slot.key for slot in SLOTS if f"add `{slot.key}`" in fault.help)
    return "budget" if fault.rule in ("over-budget", "no-budget") else next(missing, "")


def _berths(ship: Ship) -> Iterator[_Berth]:
    for placement in ship.mounting.placements:
        kind = mount_list([replace(placement.mounts, count=1)]).removeprefix("1 ")
        for number in placement.numbers[: _MOST_STRAYS * 3]:
            yield _Berth(f"mount-{number}", "weapons", f"Mount {number}: {kind}", placement.entry, placement.mounts)
    strays = [stray for stray in ship.mounting.strays for _ in range(min(stray.count, _MOST_STRAYS))]
    for index, stray in enumerate(strays):
        yield _Berth(f"stray-{index}", "weapons", "No mount", stray)
    for index, bay in enumerate(lettered_bays(ship)):
        if bay.entry or not bay.has_core:
            yield _Berth(
                f"bay-{bay.letter}", "bays", f"Bay {bay.letter}" if index < ship.chassis.bays else "No bay", bay.entry
            )


def _controls(ship: Ship, berth: _Berth) -> Iterator[Control]:
    entry, mounts = berth.entry, berth.mounts
    parts = ship.rulebook.fitting("weapons" if berth.key == "weapons" else "modules", ship.chassis)
    if berth.key == "weapons":
        groups = [mounts] if mounts else ship.mounts
        parts = [part for part in parts if isinstance(part, Weapon) and mounts_for(groups, Entry(part))]
    yield _choice(ship, berth.id, berth.label, entry.part if entry else None, parts)
    if (
        entry
        and berth.key == "weapons"
        and (entry.arc or (mounts and mounts.arc is None and entry.part.arc == "mount"))
    ):
        arcs = [(arc, arc.title()) for arc in _ARCS]
        yield Control(
            f"{berth.id}-arc", f"Arc of {berth.label.partition(':')[0].lower()}", entry.arc or _ARCS[0], options=arcs
        )


def _choice(ship: Ship, control: str, label: str, fitted: Part | None, parts: Iterable[Part]) -> Control:
    """What is fitted stays on the list, even if it is not on offer."""
    options = [(part.name, _option(ship, part, control)) for part in dict.fromkeys([*parts, *filter(None, [fitted])])]
    return Control(control, label, fitted.name if fitted else "", options=[("", "None"), *options])


def _option(ship: Ship, part: Part, control: str) -> str:
    if isinstance(part, Core):
        does = f"makes {part.secondary_output if control == 'secondary_core' else part.output} PU"
    elif isinstance(part, Weapon):
        does = (
            f"{part.pu} PU · {damage(part, ship.rulebook.house)} damage, {', '.join([part.range, *part.trait_values])}"
        )
    else:
        does = f"{part.pu} PU · {gives(part, ship.chassis)}"
    return f"{named(part)} · {part.bp} BP · {does}"


def _gauges(ship: Ship) -> list[Gauge]:
    budget = "no ceiling" if ship.bp_budget is None else f"of {ship.bp_budget}"
    gauges = [
        Gauge("Build Points", ship.bp_total, ship.bp_budget, f"{ship.bp_total} {budget}"),
        Gauge("Power drawn", ship.pu_passive, ship.pu_output, f"{ship.pu_passive} of {ship.pu_output} PU"),
    ]
    free = max(ship.pu_free, 0)
    volley = f"{ship.pu_volley} of {free} PU, {counted(ship.volley_gunners, 'gunner')}"
    return [*gauges, Gauge("Full volley", ship.pu_volley, free, volley, strict=False)]
