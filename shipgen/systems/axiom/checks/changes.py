"""The small changes that could be made to a ship, and what each would cost it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from shipgen.systems.axiom.checks.limits import volley_short
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Core, Module, Part, Weapon, takes_class
from shipgen.systems.axiom.tables.rulebook import SLOTS, Slot


class Loss(IntEnum):
    NONE = 0
    SLIGHT = 1
    NOTICEABLE = 2
    HEAVY = 4
    GRAVE = 8


@dataclass(frozen=True)
class Change:
    key: str
    old: Part | None
    new: Part | None
    ship: Ship
    """The ship once it is made."""
    loss: Loss

    @property
    def bp(self) -> int:
        return (self.new.bp if self.new else 0) - (self.old.bp if self.old else 0)

    def __str__(self) -> str:
        role = " as secondary core" if self.key == "secondary_core" else ""
        if self.old and self.new:
            return f"{self.new.name} in place of {self.old.name}{role}"
        if self.old:
            more = any(entry.part is self.old for entry in (*self.ship.weapons, *self.ship.bays))
            blind = " (so aiming at Disadvantage)" if self.key == "sensors" and self.ship.weapons else ""
            return f"dropping {'one ' * more}{self.old.name}{role}{blind}"
        return f"adding {self.new.name if self.new else ''}{role}"


def changes(ship: Ship) -> Iterator[Change]:
    for slot in SLOTS:
        yield from subsystem_changes(ship, slot)
    for weapon in _one_of_each(ship.weapons):
        yield from weapon_changes(ship, weapon)
    for module in _one_of_each(ship.bays):
        yield _module_dropped(ship, module)
    for part in ship.rulebook.fitting("modules", ship.chassis) if ship.empty_bays else ():
        if isinstance(part, Module) and (part.crew or part.mount):
            yield Change("bays", None, part, replace(ship, bays=(*ship.bays, Entry(part))), Loss.SLIGHT)


def subsystem_changes(ship: Ship, slot: Slot, among: Iterable[Part] | None = None) -> Iterator[Change]:
    """To each part `among` those given; by default, to every part that fits, and to none."""
    old = ship.subsystems.get(slot)
    for new in (
        [*ship.rulebook.fitting(slot.table, ship.chassis), *([] if slot.required else [None])]
        if among is None
        else among
    ):
        if new is not old:
            swap: dict[str, Any] = {slot.key: new}
            changed = replace(ship, **swap)
            yield Change(slot.key, old, new, changed, _subsystem_loss(ship, changed, old, new))


def weapon_changes(ship: Ship, entry: Entry[Weapon]) -> Iterator[Change]:
    old, rest = entry.part, _less_one(ship.weapons, entry)
    for new in ship.rulebook.fitting("weapons", ship.chassis):
        if isinstance(new, Weapon) and new != old and any(takes_class(group, new) for group in ship.mounts):
            changed = replace(ship, weapons=(*rest, replace(entry, part=new, count=1)))
            loss = Loss.SLIGHT if new.harm >= old.harm else Loss.NOTICEABLE if 2 * new.harm >= old.harm else Loss.HEAVY
            yield Change("weapons", old, new, changed, loss)
    yield Change("weapons", old, None, replace(ship, weapons=rest), Loss.HEAVY)


def gives_as_much(changed: Ship, ship: Ship) -> bool:
    return all(new >= old for new, old in zip(_benefits(changed), _benefits(ship), strict=True))


def _benefits(ship: Ship) -> tuple[int, ...]:
    """What subsystems are bought for. Air for more people than the hull may carry is worth nothing."""
    jump = ("none", "standard", "enhanced").index(ship.computer.ftl) if ship.computer and ship.ftl else 0
    return (
        ship.pu_output,
        ship.pu_free,
        ship.maneuverability.piloting,
        min(ship.crew_capacity, ship.max_crew),
        ship.hp,
        ship.av,
        ship.dt,
        ship.sp,
        ship.shield_regen,
        ship.sensor_rating,
        ship.piloting_dice,
        ship.tactical_dice,
        jump,
    )


def _subsystem_loss(ship: Ship, changed: Ship, old: Part | None, new: Part | None) -> Loss:
    if old is None:
        return Loss.SLIGHT
    if new is None:
        return Loss.GRAVE
    if gives_as_much(changed, ship):
        return Loss.NONE
    if (isinstance(old, Core) and volley_short(changed) > volley_short(ship)) or ship.ftl != changed.ftl:
        return Loss.HEAVY
    return Loss.SLIGHT if 3 * new.bp >= old.bp else Loss.NOTICEABLE


def _module_dropped(ship: Ship, entry: Entry[Module]) -> Change:
    changed = replace(ship, bays=_less_one(ship.bays, entry))
    # An empty bay carries as much as a Cargo Hold.
    free = entry.part.cargo and changed.cargo_tons >= ship.cargo_tons
    return Change("bays", entry.part, None, changed, Loss.NONE if free else Loss.NOTICEABLE)


def _one_of_each(entries: tuple[Entry[Any], ...]) -> list[Entry[Any]]:
    return list({entry.part.name: entry for entry in entries}.values())


def _less_one(entries: tuple[Entry[Any], ...], entry: Entry[Any]) -> tuple[Entry[Any], ...]:
    index = next(index for index, other in enumerate(entries) if other.span == entry.span and other.part is entry.part)
    kept = entries[index]
    fewer = (replace(kept, count=kept.count - 1),) if kept.count > 1 else ()
    return entries[:index] + fewer + entries[index + 1 :]
