"""The lines of a chat message for a ship's weapons."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from shipgen.model.inventory import Inventory, ListedWeapon
from shipgen.reporting.chat.detail import Detail
from shipgen.words.phrases import number_ranges, times

# Those of a weapon's `numbers` that an attack needs besides its damage, and how each is worded.
_NUMBERS = {"critical": "crit {}", "difficulty": "difficulty {}", "pu": "{} PU"}
# The weapon's text gives these, so they are needed only without it.
_NUMBERS_IN_TEXT = {"strength": "Strength {}", "salvo_threat": "a salvo for {} Threat"}


def weapon_lines(inventory: Inventory, detail: Detail) -> list[str]:
    """Returns a line for each kind of weapon, which ends with where each of them is."""
    by_kind = defaultdict(list)
    for weapon in inventory.weapons:
        by_kind[weapon.name, _facts(weapon, inventory.damage_unit, detail)].append(weapon)
    lines = []
    for (name, facts), alike in by_kind.items():
        heading = times(sum(weapon.count for weapon in alike), detail.name(name))
        places = _places(alike, detail) if detail.shows("arcs") else ""
        about = " · ".join(filter(None, [facts, places, _offline(alike, detail)]))
        lines.append(f"• {heading}: {about}" if about else f"• {heading}")
    return ["**Weapons**", *lines] if lines else []


def _facts(weapon: ListedWeapon, damage_unit: str, detail: Detail) -> str:
    damage = f"**{detail.name(weapon.damage)}** {damage_unit}" if weapon.damage else ""
    facts = [damage, detail.name(weapon.range), detail.name(weapon.skill), *_worded(weapon, _NUMBERS)]
    if detail.shows("rules text") and weapon.text:
        facts.append(detail.text(weapon.text))
    elif detail.shows("traits"):
        facts += [detail.text(", ".join(weapon.traits)), *_worded(weapon, _NUMBERS_IN_TEXT)]
    return ", ".join(filter(None, facts))


def _worded(weapon: ListedWeapon, wordings: Mapping[str, str]) -> list[str]:
    return [wording.format(weapon.numbers[key]) for key, wording in wordings.items() if weapon.numbers.get(key)]


def _places(weapons: Sequence[ListedWeapon], detail: Detail) -> str:
    """Lists the arcs and the labels, each with its marks."""
    by_place = defaultdict(list)
    for weapon in weapons:
        label = f"“{detail.name(weapon.label)}”" if weapon.label and detail.shows("labels") else ""
        by_place[f"{detail.name(weapon.arc)} {label}".strip()].append(weapon)
    places = []
    for place, there in by_place.items():
        marks = [mark for weapon in there for mark in weapon.marks]
        count = sum(weapon.count for weapon in there)
        if len(by_place) > 1 and len(marks) != count:
            place = times(count, place or "other")
        places.append(f"{place} {_marks(marks)}".strip())
    return "; ".join(filter(None, places))


def _offline(weapons: Sequence[ListedWeapon], detail: Detail) -> str:
    marks = [mark for weapon in weapons for mark in weapon.offline]
    if not marks:
        return ""
    return f"**{_marks(marks)} offline**" if detail.shows("arcs") else f"{len(marks)} off"


def _marks(marks: Sequence[str]) -> str:
    return f"#{number_ranges(map(int, marks)).replace(' ', '')}" if marks else ""
