"""Seeded fleets of legal Axiom ships, with every chassis in turn."""

import random
from itertools import count, cycle
from pathlib import Path

from shipgen.compiler.build import compile_source
from shipgen.loading.yaml.source import Source
from shipgen.systems.axiom.tables.parts import Chassis, takes_class
from shipgen.systems.axiom.tables.rulebook import SLOTS, standard_rulebook

_RULEBOOK = standard_rulebook()
_FACTIONS = ("Free Traders", "Customs Fleet", "Ash Corsairs", "Survey Guild")


def write_fleet(folder: Path, size: int) -> Path:
    folder.mkdir(parents=True)
    for number, hull in zip(range(size), cycle(_RULEBOOK.chassis.values())):
        attempts = (_random_build(number, hull, random.Random(f"{number}.{attempt}")) for attempt in count())
        text = next(text for text in attempts if compile_source(Source(text), folder).verdict.legal)
        (folder / f"ship-{number:04}.yaml").write_text(text, encoding="utf-8")
    return folder


def _random_build(number: int, hull: Chassis, dice: random.Random) -> str:
    lines = [f"name: {hull.name} {number}", f"faction: {dice.choice(_FACTIONS)}", f"chassis: {hull.name}"]
    lines.append("budget: Capital Grade")
    for slot in SLOTS:
        if slot.required or (slot.key != "secondary_core" and dice.random() < 0.8):
            lines.append(f"{slot.key}: {dice.choice(_RULEBOOK.fitting(slot.table, hull)).name}")
    lines.append("weapons:")
    for group in hull.mounts:
        weapon = dice.choice([weapon for weapon in _RULEBOOK.weapons.values() if takes_class(group, weapon)])
        lines.append(f"  - {dice.randint(1, group.count)}x {weapon.name}")
    lines.append("bays:")
    for _ in range(min(hull.bays, 5)):
        lines.append(f"  - {dice.choice(_RULEBOOK.fitting('modules', hull)).name}")
    return "\n".join(lines) + "\n"
