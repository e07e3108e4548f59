"""The entries of each picker, in words for a player who has not read the rulebook."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from shipgen.model.form import Choice
from shipgen.systems.axiom.checks.berths import why_unsuited
from shipgen.systems.axiom.checks.limits import core_output, is_undersized_core
from shipgen.systems.axiom.form.picks import entry_for
from shipgen.systems.axiom.form.positions import Position, positions
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import (
    MOUNT_CLASSES,
    Armor,
    Chassis,
    Computer,
    Core,
    LifeSupport,
    Module,
    Named,
    Part,
    Sensors,
    Shield,
    Thrusters,
    Tier,
    Trait,
    Weapon,
)
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SENSOR_RATINGS, SLOTS, Rulebook, Slot
from shipgen.systems.axiom.tables.wording import FTL_NAMES, cat_range, hull_with_article, mount_list, named
from shipgen.words.phrases import counted, interval, listed

_IN_FULL = {"AV": "Armor Value", "SP": "shield points", "DT": "Damage Threshold", "CT": "Critical Threshold"}


def choices(ship: Ship, control: str) -> list[Choice]:
    if control == "chassis":
        return [_hull_choice(hull) for hull in _on_offer(ship, "chassis", ship.chassis)]
    for slot in SLOTS:
        if slot.key == control:
            return _subsystem_choices(ship, slot)
    for position in positions(ship):
        if position.id == control and position.number:
            return _position_choices(ship, position)
    return []


def starting_hull(rulebook: Rulebook, cap: Tier | None, hull: Chassis) -> Choice:
    """Returns a hull in brief. It is over the cap if even the cheapest of the parts that it needs would be too much."""
    # The core is left out, because one that is made for a smaller hull is legal.
    needed = [rulebook.fitting(slot.table, hull) for slot in SLOTS if slot.required and slot.key != "power_core"]
    least_bp = hull.bp + sum(min((part.bp for part in parts), default=0) for parts in needed)
    does = f"{hull.size}, crew {interval(hull.min_crew, hull.max_crew)}"
    why_not = f"over the budget of {cap.bp}" if cap and cap.bp is not None and least_bp > cap.bp else None
    return Choice(hull.name, named(hull), does, counted(hull.bp, "Build Point"), why_not)


def _on_offer(ship: Ship, table: str, fitted: Named | None) -> list[Any]:
    """Returns the rows that the campaign offers, as its players know them. What is fitted stays on the list."""
    public = ship.rulebook.for_players.table(table)
    rows: list[Named] = [public[row.name] for row in ship.rulebook.on_offer(ship.rulebook.table(table))]
    if fitted and all(row.name != fitted.name for row in rows):
        rows.append(fitted)
    return rows


def _fitting_first(entries: Iterable[Choice]) -> list[Choice]:
    return sorted(entries, key=lambda choice: choice.why_not is not None)


def _hull_choice(hull: Chassis) -> Choice:
    does = (
        f"{hull.size} (Cat {hull.cat}), with {hull.hp} hull points and {hull.maneuverability.lower()} handling. "
        f"Weapon mounts: {mount_list(hull.mounts)}. "
        f"{counted(hull.bays, 'bay').capitalize() if hull.bays else 'No bays'}, "
        f"and a crew of {interval(hull.min_crew, hull.max_crew)}."
    )
    return Choice(hull.name, named(hull), does, f"{hull.bp} BP")


def _subsystem_choices(ship: Ship, slot: Slot) -> list[Choice]:
    parts = [
        Choice(part.name, named(part), _subsystem_does(ship, slot, part), _cost(part), _why_wrong_size(ship, part))
        for part in _on_offer(ship, slot.table, ship.subsystems.get(slot))
    ]
    none = Choice("", "None", why_not=f"every ship needs its {slot.label}" if slot.required else None)
    return _fitting_first([none, *parts])


def _position_choices(ship: Ship, position: Position) -> list[Choice]:
    entries = [_empty_choice(position)]
    parts = _on_offer(ship, position.table, position.entry.part if position.entry else None)
    if position.mounts:
        # The weapons that make the most of the mount come first.
        parts.sort(key=lambda weapon: -MOUNT_CLASSES.index(weapon.mount))
    for part in parts:
        why_not = _why_wrong_size(ship, part)
        if position.mounts:
            why_not = why_unsuited(position.mounts, entry_for(position, part)) or why_not
        does = _weapon_does(part) if isinstance(part, Weapon) else _module_does(part)
        entries.append(Choice(part.name, named(part), does, _cost(part), why_not))
    return _fitting_first(entries)


def _empty_choice(position: Position) -> Choice:
    if position.mounts:
        return Choice("", "Empty")
    if position.has_core and position.entry is None:
        return Choice("", "The secondary core", "A module that goes here moves the core to another bay.")
    return Choice("", "Empty", f"An empty bay carries {CONSTANTS['empty_bay_tons']} tons of cargo.")


def _cost(part: Part) -> str:
    if not part.pu:
        return f"{part.bp} BP"
    return f"{part.bp} BP · {part.pu} PU a shot" if isinstance(part, Weapon) else f"{part.bp} BP · {part.pu} PU"


def _why_wrong_size(ship: Ship, part: Part) -> str | None:
    hull = ship.chassis
    if part.fits(hull) or is_undersized_core(part, hull):
        return None
    size = "larger" if part.min_cat > hull.cat else "smaller"
    return f"it is made for {size} hulls (Cat {cat_range(part)}), and {hull_with_article(hull)} is Cat {hull.cat}"


# What each part does


def _subsystem_does(ship: Ship, slot: Slot, part: Part) -> str:
    match part:
        case Core():
            does = f"Makes {core_output(part, slot.key)} Power Units (PU) for the ship's systems and weapons."
            return f"{does} It takes a bay." if slot.key == "secondary_core" else does
        case Thrusters():
            return _thrusters_do(ship, part)
        case LifeSupport():
            return f"Keeps {counted(part.holds(ship.chassis), 'person', 'people')} alive."
        case Armor():
            return _armor_does(ship, part)
        case Shield():
            return f"Soaks up {part.sp} damage before the hull takes any, and recovers {part.regen} each Turn."
        case Sensors():
            does = f"Sees out to {part.range} range, at Rating {part.rating}."
            bonus = SENSOR_RATINGS[part.rating].dice
            return f"{does} Sensor rolls get {_extra_dice(bonus)}." if bonus else does
        case Computer():
            return _computer_does(ship, part)
    return ""


def _extra_dice(count: int) -> str:
    return counted(count, "more die", "more dice") if count > 0 else counted(-count, "die fewer", "dice fewer")


def _thrusters_do(ship: Ship, thrusters: Thrusters) -> str:
    tier = replace(ship, thrusters=thrusters).maneuverability
    successes = counted(tier.defense, "success", "successes")
    does = f"Gives this hull {tier.name.lower()} handling: an attack on it needs {successes}"
    return f"{does}, and its pilot rolls {_extra_dice(tier.piloting)}." if tier.piloting else f"{does}."


def _armor_does(ship: Ship, armor: Armor) -> str:
    effects = []
    if armor.av:
        effects.append(f"takes {armor.av} off the damage of each hit on the hull")
    if armor.hp_increments:
        effects.append(f"adds {armor.hp_increments * ship.chassis.hp_increment} hull points")
    if armor.dt:
        effects.append(f"raises by {armor.dt} the damage that a hit needs to do any harm")
    return _sentence(effects) or "Gives no protection."


def _computer_does(ship: Ship, computer: Computer) -> str:
    effects = []
    if computer.piloting:
        effects.append(f"gives the pilot {_extra_dice(computer.piloting)}")
    if computer.tactical:
        effects.append(f"gives tactical rolls {_extra_dice(computer.tactical)}")
    if replace(ship, computer=computer).ftl:
        effects.append(f"plots jumps between stars ({FTL_NAMES[computer.ftl]})")
    return _sentence(effects) or "Gives no extra dice."


def _weapon_does(weapon: Weapon) -> str:
    harm = f"{weapon.harm} damage" if weapon.harm else "no damage"
    sentences = [f"{weapon.mount.title()} weapon: {harm}, at {weapon.range} range."]
    if weapon.harmless and weapon.damage:
        sentences.append(f"Its number is {weapon.damage}.")
    if weapon.ammo:
        sentences.append(f"It holds {counted(weapon.ammo, 'shot')}.")
    if weapon.arc != "mount":
        sentences.append("It fires all round from any mount." if weapon.arc == "any" else "It fires only forward.")
    sentences += map(_trait_does, weapon.traits)
    return " ".join(sentences)


def _trait_does(trait: Trait) -> str:
    name = named(trait)
    if trait.value is not None and "{value}" not in trait.text:
        name += f" {trait.value}"
    return f"{name}: {_spelt_out(trait.with_value(trait.text))}"


def _module_does(module: Module) -> str:
    effects = []
    if module.cargo:
        effects.append(f"carries {module.cargo} tons of cargo")
    if module.crew:
        effects.append(f"makes room for {module.crew} more crew")
    if module.medicine_dice:
        effects.append(f"gives medical rolls {_extra_dice(module.medicine_dice)}")
    if module.repair_dice:
        effects.append(f"gives repairs {_extra_dice(module.repair_dice)}")
    if module.mount:
        effects.append(f"adds a {module.mount.title()} mount that needs no gunner, and whose weapon is bought apart")
    if module.holds_core:
        effects.append("houses the secondary core")
    return f"{_sentence(effects)} {_spelt_out(_sentence([module.text]))}".strip()


def _spelt_out(text: str) -> str:
    """Writes the rulebook's shorthand in words: its D is dice, and a Threshold is the successes needed."""
    text = re.sub(r"\b[A-Z]{2}\b", lambda short: _IN_FULL.get(short[0], short[0]), text)
    text = re.sub(r"\b(\d{1,3})D\b", lambda dice: counted(int(dice[1]), "die", "dice"), text)
    return re.sub(r"\bTh(\d{1,3})\b", lambda need: f"({counted(int(need[1]), 'success', 'successes')} needed)", text)


def _sentence(clauses: list[str]) -> str:
    text = listed(clauses).rstrip(".") if clauses else ""
    return f"{text[0].upper()}{text[1:]}." if text else ""
