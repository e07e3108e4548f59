"""The damage that a ship brings from its last game."""

import re
from dataclasses import dataclass, field

from shipgen.loading.schema.spelling import split_count
from shipgen.model.diagnostics import Finding, Span
from shipgen.model.fields import Fields, Items
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.power import shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.rulebook import CONSTANTS
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import counted, listed, number, quoted

DEGRADED, OFFLINE = 1, 2

# A system by its slot's key, a mount by its number, or a bay by its letter.
Place = str | int


@dataclass
class Condition:
    hp: int
    rounds: dict[int, int] = field(default_factory=dict)
    """Shots left, by mount."""
    harm: dict[Place, int] = field(default_factory=dict)
    """DEGRADED or OFFLINE."""
    doubts: list[Finding] = field(default_factory=list)

    def bill(self, ship: Ship) -> tuple[int, int]:
        """At the standard rate, and at the military one."""
        lost = ship.hp - self.hp
        return lost * CONSTANTS["dock_rate"], lost * CONSTANTS["military_dock_rate"]


def condition_of(ship: Ship) -> Condition:
    """Whatever does not fit the ship is left out, with a doubt to report."""
    given: Fields = ship.build.get("condition", Fields(Span()))
    typed = given.get("hp", ship.hp)
    condition = Condition(min(max(typed, 0), ship.hp))
    if typed != condition.hp:
        message = f"`hp` is {number(typed)}, and this hull runs from 0 to {ship.hp}"
        condition.doubts.append(Finding(message, given.span_of("hp"), f"the sheet shows {condition.hp}"))
    if given.keys() - {"hp"}:
        _spend(condition, ship, given.get("ammunition", Fields(Span())))
        for key, level in (("degraded", DEGRADED), ("offline", OFFLINE)):
            _harm(condition, ship, given.get(key, Items(Span())), level)
    return condition


def _spend(condition: Condition, ship: Ship, ammunition: Fields) -> None:
    launchers = [shot for shot in shots(ship) if shot.weapon.ammo]
    names = list(dict.fromkeys(shot.weapon.name for shot in launchers))
    for typed, span in ammunition.key_spans.items():
        name = ship.rulebook.vocabularies["weapons"].match(typed)
        alike = [shot for shot in launchers if shot.weapon.name == name or _by_number(typed) == shot.mount]
        counts = ammunition.get(typed) or [0] * (typed not in ammunition.doubtful)
        if not alike:
            advice = f"its launchers are {listed(names)}" if names else "it has no weapon that runs out"
            condition.doubts.append(Finding(f"this ship has no launcher called {quoted(typed)}", span, advice))
        elif counts and (len(counts) not in (1, len(alike)) or max(counts) > alike[0].weapon.ammo):
            message = f"this ship has {counted(len(alike), 'such launcher')}, of {alike[0].weapon.ammo} shots each"
            condition.doubts.append(Finding(message, span, "give the shots left: one number, or a list of one each"))
        else:
            condition.rounds |= zip((shot.mount for shot in alike), counts * len(alike), strict=False)


def _harm(condition: Condition, ship: Ship, items: Items, level: int) -> None:
    places = components_by_name(ship)
    names = Vocabulary("part", places)
    for typed, span in zip(items, items.spans, strict=True):
        text, count = (None if names.match(typed) else split_count(typed)) or (typed, 1)
        name = names.match(f"mount {mount}" if (mount := _by_number(typed)) else text) or _part_named(ship, text)
        free = [place for place in places.get(name or "", ()) if condition.harm.get(place, 0) < level]
        if name not in places:
            advice = f"did you mean {listed(names.suggest(text), 'or')}?" if places else "take it out"
            doubt = f"this ship has nothing called {quoted(typed)} that can fail", advice
        elif level == DEGRADED and not all(place in _slot_keys(ship) for place in free):
            doubt = f"{name} cannot be degraded", "a weapon or a bay only goes `offline`"
        elif not 0 < count <= len(free):
            doubt = f"{name} is listed more often than the ship has it", "a system degraded twice is `offline`"
        else:
            condition.harm |= dict.fromkeys(free[:count], level)
            continue
        condition.doubts.append(Finding(doubt[0], span, doubt[1]))


def components_by_name(ship: Ship) -> dict[str, list[Place]]:
    """Every name for something that can fail. Armor cannot."""
    named: list[tuple[str, Place]] = []
    for slot, part in ship.subsystems.items():
        named += [(slot.label, slot.key), (part.name, slot.key)] * (slot.key != "armor")
    named += [("core", "power_core")] * bool(ship.power_core)
    for shot in shots(ship):
        named += [(shot.weapon.name, shot.mount), (f"mount {shot.mount}", shot.mount)]
    for bay in lettered_bays(ship):
        named += [(bay.entry.part.name, bay.letter), (f"bay {bay.letter}", bay.letter)] if bay.entry else []
    places: dict[str, list[Place]] = {}
    for name, place in named:
        places.setdefault(name, []).append(place)
    return places


def _part_named(ship: Ship, typed: str) -> str | None:
    """A subsystem without its noun, as a build may give it."""
    names = {
        part.name
        for slot, part in ship.subsystems.items()
        if ship.rulebook.vocabularies[slot.table].match(typed) == part.name
    }
    return names.pop() if len(names) == 1 else None


def _slot_keys(ship: Ship) -> set[str]:
    return {slot.key for slot in ship.subsystems}


def _by_number(typed: str) -> int | None:
    match = re.fullmatch(r"(?:mount|#)? ?#?([0-9]{1,3})", typed, re.IGNORECASE)
    return int(match[1]) if match else None
