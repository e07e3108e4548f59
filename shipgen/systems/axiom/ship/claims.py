"""Which lines of a build get the mounts or bays that they name."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.tables.parts import EMPTY


class Claims(NamedTuple):
    granted: dict[int, Entry[Any]]
    """The line that holds each berth, by the berth's number."""
    refused: list[Entry[Any]]
    """The parts of lines whose berth does not exist, or is held by an earlier line."""


def settle_claims(entries: Iterable[Entry[Any]], berth_count: int) -> Claims:
    """Gives each berth to the first line that names it. An `Empty` that names none is refused."""
    claims = Claims({}, [])
    for entry in entries:
        if entry.berth:
            _claim(claims, entry, entry.berth, berth_count)
        elif entry.berth == 0 or entry.part is EMPTY:
            claims.refused.append(entry)
    return claims


def _claim(claims: Claims, entry: Entry[Any], first: int, berth_count: int) -> None:
    existing = range(first, min(first + entry.count, berth_count + 1))
    for number in existing:
        if number in claims.granted:
            claims.refused.append(entry.some(skipped=number - first, count=1))
        else:
            claims.granted[number] = entry
    if len(existing) < entry.count:
        claims.refused.append(entry.some(skipped=len(existing), count=entry.count - len(existing)))
