"""Edits to a build's list of weapons or bays that leave its other lines as they are."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from shipgen.model.diagnostics import Span
from shipgen.systems.axiom.ship.entries import Entry

Entries = list[Entry[Any]]


def swapped(entries: Entries, index: int | None, new: Entry[Any] | None) -> Entries:
    """Returns the entries with one part taken from the line at `index`, and `new` put in. Either may be None.

    A part that replaces another takes its place, and leaves the user's other lines alone. One that is only added
    joins a line that is like it, or else goes at the end.
    """
    result = list(entries)
    if index is not None:
        result[index] = replace(result[index], count=result[index].count - 1)
    if new:
        alike = [line for line, entry in enumerate(result) if replace(entry, count=1) == new]
        if new.berth is not None:
            alike = []
        elif index is not None:
            # A line without a span was made by an earlier swap, and not typed.
            alike = [line for line in alike if line == index or result[line].span == Span()]
        if alike:
            result[alike[0]] = replace(result[alike[0]], count=result[alike[0]].count + 1)
        elif index is not None:
            result.insert(index + 1, new)
        else:
            result.append(new)
    return [entry for entry in result if entry.count]


def count_kinds(entries: Iterable[Entry[Any]]) -> Counter[Entry[Any]]:
    """Counts the parts of each kind. A kind is a part and its arc, whatever its label and line."""
    kinds: Counter[Entry[Any]] = Counter()
    for entry in entries:
        kinds[Entry(entry.part, arc=entry.arc)] += entry.count
    return kinds


def as_fields(entries: Iterable[Entry[Any]]) -> list[dict[str, object]]:
    return [entry.as_fields() for entry in entries]
