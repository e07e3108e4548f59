"""The weapons table and the ammunition tracks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from shipgen.document.blocks import Block, Column, Prose, Table
from shipgen.document.text import Text, TickBoxes, joined, soft, strong
from shipgen.systems.axiom.ship.condition import Condition, condition_of
from shipgen.systems.axiom.ship.mounting import Placement, arc_without_a_mount
from shipgen.systems.axiom.ship.power import Shot, shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.rulebook import CONSTANTS
from shipgen.systems.axiom.tables.wording import damage, in_bold, mount_list, traits_in_brief
from shipgen.words.phrases import runs, unbroken

ARCS = {"forward": "Forward", "turret": "Turret", "port": "Port", "starboard": "Starboard", "any": "360°"}
_SHORT_ARCS = {"forward": "Fwd", "starboard": "Stbd"}
_MOST_UNMOUNTED_BOXES = 12
_COLUMNS = (
    Column("#"),
    Column("Weapon"),
    Column("Mount"),
    Column("Arc"),
    Column("Dmg", "center"),
    Column("Range"),
    Column("PU", "center"),
    Column("Traits", flexible=True),
    Column("BP", "center"),
    Column("Offline"),
)


def weapons(ship: Ship) -> Block:
    if not ship.weapons:
        return Prose((), title="Weapons", note=f"none fitted · mounts: {mount_list(ship.mounts)}")
    by_weapon: dict[Weapon, list[Placement]] = defaultdict(list)
    for placement, entry in ship.mounting.armed:
        by_weapon[entry.part].append(placement)
    numbers: dict[Weapon, list[int]] = defaultdict(list)
    for shot in shots(ship):
        numbers[shot.weapon].append(shot.mount)

    rows = [_row(ship, weapon, placements, numbers[weapon]) for weapon, placements in by_weapon.items()]
    rows += _unmounted(ship)
    note = [f"Speed + Targeting against Defense · a Wild 6 adds {CONSTANTS['wild_damage']} damage"]
    if any(weapon.harmless and weapon.damage for weapon in by_weapon):
        note.append("a number in brackets must beat DT, but does no damage")
    if empty := [placement for placement in ship.mounting.placements if not placement.entry]:
        note.append(f"empty mounts: {_numbers(empty)}")
    return Table(_COLUMNS, tuple(rows), title="Weapons", note=" · ".join(note))


def ammunition(ship: Ship) -> list[Block]:
    """One block, or none if no weapon runs out."""
    by_weapon: dict[Weapon, list[Text]] = defaultdict(list)
    condition = condition_of(ship)
    for shot in shots(ship):
        if boxes := magazine(shot, condition, large=True):
            by_weapon[shot.weapon].append(boxes)
    magazines = [
        (
            strong(unbroken(f"{weapon.name}  ")),
            soft(unbroken("once a scene  " * (not weapon.ammo))),
            joined(boxes, "  "),
        )
        for weapon, boxes in by_weapon.items()
    ]
    if not magazines:
        return []
    note = "launchers reload on a short rest, given supplies" * any(weapon.ammo for weapon in by_weapon)
    return [Prose((joined(magazines, "     "),), title="Ammunition", note=note)]


def _unmounted(ship: Ship) -> Iterator[tuple[Text, ...]]:
    first = sum(group.count for group in ship.mounts) + 1
    for stray in ship.mounting.strays:
        numbers = range(first, first + stray.count)
        first += stray.count
        name = joined([(strong(f"{stray.count} × " * (stray.count > 1)), in_bold(stray.part)), soft(stray.label)])
        arc = ARCS[arc_without_a_mount(stray)]
        boxes = offline_boxes(ship, numbers) if stray.count <= _MOST_UNMOUNTED_BOXES else ""
        yield runs(numbers), name, "none", arc, *_profile(ship, stray.part, stray.count), boxes


def offline_boxes(ship: Ship, numbers: Sequence[int]) -> Text:
    harm = condition_of(ship).harm
    return joined((TickBoxes(1, str(one) if len(numbers) > 1 else "", ticked=one in harm) for one in numbers), "  ")


def magazine(shot: Shot, condition: Condition, large: bool) -> Text:
    """Nothing for a weapon that never runs out."""
    rounds = shot.weapon.ammo or int(shot.weapon.once_a_scene)
    spent = rounds - condition.rounds.get(shot.mount, rounds)
    return TickBoxes(rounds, f"#{shot.mount}", large, spent) if rounds else ""


def _row(ship: Ship, weapon: Weapon, placements: list[Placement], fired: list[int]) -> tuple[Text, ...]:
    numbers = [number for number in fired if any(number in placement.numbers for placement in placements)]
    labelled: dict[str, list[Placement]] = defaultdict(list)
    for placement in placements:
        labelled[placement.entry.label if placement.entry else ""].append(placement)
    labels = [
        soft(f"{label} (#{_numbers(group)})" if len(labelled) > 1 else label)
        for label, group in labelled.items()
        if label
    ]
    return (
        _numbers(placements),
        joined([in_bold(weapon), *labels]),
        _mount_classes(placements),
        _arcs(placements),
        *_profile(ship, weapon, sum(len(placement.numbers) for placement in placements)),
        offline_boxes(ship, numbers),
    )


def _profile(ship: Ship, weapon: Weapon, count: int) -> tuple[Text, ...]:
    return (
        strong(damage(weapon, ship.rulebook.house)),
        weapon.range,
        str(weapon.pu),
        traits_in_brief(weapon),
        str(weapon.bp * count),
    )


def _mount_classes(placements: list[Placement]) -> str:
    names = (placement.mounts.mount.title() + "\u00a0auto" * placement.mounts.automated for placement in placements)
    return ", ".join(dict.fromkeys(names))


def _arcs(placements: list[Placement]) -> Text:
    """The one arc, or each in short with the mounts that have it."""
    groups: dict[str, list[Placement]] = defaultdict(list)
    for placement in placements:
        groups[placement.arc].append(placement)
    if len(groups) == 1:
        return ARCS[placements[0].arc]
    return joined(
        ((_SHORT_ARCS.get(arc, ARCS[arc]), soft("\u00a0" + _numbers(group))) for arc, group in groups.items()), ", "
    )


def _numbers(placements: list[Placement]) -> str:
    return runs(number for placement in placements for number in placement.numbers)
