"""Seeded random Axiom ships."""

import random

from shipgen.systems.axiom.tables.parts import MOUNT_CLASSES, takes_class
from shipgen.systems.axiom.tables.rulebook import SLOTS, standard_rulebook
from tests.support import judged, load_cases

BOOK = standard_rulebook()
ARCS = ("forward", "turret", "port", "starboard")


def random_build(seed, chassis=None, fullness=None):
    """Every part fits and has a place, but the power may not suffice."""
    dice = random.Random(seed)
    hull = BOOK.chassis[chassis or dice.choice(list(BOOK.chassis))]
    fullness = fullness or dice.choice([0.4, 0.8, 1])
    build = {"name": f"{hull.name} {seed}", "chassis": hull.name}
    for slot in SLOTS:
        if slot.required or (dice.random() < fullness and (hull.bays or slot.key != "secondary_core")):
            build[slot.key] = dice.choice(BOOK.fitting(slot.table, hull)).name
    modules = [part.name for part in BOOK.fitting("modules", hull)] + ["Automated Turret"] * 5
    build["bays"] = [
        dice.choice(modules) for _ in range(hull.bays - ("secondary_core" in build)) if dice.random() < fullness
    ]
    light = [weapon.name for weapon in BOOK.weapons.values() if weapon.mount == "light"]
    build["weapons"] = [dice.choice(light) for _ in range(build["bays"].count("Automated Turret"))]
    for group in hull.mounts:
        for _ in range(sum(dice.random() < fullness for _ in range(group.count))):
            weapon = dice.choice([weapon for weapon in BOOK.weapons.values() if takes_class(group, weapon)])
            aimed = group.arc is None and weapon.arc == "mount" and dice.random() < 0.5
            build["weapons"].append({"name": weapon.name, "arc": dice.choice(ARCS)} if aimed else weapon.name)
    return build


def legal_build(seed, chassis=None, fullness=None):
    builds = (random_build(f"{seed}.{attempt}", chassis, fullness) for attempt in range(1000))
    return next(build for build in builds if judged(build).legal)


def busiest_titan(launchers):
    """Every bay a turret, and every arc in use. With `launchers`, the most ammunition; without, the most rows."""
    by_class = {size: [name for name, weapon in BOOK.weapons.items() if weapon.mount == size] for size in MOUNT_CLASSES}
    small = (
        by_class["small"] + ["Light Missile Launcher"] * 18 if launchers else by_class["small"] * 3 + by_class["light"]
    )
    light = by_class["light"] + ["Light Missile Launcher"] * 8 if launchers else (by_class["light"] * 3)[:14]
    aimed = ["Mass Driver", "Void Disruptor", *by_class["heavy"], "Ion Cannon", "Heavy Torpedo Launcher", *small]
    weapons = [{"name": name, "arc": ARCS[(index + index // 12) % 4]} for index, name in enumerate(aimed)]
    build = load_cases("axiom")["everything-titan"]["build"]
    return {**build, "weapons": weapons + light, "bays": ["14x Automated Turret"]}
