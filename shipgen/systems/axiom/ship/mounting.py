"""Which weapon goes on which mount: a matching, so that the order of a build's list never matters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.tables.parts import MOUNT_CLASSES, Mounts, Weapon, takes_class


@dataclass(frozen=True)
class Placement:
    """Mounts of one kind that carry the same weapon, or are empty."""

    numbers: range
    mounts: Mounts
    entry: Entry[Weapon] | None

    @property
    def arc(self) -> str:
        mount_arc = self.mounts.arc or "turret"
        return _firing_arc(self.entry, mount_arc) if self.entry else mount_arc


@dataclass(frozen=True)
class Mounting:
    """Where all of a ship's weapons are."""

    placements: tuple[Placement, ...]
    strays: tuple[Entry[Weapon], ...]
    """The weapons left without a mount."""

    @property
    def armed(self) -> list[tuple[Placement, Entry[Weapon]]]:
        return [(placement, placement.entry) for placement in self.placements if placement.entry]


def needed_arc(entry: Entry[Weapon]) -> str | None:
    """Returns the arc that the weapon's mount must have, or None if any will do."""
    if entry.part.arc == "any":
        return None
    if entry.part.arc == "forward":
        return "forward"
    return entry.arc


def arc_without_a_mount(stray: Entry[Weapon]) -> str:
    return _firing_arc(stray, mount_arc="turret")


def _firing_arc(entry: Entry[Weapon], mount_arc: str) -> str:
    if entry.part.arc == "any":
        return "any"
    return needed_arc(entry) or mount_arc


def refuses_arc(entry: Entry[Weapon]) -> bool:
    """Says whether the build gives another arc to a weapon that only bears forward."""
    return entry.part.arc == "forward" and entry.arc not in (None, "forward")


def mount_weapons(groups: Sequence[Mounts], weapons: Sequence[Entry[Weapon]]) -> Mounting:
    """Puts as many of the weapons as possible on these groups of mounts."""
    entries = sorted(weapons, key=_precedence)
    matcher = _Matcher(groups, [mounts_for(groups, entry) for entry in entries])
    strays = []
    for index, entry in enumerate(entries):
        unmounted = matcher.mount_all(index, entry.count)
        if unmounted:
            strays.append(replace(entry, count=unmounted))

    placements: list[Placement] = []
    next_number = 1
    for group, held in zip(groups, matcher.held, strict=True):
        loads = [(entries[index], held[index]) for index in sorted(held)]
        empty_mounts = group.count - held.total()
        for load, count in [*loads, (None, empty_mounts)]:
            if count:
                placements.append(Placement(range(next_number, next_number + count), group, load))
                next_number += count
    return Mounting(tuple(placements), tuple(strays))


def _precedence(entry: Entry[Weapon]) -> tuple[object, ...]:
    """Returns a sort key. Big and fussy weapons choose first, so that the ones left over are the least loss."""
    weapon = entry.part
    size = MOUNT_CLASSES.index(weapon.mount)
    return (
        -size,
        needed_arc(entry) is None,
        weapon.arc == "any",
        -weapon.harm,
        weapon.name,
        entry.arc or "",
        entry.label,
    )


def mounts_for(groups: Sequence[Mounts], entry: Entry[Weapon]) -> list[int]:
    """Returns the indexes of the groups that could take the weapon: automated ones first, and then the smallest."""
    if refuses_arc(entry):
        return []
    arc = needed_arc(entry)
    usable = [
        index
        for index, group in enumerate(groups)
        if takes_class(group, entry.part) and (arc is None or group.arc in (None, arc))
    ]
    return sorted(usable, key=lambda index: (not groups[index].automated, MOUNT_CLASSES.index(groups[index].mount)))


class _Matcher:
    """A matching of weapons to groups of mounts, each known by its index.

    It finds augmenting paths over counts, and not over single weapons, because a build may list 999 of one.
    """

    def __init__(self, groups: Sequence[Mounts], groups_by_weapon: list[list[int]]) -> None:
        self.held: list[Counter[int]] = [Counter() for _ in groups]
        """For each group, how many it holds of each weapon."""
        self._empty = [group.count for group in groups]
        self._groups_by_weapon = groups_by_weapon

    def mount_all(self, weapon: int, count: int) -> int:
        """Mounts `count` of a weapon, and returns how many are left without a mount."""
        while count and (mounted := self._mount_some(weapon, count, visited=set())):
            count -= mounted
        return count

    def _mount_some(self, weapon: int, wanted: int, visited: set[int]) -> int:
        """Mounts up to `wanted` of a weapon in one group, moving others aside if need be, and returns how many."""
        groups = [group for group in self._groups_by_weapon[weapon] if group not in visited]
        for group in groups:
            if count := min(wanted, self._empty[group]):
                self._empty[group] -= count
                self.held[group][weapon] += count
                return count
        visited.update(groups)
        for group in groups:
            for other_weapon, held in list(self.held[group].items()):
                if held and (moved := self._mount_some(other_weapon, min(wanted, held), visited)):
                    self.held[group][other_weapon] -= moved
                    self.held[group][weapon] += moved
                    return moved
        return 0
