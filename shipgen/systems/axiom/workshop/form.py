"""The builder's form, made from the tables in force."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.workshop import Control, Edits, Form, Gauge
from shipgen.systems.axiom.checks.limits import core_output
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import mounts_for
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Core, Mounts, Part, Weapon
from shipgen.systems.axiom.tables.rulebook import SLOTS
from shipgen.systems.axiom.tables.wording import damage, gives, mount_list, named
from shipgen.systems.axiom.workshop.lists import as_fields, swapped
from shipgen.words.phrases import counted, interval

_DEFAULT_ARC = "turret"
_FIXED_ARCS = ("forward", "port", "starboard")
# These controls are named after the key of the build that they set.
_KEY_CONTROLS = ("name", "budget", "crew", "chassis", *(slot.key for slot in SLOTS))
_MOST_DIGITS = 8
_MOST_STRAYS = 20
_MOST_MOUNTS_ALIKE = 60


@dataclass(frozen=True)
class _Position:
    """A mount or a bay, and the line of the build that fills it."""

    id: str
    key: str
    label: str
    entry: Entry[Any] | None
    mounts: Mounts | None = None

    @property
    def table(self) -> str:
        return "weapons" if self.key == "weapons" else "modules"


def form(ship: Ship, diagnostics: Sequence[Diagnostic]) -> Form:
    sections = {"Ship": _general_controls(ship), "Systems": _subsystem_controls(ship), "Weapons": [], "Bays": []}
    by_key = {control.id: control for control in sections["Ship"] + sections["Systems"]}
    spans = ship.build.spans
    by_span: dict[Span, Control] = {spans[key]: control for key, control in by_key.items() if key in spans}
    for position in _positions(ship):
        section = sections[position.key.title()]
        part_control = _part_control(ship, position)
        section.append(part_control)
        if arc_control := _arc_control(position):
            section.append(arc_control)
        if position.entry:
            by_span[position.entry.span] = part_control
    for diagnostic in diagnostics:
        if control := by_key.get(_key_at_fault(diagnostic)) or by_span.get(diagnostic.span):
            control.faults.append(diagnostic)
    return Form(_gauges(ship), {title: controls for title, controls in sections.items() if controls})


def change(ship: Ship, control: str, value: str) -> Edits:
    """Returns what setting one control does to the build."""
    value = value.strip()
    if control in _KEY_CONTROLS:
        if control != "name" and value.isdecimal() and len(value) <= _MOST_DIGITS:
            return {control: int(value)}
        return {control: value or None}
    position = next((position for position in _positions(ship) if position.id == control.removesuffix("-arc")), None)
    if position is None:
        return {}
    old = position.entry
    if old and control.endswith("-arc"):
        new = replace(old, count=1, arc=value if value in _FIXED_ARCS else None)
    elif part := ship.rulebook.table(position.table).get(value):
        new = Entry(part, label=old.label if old else "")
    else:
        new = None
    entries = list(getattr(ship, position.key))
    index = _line_of(old, entries) if old else None
    return {position.key: as_fields(swapped(entries, index, new))}


def _line_of(wanted: Entry[Any], entries: Sequence[Entry[Any]]) -> int | None:
    for index, entry in enumerate(entries):
        if entry.span == wanted.span and entry.part == wanted.part:
            return index
    return None


def _key_at_fault(diagnostic: Diagnostic) -> str:
    """Returns the key that a diagnostic is about, if it is one that the build may lack. Otherwise returns ""."""
    if diagnostic.rule in ("over-budget", "no-budget"):
        return "budget"
    return next((slot.key for slot in SLOTS if f"add `{slot.key}`" in diagnostic.help), "")


def _general_controls(ship: Ship) -> list[Control]:
    rulebook, build = ship.rulebook, ship.build
    hulls = dict.fromkeys([*rulebook.on_offer(rulebook.chassis), ship.chassis])
    hull_options = [(hull.name, f"{named(hull)} · {hull.bp} BP · Cat {hull.cat}") for hull in hulls]
    tiers = rulebook.on_offer(rulebook.tiers)
    tier_options = [(tier.name, "no ceiling" if tier.bp is None else f"{tier.bp} BP") for tier in tiers]
    budget_label = "Budget: a tier, or BP"
    if ship.capped:
        budget_label += f" (the campaign allows {ship.bp_budget or 'any'})"
    crew_label = f"Crew, {interval(ship.chassis.min_crew, ship.max_crew)}"
    return [
        Control("name", "Name", build.get("name", ""), "text"),
        Control("chassis", "Chassis", ship.chassis.name, options=hull_options),
        Control("budget", budget_label, str(build.get("budget", "")), "text", tier_options),
        Control("crew", crew_label, str(build.get("crew", "")), "text"),
    ]


def _subsystem_controls(ship: Ship) -> list[Control]:
    controls = []
    for slot in SLOTS:
        parts = ship.rulebook.fitting(slot.table, ship.chassis)
        controls.append(_choice(ship, slot.key, slot.label.capitalize(), ship.subsystems.get(slot), parts))
    return controls


def _positions(ship: Ship) -> Iterator[_Position]:
    for placement in ship.mounting.placements:
        kind = mount_list([replace(placement.mounts, count=1)]).removeprefix("1 ")
        for number in placement.numbers[:_MOST_MOUNTS_ALIKE]:
            yield _Position(f"mount-{number}", "weapons", f"Mount {number}: {kind}", placement.entry, placement.mounts)
    strays = [stray for stray in ship.mounting.strays for _ in range(min(stray.count, _MOST_STRAYS))]
    for index, stray in enumerate(strays):
        yield _Position(f"stray-{index}", "weapons", "No mount", stray)
    for index, bay in enumerate(lettered_bays(ship)):
        if bay.entry or not bay.has_core:
            label = f"Bay {bay.letter}" if index < ship.chassis.bays else "No bay"
            yield _Position(f"bay-{bay.letter}", "bays", label, bay.entry)


def _part_control(ship: Ship, position: _Position) -> Control:
    parts = ship.rulebook.fitting(position.table, ship.chassis)
    if position.key == "weapons":
        groups = [position.mounts] if position.mounts else ship.mounts
        parts = [part for part in parts if isinstance(part, Weapon) and mounts_for(groups, Entry(part))]
    fitted = position.entry.part if position.entry else None
    return _choice(ship, position.id, position.label, fitted, parts)


def _arc_control(position: _Position) -> Control | None:
    """Returns the control for a weapon's arc, if the build names one or the mount leaves it open."""
    entry, mounts = position.entry, position.mounts
    if entry is None or position.key != "weapons":
        return None
    arc_is_open = mounts is not None and mounts.arc is None and entry.part.arc == "mount"
    if not entry.arc and not arc_is_open:
        return None
    mount_name, _, _ = position.label.partition(":")
    options = [(arc, arc.title()) for arc in (_DEFAULT_ARC, *_FIXED_ARCS)]
    return Control(f"{position.id}-arc", f"Arc of {mount_name.lower()}", entry.arc or _DEFAULT_ARC, options=options)


def _choice(ship: Ship, control: str, label: str, fitted: Part | None, parts: Iterable[Part]) -> Control:
    """Returns a control that chooses one of the parts. What is fitted stays on the list, even if it is not on offer."""
    choices = list(parts)
    if fitted and fitted not in choices:
        choices.append(fitted)
    options = [(part.name, _option_text(ship, part, control)) for part in choices]
    return Control(control, label, fitted.name if fitted else "", options=[("", "None"), *options])


def _option_text(ship: Ship, part: Part, control: str) -> str:
    if isinstance(part, Core):
        effect = f"makes {core_output(part, control)} PU"
    elif isinstance(part, Weapon):
        range_and_traits = ", ".join([part.range, *part.trait_values])
        effect = f"{part.pu} PU · {damage(part, ship.rulebook.house)} damage, {range_and_traits}"
    else:
        effect = f"{part.pu} PU · {gives(part, ship.chassis)}"
    return f"{named(part)} · {part.bp} BP · {effect}"


def _gauges(ship: Ship) -> list[Gauge]:
    budget = "no ceiling" if ship.bp_budget is None else f"of {ship.bp_budget}"
    pu_free = max(ship.pu_free, 0)
    volley = f"{ship.pu_volley} of {pu_free} PU, {counted(ship.volley_gunners, 'gunner')}"
    return [
        Gauge("Build Points", ship.bp_total, ship.bp_budget, f"{ship.bp_total} {budget}"),
        Gauge("Power drawn", ship.pu_passive, ship.pu_output, f"{ship.pu_passive} of {ship.pu_output} PU"),
        Gauge("Full volley", ship.pu_volley, pu_free, volley, strict=False),
    ]
