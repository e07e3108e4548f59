"""Turns the difference between a ship and its mended self into a fix: steps to read, and edits to the build."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from shipgen.model.workshop import Fix
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Part
from shipgen.systems.axiom.tables.rulebook import SLOTS
from shipgen.systems.axiom.workshop.lists import Entries, as_fields, count_kinds, swapped
from shipgen.words.phrases import listed, quoted

_Swap = tuple[Entry[Any] | None, Entry[Any] | None]
"""The part that goes, and the part that comes."""


def fix_between(ship: Ship, mended: Ship) -> Fix:
    steps: list[str] = []
    edits: dict[str, object] = {}
    for slot in SLOTS:
        old_part, new_part = ship.subsystems.get(slot), mended.subsystems.get(slot)
        if old_part != new_part:
            step = _part_step(old_part, new_part)
            if slot.key == "secondary_core":
                step += " as the secondary core"
            steps.append(step)
            edits[slot.key] = new_part.name if new_part else None
    for key in ("weapons", "bays"):
        entries: Entries = list(getattr(ship, key))
        for old, new in _swaps(entries, getattr(mended, key)):
            if old is None:
                steps.append(_part_step(None, new.part if new else None))
                entries = swapped(entries, None, new)
            else:
                index = _line_to_change(entries, old)
                line = entries[index]
                steps.append(_entry_step(line, new))
                entries = swapped(entries, index, replace(new, label=line.label) if new else None)
            edits[key] = as_fields(entries)
    if mended.crew != ship.crew:
        steps.append(f"make the crew {mended.crew}")
        edits["crew"] = mended.crew
    return Fix(tuple(steps), edits)


def _swaps(before: Sequence[Entry[Any]], after: Sequence[Entry[Any]]) -> list[_Swap]:
    """Pairs each part that goes with its likeliest replacement: the same part, or else one of like price."""
    kinds_before, kinds_after = count_kinds(before), count_kinds(after)
    removed, added = kinds_before - kinds_after, kinds_after - kinds_before
    on_both_sides = {entry.part for entry in removed} & {entry.part for entry in added}

    def in_pairing_order(kinds: Counter[Entry[Any]]) -> Entries:
        return sorted(kinds.elements(), key=lambda entry: (entry.part not in on_both_sides, -entry.part.bp))

    return list(zip_longest(in_pairing_order(removed), in_pairing_order(added)))


def _line_to_change(entries: Entries, old: Entry[Any]) -> int:
    """Finds the line to take a part from. One without a label will be missed less."""
    lines = [line for line, entry in enumerate(entries) if entry.part == old.part and entry.arc == old.arc]
    unlabelled_lines = [line for line in lines if not entries[line].label]
    return unlabelled_lines[0] if unlabelled_lines else lines[0]


def _entry_step(line: Entry[Any], new: Entry[Any] | None) -> str:
    """Says what is done to a part on this line, and what becomes of its label and its arc."""
    label = f"the label {quoted(line.label)}"
    if new and new.part == line.part:
        step = f"take `arc: {line.arc}` off {line.part.name}"
        return f"{step} (the one with {label})" if line.label else step
    losses = []
    if line.label and not new and line.count == 1:
        losses.append(label)
    if line.arc and (not new or new.arc != line.arc):
        losses.append(f"`arc: {line.arc}`")
    remarks = []
    if losses:
        remarks.append(f"losing {listed(losses)}")
    if line.label and new:
        remarks.append(f"keeping {label}")
    step = _part_step(line.part, new.part if new else None)
    return f"{step} ({', but '.join(remarks)})" if remarks else step


def _part_step(old: Part | None, new: Part | None) -> str:
    if old is None:
        assert new is not None
        return f"add {new.name}"
    if new is None:
        return f"drop {old.name}"
    return f"fit {new.name} in place of {old.name}"
