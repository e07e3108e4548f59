"""Reads a build's `condition`: the damage that a ship brings from its last game."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from shipgen.loading.schema.spelling import split_count
from shipgen.model.diagnostics import Finding, Span
from shipgen.model.fields import Fields, Items
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.power import shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SLOTS
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import counted, listed, number, quoted

# The levels of failure. Each time that a subsystem degrades, it goes up one.
WHOLE, DEGRADED, OFFLINE = 0, 1, 2
# Armor never degrades.
FALLIBLE_SLOTS = tuple(slot for slot in SLOTS if slot.key != "armor")

# Something that can fail: a subsystem by its slot's key, a mount by its number, or a bay by its letter.
Component = str | int


@dataclass
class Condition:
    hp: int
    rounds: dict[int, int] = field(default_factory=dict)
    """The shots left in each launcher that the build mentions, by the number of its mount."""
    failures: dict[Component, int] = field(default_factory=dict)
    """The level of failure, DEGRADED or OFFLINE, of each component that has failed."""
    findings: list[Finding] = field(default_factory=list)
    """A finding for each thing in the `condition` that does not fit the ship."""

    def repair_costs(self, ship: Ship) -> tuple[int, int]:
        """Returns the cost of repairs in dry-dock at the standard rate, and at the military one."""
        hp_lost = ship.hp - self.hp
        return hp_lost * CONSTANTS["dock_rate"], hp_lost * CONSTANTS["military_dock_rate"]


def condition_of(ship: Ship) -> Condition:
    """Reads the build's `condition`. Whatever does not fit the ship is left out, and gets a finding."""
    given: Fields = ship.build.get("condition", Fields(Span()))
    typed_hp = given.get("hp", ship.hp)
    condition = Condition(hp=min(max(typed_hp, 0), ship.hp))
    if typed_hp != condition.hp:
        message = f"`hp` is {number(typed_hp)}, and this hull runs from 0 to {ship.hp}"
        condition.findings.append(Finding(message, given.span_of("hp"), f"the sheet shows {condition.hp}"))
    if given.keys() - {"hp"}:
        _read_ammunition(condition, ship, given.get("ammunition", Fields(Span())))
        _read_failures(condition, ship, given.get("degraded", Items(Span())), DEGRADED)
        _read_failures(condition, ship, given.get("offline", Items(Span())), OFFLINE)
    return condition


def failing(ship: Ship, failures: dict[Component, int], typed: str, level: int) -> list[Component]:
    """Returns the components that one more item of `degraded` or `offline` means, after these failures."""
    condition = Condition(ship.hp, failures=dict(failures))
    items = Items(Span())
    items.put(typed, Span())
    _read_failures(condition, ship, items, level)
    return [component for component, reached in condition.failures.items() if reached != failures.get(component)]


def rounds_left(ship: Ship, typed: str, counts: list[int]) -> dict[int, int]:
    """Returns what one key of `ammunition` means: the shots left, by mount."""
    condition = Condition(ship.hp)
    ammunition = Fields(Span())
    ammunition.put(typed, counts, Span())
    ammunition.key_spans[typed] = Span()
    _read_ammunition(condition, ship, ammunition)
    return condition.rounds


def _read_ammunition(condition: Condition, ship: Ship, ammunition: Fields) -> None:
    launchers = [shot for shot in shots(ship) if shot.weapon.ammo]
    for typed, span in ammunition.key_spans.items():
        name = ship.rulebook.vocabularies["weapons"].match(typed)
        meant = [shot for shot in launchers if shot.weapon.name == name or shot.mount == _mount_number(typed)]
        if not meant:
            names = list(dict.fromkeys(shot.weapon.name for shot in launchers))
            advice = f"its launchers are {listed(names)}" if names else "it has no weapon that runs out"
            condition.findings.append(Finding(f"this ship has no launcher called {quoted(typed)}", span, advice))
            continue

        counts = ammunition.get(typed)
        if not counts and typed in ammunition.doubtful:
            # The value could not be read, which has been reported already.
            continue
        counts = counts or [0]
        if len(counts) == 1:
            counts = counts * len(meant)
        capacity = meant[0].weapon.ammo
        if len(counts) != len(meant) or max(counts) > capacity:
            message = f"this ship has {counted(len(meant), 'such launcher')}, of {capacity} shots each"
            condition.findings.append(Finding(message, span, "give the shots left: one number, or a list of one each"))
        else:
            condition.rounds |= zip((shot.mount for shot in meant), counts, strict=True)


def _read_failures(condition: Condition, ship: Ship, items: Items, level: int) -> None:
    components = _components_by_name(ship)
    names = Vocabulary("part", components)
    slot_keys = {slot.key for slot in ship.subsystems}
    for typed, span in zip(items, items.spans, strict=True):
        text, count = _text_and_count(typed, names)
        mount = _mount_number(typed)
        name = names.match(f"mount {mount}" if mount else text) or _subsystem_called(ship, text)
        if name is None or name not in components:
            advice = names.hint(text, listed_by="") if components else "take it out"
            message = f"this ship has nothing called {quoted(typed)} that can fail"
            condition.findings.append(Finding(message, span, advice))
            continue

        can_worsen = [component for component in components[name] if condition.failures.get(component, WHOLE) < level]
        if level == DEGRADED and not slot_keys.issuperset(can_worsen):
            message = f"{name} cannot be degraded"
            condition.findings.append(Finding(message, span, "a weapon or a bay only goes `offline`"))
        elif not 0 < count <= len(can_worsen):
            message = f"{name} is listed more often than the ship has it"
            condition.findings.append(Finding(message, span, "a system degraded twice is `offline`"))
        else:
            condition.failures |= dict.fromkeys(can_worsen[:count], level)


def _text_and_count(typed: str, names: Vocabulary) -> tuple[str, int]:
    """Splits the count from `2x Railgun`, unless the whole of it is a name."""
    if names.match(typed):
        return typed, 1
    return split_count(typed) or (typed, 1)


def _components_by_name(ship: Ship) -> dict[str, list[Component]]:
    """Returns every name for something that can fail, with the components that go by it."""
    components: dict[str, list[Component]] = defaultdict(list)
    for slot, part in ship.subsystems.items():
        if slot in FALLIBLE_SLOTS:
            components[slot.label].append(slot.key)
            components[part.name].append(slot.key)
    if ship.power_core:
        components["core"].append("power_core")
    for shot in shots(ship):
        components[shot.weapon.name].append(shot.mount)
        components[f"mount {shot.mount}"].append(shot.mount)
    for bay in lettered_bays(ship):
        if bay.entry:
            components[bay.entry.part.name].append(bay.letter)
            components[f"bay {bay.letter}"].append(bay.letter)
    return dict(components)


def _subsystem_called(ship: Ship, typed: str) -> str | None:
    """Returns the full name of the one subsystem that a short name, such as `Compact`, can mean."""
    names = {
        part.name
        for slot, part in ship.subsystems.items()
        if ship.rulebook.vocabularies[slot.table].match(typed) == part.name
    }
    return names.pop() if len(names) == 1 else None


def _mount_number(typed: str) -> int | None:
    """Reads `mount 3`, `#3` or `3`."""
    match = re.fullmatch(r"(?:mount|#)? ?#?([0-9]{1,3})", typed, re.IGNORECASE)
    return int(match[1]) if match else None
