"""The people that a build names at its stations."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from shipgen.loading.schema.spelling import split_count

_STATIONS = {"gunners": "Gunner"}
_WITH_DICE = re.compile(r"(?:(.*?)[ ,]+\(?)?([1-9]|[12][0-9]|30) ?[dD]6?\)?")


@dataclass(frozen=True)
class Hand:
    station: str
    name: str = ""
    dice: int | None = None
    count: int = 1
    # It was typed in a way that could be meant otherwise.
    ambiguous: bool = False


def hands(stations: Mapping[str, Any]) -> tuple[Hand, ...]:
    seated = ((key, one) for key, given in stations.items() for one in (given if key == "gunners" else [given]))
    alone = len(stations.get("gunners", ())) == 1
    return tuple(_hand(_STATIONS.get(key, key.title()), one, alone and key == "gunners") for key, one in seated)


def _hand(station: str, given: str | Mapping[str, Any], may_be_a_count: bool) -> Hand:
    """`Ada`, `Ada 6D`, `6`, `2x 4D` for gunners, or keys."""
    if not isinstance(given, str):
        return Hand(station, given.get("name", ""), given.get("dice"), given.get("count", 1))
    split = split_count(given) if station == "Gunner" else None
    text, count = split if split and 0 < split[1] < 1000 else (given, 1)
    if match := _WITH_DICE.fullmatch(text + "D" * text.isdigit()):
        return Hand(station, match[1] or "", int(match[2]), count, ambiguous=may_be_a_count and given.isdigit())
    return Hand(station, text, count=count, ambiguous=text[-1].isdigit())
