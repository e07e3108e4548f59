"""What is in each lettered bay, for the table, the schematic and the power plan alike."""

from dataclasses import dataclass
from itertools import chain, islice, repeat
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


def lettered_bays(ship: Ship) -> list[Bay]:
    """The secondary core's first if it needs its own, then the modules as listed.

    Modules past the hull's last bay get letters too, because a campaign may have waived the fault.
    """
    next_mount, number = {}, 1
    for group in ship.mounts:
        if group.automated:
            next_mount[group.mount] = number
        number += group.count

    modules = chain.from_iterable(repeat(entry, entry.count) for entry in ship.bays)
    contents = chain([None] * ship.core_takes_a_bay, modules, repeat(None))
    bays, core_to_house = [], bool(ship.secondary_core)
    for index, entry in enumerate(islice(contents, min(max(ship.bays_used, ship.chassis.bays), _MOST_LETTERED))):
        has_core = core_to_house and (ship.core_takes_a_bay or bool(entry and entry.part.holds_core))
        core_to_house &= not has_core
        mount = None
        if entry and entry.part.mount:
            mount = next_mount[entry.part.mount]
            next_mount[entry.part.mount] += 1
        bays.append(Bay(_letter(index), entry, has_core, mount))
    return bays


def _letter(index: int) -> str:
    rounds, letter = divmod(index, len(ascii_uppercase))
    return (_letter(rounds - 1) if rounds else "") + ascii_uppercase[letter]
