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
        if self.entry and self.entry.part.arc == "any":
            return "any"
        return (self.entry and needed_arc(self.entry)) or self.mounts.arc or "turret"


@dataclass(frozen=True)
class Mounting:
    placements: tuple[Placement, ...]
    strays: tuple[Entry[Weapon], ...]
    """The weapons left without a mount."""

    @property
    def armed(self) -> list[tuple[Placement, Entry[Weapon]]]:
        return [(placement, placement.entry) for placement in self.placements if placement.entry]


def needed_arc(entry: Entry[Weapon]) -> str | None:
    return {"any": None, "forward": "forward", "mount": entry.arc}[entry.part.arc]


def arc_without_a_mount(stray: Entry[Weapon]) -> str:
    return "any" if stray.part.arc == "any" else needed_arc(stray) or "turret"


def refuses_arc(entry: Entry[Weapon]) -> bool:
    return entry.part.arc == "forward" and entry.arc not in (None, "forward")


def mount_weapons(groups: Sequence[Mounts], weapons: Sequence[Entry[Weapon]]) -> Mounting:
    entries = sorted(weapons, key=_precedence)
    matcher = _Matcher(groups, [mounts_for(groups, entry) for entry in entries])
    strays = []
    for index, entry in enumerate(entries):
        left = entry.count
        while left and (placed := matcher.place(index, left, set())):
            left -= placed
        if left:
            strays.append(replace(entry, count=left))

    placements: list[Placement] = []
    first = 1
    for group, held in zip(groups, matcher.held, strict=True):
        loads = [(entries[index], held[index]) for index in sorted(held)]
        for load, count in [*loads, (None, group.count - held.total())]:
            if count:
                placements.append(Placement(range(first, first + count), group, load))
                first += count
    return Mounting(tuple(placements), tuple(strays))


def _precedence(entry: Entry[Weapon]) -> tuple[object, ...]:
    """Big and fussy weapons choose first, so that the ones left over are the least loss."""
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
    """The groups that could take the weapon, best first: no gunner needed, then the snuggest."""
    arc = needed_arc(entry)
    usable = [
        index
        for index, group in enumerate(groups)
        if takes_class(group, entry.part) and (arc is None or group.arc in (None, arc)) and not refuses_arc(entry)
    ]
    return sorted(usable, key=lambda index: (not groups[index].automated, MOUNT_CLASSES.index(groups[index].mount)))


class _Matcher:
    """Augmenting paths over counts, because a build may list 999 of a weapon."""

    def __init__(self, groups: Sequence[Mounts], choices: list[list[int]]) -> None:
        self.held: list[Counter[int]] = [Counter() for _ in groups]
        self._spare = [group.count for group in groups]
        self._choices = choices

    def place(self, weapon: int, wanted: int, visited: set[int]) -> int:
        """Mount up to `wanted` of a weapon, moving others aside if need be. Returns how many."""
        choices = [group for group in self._choices[weapon] if group not in visited]
        for group in choices:
            if count := min(wanted, self._spare[group]):
                self._spare[group] -= count
                self.held[group][weapon] += count
                return count
        visited.update(choices)
        for group in choices:
            for other, held in list(self.held[group].items()):
                if held and (count := self.place(other, min(wanted, held), visited)):
                    self.held[group][other] -= count
                    self.held[group][weapon] += count
                    return count
        return 0
