"""A ship's weapons in a narrow table, with their ammunition."""

from collections import defaultdict

from shipgen.document.blocks import Column, Table
from shipgen.document.text import Text, joined, soft, strong
from shipgen.systems.axiom.sheet.armament import ARCS, magazine, offline_boxes
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.power import Shot, shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.wording import damage, in_bold, traits_in_brief
from shipgen.words.phrases import runs

_COLUMNS = (
    Column("#"),
    Column("Weapon", flexible=True),
    Column("Dmg", "center"),
    Column("PU", "center"),
    Column("Off"),
)
# So that a row's boxes fit on a card.
_MOST_TO_A_ROW = 4


def arsenal(ship: Ship, title: str = "") -> Table:
    alike: dict[tuple[Weapon, str], list[Shot]] = defaultdict(list)
    for shot in shots(ship):
        alike[shot.weapon, ARCS[shot.arc] + ", no gunner" * (not shot.gunners)].append(shot)
    rows = tuple(
        _row(ship, arc, group[start : start + _MOST_TO_A_ROW])
        for (_, arc), group in alike.items()
        for start in range(0, len(group), _MOST_TO_A_ROW)
    )
    return Table(_COLUMNS, rows, title=title)


def _row(ship: Ship, arc: str, group: list[Shot]) -> tuple[Text, ...]:
    labels = (
        entry.label
        for placement, entry in ship.mounting.armed
        if any(shot.mount in placement.numbers for shot in group)
    )
    weapon, condition = group[0].weapon, condition_of(ship)
    numbers = [shot.mount for shot in group]
    lines = (
        (joined([in_bold(weapon), *map(soft, dict.fromkeys(labels))], " "), f"  {weapon.range}, {arc.lower()}"),
        soft(traits_in_brief(weapon)),
        joined((magazine(shot, condition, large=False) for shot in group), "  "),
    )
    return (
        runs(numbers),
        joined(lines, "\n"),
        strong(damage(weapon, ship.rulebook.house)),
        str(weapon.pu),
        offline_boxes(ship, numbers),
    )
