"""Axiom's combat tables, which the sheet and the card both print."""

from collections.abc import Sequence
from dataclasses import dataclass

from shipgen.loading.tables import read_rows
from shipgen.systems.axiom.tables.rulebook import PACKAGE


@dataclass(frozen=True)
class Action:
    station: str
    name: str
    text: str
    brief: str = ""
    roll: str = ""
    threshold: int = 0
    against: str = ""
    dice: Sequence[str] = ()

    @property
    def target(self) -> str:
        if self.threshold:
            return f"Th{self.threshold}"
        return f"vs {self.against}" if self.against not in ("", "opposed") else self.against


@dataclass(frozen=True)
class DamageBand:
    name: str
    percent: int
    brief: str
    text: str


@dataclass(frozen=True)
class Critical:
    name: str
    repair: int
    brief: str
    text: str


ACTIONS = tuple(Action(**row) for row in read_rows(PACKAGE, "actions"))
STATIONS = tuple(dict.fromkeys(action.station for action in ACTIONS))
BANDS = tuple(DamageBand(**row) for row in read_rows(PACKAGE, "bands"))
CRITICALS = tuple(Critical(**row) for row in read_rows(PACKAGE, "criticals"))
