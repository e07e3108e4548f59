"""The positions of the form: each mount and bay, and each part that is left without one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from shipgen.systems.axiom.sheet.schematic import bay_control, mount_control
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import numbered
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Mounts
from shipgen.systems.axiom.workshop.seating import seats

# Only a build that is far from legal has more mounts than this, or more lines of weapons without one.
_MOST_OF_A_KIND = 200


@dataclass(frozen=True)
class Position:
    id: str
    title: str
    key: str
    """The list of the build that fills it."""
    entry: Entry[Any] | None
    number: int | None = None
    """The number of its mount or bay, or None for a part that has no berth."""
    mounts: Mounts | None = None
    has_core: bool = False

    @property
    def table(self) -> str:
        return "weapons" if self.key == "weapons" else "modules"


def positions(ship: Ship) -> list[Position]:
    return [*islice(_mounts(ship), _MOST_OF_A_KIND), *islice(_strays(ship), _MOST_OF_A_KIND), *_bays(ship)]


def _mounts(ship: Ship) -> Iterator[Position]:
    weapons = seats(ship, "weapons")
    for numbers, group in numbered(ship.mounts):
        for number in numbers:
            yield Position(mount_control(number), f"Mount {number}", "weapons", weapons.get(number), number, group)


def _strays(ship: Ship) -> Iterator[Position]:
    """Yields the weapons without a mount, apart from those that are shown in a mount that they do not fit."""
    holders = ship.mounting.claims.granted
    strays = [
        stray
        for stray in ship.mounting.strays
        if stray.mount not in holders or holders[stray.mount].index != stray.index
    ]
    for number, stray in enumerate(strays, start=1):
        yield Position(f"no-mount-{number}", "No mount", "weapons", stray)


def _bays(ship: Ship) -> Iterator[Position]:
    for number, bay in enumerate(lettered_bays(ship), start=1):
        control = bay_control(bay.letter)
        if number <= ship.chassis.bays:
            yield Position(control, f"Bay {bay.letter}", "bays", bay.entry, number, has_core=bay.has_core)
        elif bay.entry:
            yield Position(control, "No bay", "bays", bay.entry)
