"""What is in each lettered bay, for the table, the schematic and the power plan alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, repeat
from string import ascii_uppercase

from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Module

_MOST_LETTERED = 52


@dataclass(frozen=True)
class Bay:
    letter: str
    entry: Entry[Module] | None = None
    has_core: bool = False
    mount: int | None = None
    """The number of the mount that its module adds."""

    @property
    def pu(self) -> int:
        return self.entry.part.pu if self.entry else 0

    @property
    def vital(self) -> bool:
        """Whether lives depend on its module."""
        return self.entry is not None and self.entry.part.vital


def lettered_bays(ship: Ship) -> list[Bay]:
    """Returns the bays in order: the secondary core's if it needs its own, the modules as listed, then empty ones.

    Modules past the hull's last bay get letters too, because a campaign may have waived the fault.
    """
    count = min(max(ship.bays_used, ship.chassis.bays), _MOST_LETTERED)
    next_mount_by_class = _first_automated_mounts(ship)
    core_needs_a_home = ship.secondary_core is not None
    bays = []
    for index, entry in enumerate(islice(_contents(ship), count)):
        can_hold_core = ship.core_takes_a_bay or (entry is not None and entry.part.holds_core)
        has_core = core_needs_a_home and can_hold_core
        if has_core:
            core_needs_a_home = False
        mount = None
        if entry and entry.part.mount:
            mount = next_mount_by_class[entry.part.mount]
            next_mount_by_class[entry.part.mount] += 1
        bays.append(Bay(_letter(index), entry, has_core, mount))
    return bays


def _contents(ship: Ship) -> Iterator[Entry[Module] | None]:
    """Yields the module in each bay, or None for a bay without one. It never ends."""
    if ship.core_takes_a_bay:
        yield None
    for entry in ship.bays:
        yield from repeat(entry, entry.count)
    yield from repeat(None)


def _first_automated_mounts(ship: Ship) -> dict[str, int]:
    """Returns the number of the first automated mount of each class."""
    first_by_class = {}
    number = 1
    for group in ship.mounts:
        if group.automated:
            first_by_class[group.mount] = number
        number += group.count
    return first_by_class


def _letter(index: int) -> str:
    """Returns A to Z, and then AA, AB and so on."""
    alphabets, position = divmod(index, len(ascii_uppercase))
    prefix = _letter(alphabets - 1) if alphabets else ""
    return prefix + ascii_uppercase[position]
