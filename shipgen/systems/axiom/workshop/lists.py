"""One part out of a build's list, or into it, leaving the other lines as they are."""

from dataclasses import replace
from typing import Any

from shipgen.systems.axiom.ship.entries import Entry

Entries = list[Entry[Any]]


def swapped(entries: Entries, index: int | None, new: Entry[Any] | None) -> Entries:
    """With one of the line at `index` taken out, and `new` put in: on a line that is like it, or else in that place."""
    result = list(entries)
    place = len(result) if index is None else index + 1
    if index is not None:
        result[index] = replace(result[index], count=result[index].count - 1)
    if new:
        alike = next((n for n, one in enumerate(result) if replace(one, count=1) == new), None)
        if alike is None:
            result.insert(place, new)
        else:
            result[alike] = replace(result[alike], count=result[alike].count + 1)
    return [entry for entry in result if entry.count]


def as_fields(entries: Entries) -> list[dict[str, object]]:
    return [entry.as_fields() for entry in entries]
