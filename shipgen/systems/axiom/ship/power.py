"""The power plan: the best volley with everything on, and what to switch off for a full one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product
from typing import NamedTuple

from shipgen.systems.axiom.ship.bays import Bay, lettered_bays
from shipgen.systems.axiom.ship.mounting import arc_without_a_mount
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Part, Weapon

# Switching off a module that people depend on hurts as much as this many others.
_VITAL = 100
# More mounts than any hull has; only an illegal pile of weapons reaches it.
_MOST_MOUNTS = 100


@dataclass(frozen=True)
class Shot:
    mount: int
    weapon: Weapon
    arc: str
    gunners: int


class Volley(NamedTuple):
    shots: tuple[Shot, ...] = ()
    damage: int = 0
    pu: int = 0
    gunners: int = 0
    # Weapons that do no damage ride along if there is power and crew to spare.
    harmless: int = 0

    def plus(self, shot: Shot) -> "Volley":
        harm = shot.weapon.harm
        return Volley(
            (*self.shots, shot),
            self.damage + harm,
            self.pu + shot.weapon.pu,
            self.gunners + shot.gunners,
            self.harmless + (not harm),
        )

    @property
    def merit(self) -> tuple[int, ...]:
        return self.damage, self.harmless, -self.pu, -self.gunners


@dataclass(frozen=True)
class Shutdown:
    bays: tuple[Bay, ...]
    systems: tuple[Part, ...]

    @property
    def pu(self) -> int:
        return sum(map(_draw, self.bays)) + sum(part.pu for part in self.systems)


def shots(ship: Ship) -> list[Shot]:
    every = (
        Shot(number, entry.part, placement.arc, gunners=int(not placement.mounts.automated))
        for placement, entry in ship.mounting.armed
        for number in placement.numbers
    )
    return list(islice(chain(every, _unmounted(ship)), _MOST_MOUNTS))


def _unmounted(ship: Ship) -> Iterator[Shot]:
    """Numbered after the mounts. They count in full, because a campaign may have waived the fault."""
    strays = (stray for stray in ship.mounting.strays for _ in range(stray.count))
    first = sum(group.count for group in ship.mounts) + 1
    return (Shot(number, one.part, arc_without_a_mount(one), gunners=1) for number, one in enumerate(strays, first))


def best_volley(options: Sequence[Shot], pu: int, gunners: int) -> Volley:
    """At most one shot from each weapon: a knapsack over power and gunners."""
    # With a gunner for every mount, their number need not be tracked.
    scarce = sum(shot.gunners for shot in options) > gunners
    best = {(0, 0): Volley()}
    for shot in options:
        for volley in list(best.values()):
            if volley.pu + shot.weapon.pu <= pu and volley.gunners + shot.gunners <= gunners:
                bigger = volley.plus(shot)
                spent = bigger.pu, bigger.gunners * scarce
                if spent not in best or bigger.merit > best[spent].merit:
                    best[spent] = bigger
    return max(best.values(), key=lambda volley: volley.merit)


def shutdown_for(ship: Ship, pu: int) -> Shutdown | None:
    """What to switch off to have this many PU free. None if all that may be switched off is not enough."""
    short = pu - ship.pu_free
    bays = spare_bays(ship)
    # Worst loss first: without sensors the volley itself is at Disadvantage.
    systems = [part for part in (ship.sensors, ship.shields, ship.computer) if part and part.pu]
    for choice in product((False, True), repeat=len(systems)):
        off = tuple(part for part, chosen in zip(systems, choice, strict=True) if chosen)
        still_short = short - sum(part.pu for part in off)
        if sum(map(_draw, bays)) >= still_short:
            return Shutdown(_least_missed(bays, still_short), off[::-1])
    return None


def most_for_weapons(ship: Ship) -> int:
    """The free PU with everything off that may be."""
    systems = sum(part.pu for part in (ship.sensors, ship.shields, ship.computer) if part)
    return ship.pu_free + systems + sum(map(_draw, spare_bays(ship)))


def spare_bays(ship: Ship) -> list[Bay]:
    """Not a turret whose weapon is in the volley, nor quarters that the crew need to breathe."""
    armed = {shot.mount for shot in shots(ship)}
    air_to_spare = ship.crew_capacity - ship.crew_to_support
    spare = []
    for bay in lettered_bays(ship):
        if bay.entry and bay.entry.part.pu and bay.mount not in armed and not bay.has_core:
            berths = bay.entry.part.crew
            if not berths or berths <= air_to_spare:
                air_to_spare -= berths
                spare.append(bay)
    return spare


def _least_missed(bays: Sequence[Bay], pu: int) -> tuple[Bay, ...]:
    def pain(chosen: tuple[Bay, ...]) -> int:
        return sum(_VITAL if bay.entry and bay.entry.part.vital else int(bay.mount is None) for bay in chosen)

    by_saving: dict[int, tuple[Bay, ...]] = {0: ()}
    for bay in bays:
        for saved, chosen in list(by_saving.items()):
            more, total = (*chosen, bay), saved + _draw(bay)
            if saved < pu and (total not in by_saving or pain(more) < pain(by_saving[total])):
                by_saving[total] = more
    return by_saving[
        min((saved for saved in by_saving if saved >= pu), key=lambda saved: (pain(by_saving[saved]), saved))
    ]


def _draw(bay: Bay) -> int:
    return bay.entry.part.pu if bay.entry else 0
