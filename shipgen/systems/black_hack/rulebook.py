"""The game's tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from shipgen.document.figure import Point
from shipgen.loading.tables import read_data, read_rows
from shipgen.words.phrases import interval

PACKAGE = "shipgen.systems.black_hack"


@dataclass(frozen=True)
class ShipType:
    name: str
    text: str
    outline: Sequence[Point]
    lines: Sequence[Sequence[Point]]
    seats: Sequence[Point]
    solo: bool = False


@dataclass(frozen=True)
class Role:
    name: str
    seats: str
    act: str


TYPES = {row["name"]: ShipType(**row) for row in read_rows(PACKAGE, "types")}
ROLES = tuple(Role(**row) for row in read_rows(PACKAGE, "roles"))
DICE: Sequence[int] = read_data(PACKAGE, "usage")["sides"]
STEPS_ON: int = read_data(PACKAGE, "usage")["steps_on"]
REPAIRED_TO: int = read_data(PACKAGE, "usage")["repaired_to"]
CRITICAL_DIE: int = read_data(PACKAGE, "criticals")["die"]


def critical_results() -> list[tuple[str, str, str]]:
    """The rolls, name and effect of each."""
    rows = read_rows(PACKAGE, "criticals")
    rolls = [interval(row["from"], after["from"] - 1) for row, after in pairwise(rows)] + [f"{rows[-1]['from']}+"]
    return [(roll, row["name"], row["text"]) for roll, row in zip(rolls, rows, strict=True)]


def worst_critical() -> int:
    roll: int = read_rows(PACKAGE, "criticals")[-1]["from"]
    return roll
