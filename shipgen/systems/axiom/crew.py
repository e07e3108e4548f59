"""The people that a build names at its stations."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

_STATIONS = {"gunners": "Gunner"}
_WITH_DICE = re.compile(r"(?:(.*?)[ ,]+\(?)?([1-9]|[12][0-9]|30) ?[dD]6?\)?")


@dataclass(frozen=True)
class Hand:
    station: str
    name: str = ""
    dice: int | None = None
    count: int = 1


def hands(stations: Mapping[str, Any]) -> tuple[Hand, ...]:
    seated = ((key, one) for key, given in stations.items() for one in (given if key == "gunners" else [given]))
    return tuple(_hand(_STATIONS.get(key, key.title()), one) for key, one in seated)


def _hand(station: str, given: str | Mapping[str, Any]) -> Hand:
    """`Ada`, `Ada 6D`, `6`, or keys."""
    if not isinstance(given, str):
        return Hand(station, given.get("name", ""), given.get("dice"), given.get("count", 1))
    if match := _WITH_DICE.fullmatch(given + "D" * given.isdigit()):
        return Hand(station, match[1] or "", int(match[2]))
    return Hand(station, given)
