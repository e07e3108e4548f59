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
            entries = _with_swap(entries, old, new)
            steps.append(_entry_step(old, new))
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


def _with_swap(entries: Entries, old: Entry[Any] | None, new: Entry[Any] | None) -> Entries:
    """Returns the entries after one swap. The new part takes over the old one's label."""
    if old is None:
        return swapped(entries, None, new)
    lines = [line for line, entry in enumerate(entries) if entry.part == old.part and entry.arc == old.arc]
    # A line without a label will be missed less.
    unlabelled_lines = [line for line in lines if not entries[line].label]
    index = unlabelled_lines[0] if unlabelled_lines else lines[0]
    if new:
        new = replace(new, label=entries[index].label)
    return swapped(entries, index, new)


def _entry_step(old: Entry[Any] | None, new: Entry[Any] | None) -> str:
    if old and new and old.part == new.part:
        return f"take `arc: {old.arc}` off {old.part.name}"
    return _part_step(old.part if old else None, new.part if new else None)


def _part_step(old: Part | None, new: Part | None) -> str:
    if old is None:
        assert new is not None
        return f"add {new.name}"
    if new is None:
        return f"drop {old.name}"
    return f"fit {new.name} in place of {old.name}"
