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

_FTL_GRADES = ("none", "standard", "enhanced")


class Loss(IntEnum):
    """How much a player would mind a change."""

    NONE = 0
    SLIGHT = 1
    NOTICEABLE = 2
    HEAVY = 4
    GRAVE = 8


@dataclass(frozen=True)
class Change:
    """One part added, dropped or swapped for another."""

    key: str
    """The key of the build that changes."""
    old: Part | None
    new: Part | None
    ship: Ship
    """The ship after the change."""
    loss: Loss

    @property
    def extra_bp(self) -> int:
        old_bp = self.old.bp if self.old else 0
        new_bp = self.new.bp if self.new else 0
        return new_bp - old_bp

    def __str__(self) -> str:
        as_secondary = " as secondary core" if self.key == "secondary_core" else ""
        if self.old is None:
            assert self.new is not None
            return f"adding {self.new.name}{as_secondary}"
        if self.new:
            return f"{self.new.name} in place of {self.old.name}{as_secondary}"
        keeps_another = any(entry.part is self.old for entry in (*self.ship.weapons, *self.ship.bays))
        dropped = f"one {self.old.name}" if keeps_another else self.old.name
        if self.key == "sensors" and self.ship.weapons:
            return f"dropping {dropped} (so aiming at Disadvantage)"
        return f"dropping {dropped}{as_secondary}"


def changes(ship: Ship) -> Iterator[Change]:
    """Yields every single change that might bring a ship within a limit."""
    for slot in SLOTS:
        choices: list[Part | None] = [*ship.rulebook.fitting(slot.table, ship.chassis)]
        if not slot.required:
            choices.append(None)
        yield from subsystem_changes(ship, slot, choices)
    for weapon in _one_entry_per_part(ship.weapons):
        yield from weapon_changes(ship, weapon)
    for module in _one_entry_per_part(ship.bays):
        yield _module_dropped(ship, module)
    if ship.empty_bays:
        yield from _modules_added(ship)


def subsystem_changes(ship: Ship, slot: Slot, choices: Iterable[Part | None]) -> Iterator[Change]:
    """Yields a change of the slot to each of the choices. A choice of None empties the slot."""
    old = ship.subsystems.get(slot)
    for new in choices:
        if new is not old:
            swap: dict[str, Any] = {slot.key: new}
            changed = replace(ship, **swap)
            yield Change(slot.key, old, new, changed, _subsystem_loss(ship, changed, old, new))


def weapon_changes(ship: Ship, entry: Entry[Weapon]) -> Iterator[Change]:
    """Yields a swap of one of the entry's weapons for each that the ship could mount, and then its removal."""
    old = entry.part
    other_weapons = _without_one(ship.weapons, entry)
    for new in ship.rulebook.fitting("weapons", ship.chassis):
        if isinstance(new, Weapon) and new != old and any(takes_class(group, new) for group in ship.mounts):
            changed = replace(ship, weapons=(*other_weapons, replace(entry.some(entry.count - 1, 1), part=new)))
            yield Change("weapons", old, new, changed, _weapon_loss(old, new))
    yield Change("weapons", old, None, replace(ship, weapons=other_weapons), Loss.HEAVY)


def _module_dropped(ship: Ship, entry: Entry[Module]) -> Change:
    changed = replace(ship, bays=_without_one(ship.bays, entry))
    # An empty bay carries as much as a Cargo Hold.
    loses_nothing = entry.part.cargo != 0 and changed.cargo_tons >= ship.cargo_tons
    return Change("bays", entry.part, None, changed, Loss.NONE if loses_nothing else Loss.NOTICEABLE)


def _modules_added(ship: Ship) -> Iterator[Change]:
    """Yields the addition of each module that raises a limit, by giving room for crew or a mount."""
    for part in ship.rulebook.fitting("modules", ship.chassis):
        if isinstance(part, Module) and (part.crew or part.mount):
            yield Change("bays", None, part, replace(ship, bays=(*ship.bays, Entry(part))), Loss.SLIGHT)


def _weapon_loss(old: Weapon, new: Weapon) -> Loss:
    if new.harm >= old.harm:
        return Loss.SLIGHT
    if 2 * new.harm >= old.harm:
        return Loss.NOTICEABLE
    return Loss.HEAVY


def _subsystem_loss(ship: Ship, changed: Ship, old: Part | None, new: Part | None) -> Loss:
    if old is None:
        return Loss.SLIGHT
    if new is None:
        return Loss.GRAVE
    if _gives_as_much(changed, ship):
        return Loss.NONE
    weakens_volley = isinstance(old, Core) and volley_short(changed) > volley_short(ship)
    if weakens_volley or ship.ftl != changed.ftl:
        return Loss.HEAVY
    return Loss.SLIGHT if 3 * new.bp >= old.bp else Loss.NOTICEABLE


def _gives_as_much(changed: Ship, ship: Ship) -> bool:
    return all(new >= old for new, old in zip(_benefits(changed), _benefits(ship), strict=True))


def _benefits(ship: Ship) -> Iterator[int]:
    """Yields the numbers that subsystems are bought for. In each of them, more is better."""
    yield ship.pu_output
    yield ship.hp
    yield ship.av
    yield ship.dt
    yield ship.sp
    yield ship.shield_regen
    yield ship.sensor_rating
    yield ship.piloting_dice
    yield ship.tactical_dice
    yield _FTL_GRADES.index(ship.computer.ftl) if ship.computer and ship.ftl else 0
    # These take longest to work out, and most comparisons have ended before them.
    yield ship.maneuverability.piloting
    # Life support for more people than the hull may carry is worth nothing.
    yield min(ship.crew_capacity, ship.max_crew)
    yield ship.pu_free


def _one_entry_per_part(entries: tuple[Entry[Any], ...]) -> list[Entry[Any]]:
    return list({entry.part.name: entry for entry in entries}.values())


def _without_one(entries: tuple[Entry[Any], ...], entry: Entry[Any]) -> tuple[Entry[Any], ...]:
    """Returns the entries with one of this entry's parts taken out."""
    index = next(index for index, other in enumerate(entries) if other.span == entry.span and other.part is entry.part)
    before, found, after = entries[:index], entries[index], entries[index + 1 :]
    if found.count > 1:
        return (*before, replace(found, count=found.count - 1), *after)
    return (*before, *after)
