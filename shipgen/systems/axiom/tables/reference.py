"""The tables that `shipgen parts` prints."""

from dataclasses import replace

from shipgen.document.blocks import Column, Table
from shipgen.systems.axiom.tables.parts import Chassis, Named, Part, Trait, Weapon, takes_class
from shipgen.systems.axiom.tables.rulebook import Rulebook
from shipgen.systems.axiom.tables.wording import cat_range, damage, gives, mount_list, named
from shipgen.words.phrases import interval

_SUBSYSTEM_TITLES = {
    "cores": "Power cores",
    "thrusters": "Thrusters",
    "life_support": "Life support",
    "armor": "Armor",
    "shields": "Shields",
    "sensors": "Sensors",
    "computers": "Computers",
}
_NAME = Column("Name")
_BP = Column("BP", "right")
_PU = Column("PU", "right")
_ARC_NOTES = {"any": "360°", "forward": "forward only"}


def reference(rulebook: Rulebook, hull: Chassis | None) -> dict[str, Table]:
    """Returns every table by its name. Given a hull, the tables list only what that hull can take."""
    return {
        "chassis": _chassis_table(rulebook, hull),
        "tiers": _tiers_table(rulebook),
        **{table: _parts_table(rulebook, table, title, hull) for table, title in _SUBSYSTEM_TITLES.items()},
        "weapons": _weapons_table(rulebook, hull),
        "modules": _parts_table(rulebook, "modules", "Bay modules", hull),
        "traits": _traits_table(rulebook, hull),
    }


def mountable(rulebook: Rulebook, hull: Chassis) -> list[Weapon]:
    """Returns the weapons that are not banned and that one of the hull's own mounts can carry."""
    return [
        weapon
        for weapon in rulebook.weapons.values()
        if weapon.fits(hull)
        and weapon.name not in rulebook.banned
        and any(takes_class(group, weapon) for group in hull.mounts)
    ]


def trait_effects(rulebook: Rulebook) -> list[tuple[str, str]]:
    """Returns the name and effect of each weapon trait, in alphabetical order."""
    return sorted((named(trait), _trait_effect(rulebook, trait)) for trait in rulebook.traits.values())


def _trait_effect(rulebook: Rulebook, trait: Trait) -> str:
    """Returns the trait's text, followed by the weapons that have their own number for it."""
    exceptions = [
        f"{weapon.name}: {own.value}"
        for weapon in rulebook.weapons.values()
        for own in weapon.traits
        if own.name == trait.name and own.value != trait.value
    ]
    effect = trait.with_value(trait.text)
    if exceptions:
        effect += f" ({'; '.join(exceptions)}.)"
    return effect


def _name_cell(rulebook: Rulebook, row: Named) -> str:
    return f"{named(row)} (banned)" if row.name in rulebook.banned else named(row)


def _chassis_table(rulebook: Rulebook, only_hull: Chassis | None) -> Table:
    hulls = [only_hull] if only_hull else list(rulebook.chassis.values())
    numbers = (Column(heading, "right") for heading in ("BP", "Cat", "HP", "Inc", "DT", "CT", "Bays", "Crew"))
    rows = tuple(
        (
            _name_cell(rulebook, hull),
            *map(str, (hull.bp, hull.cat, hull.hp, hull.hp_increment, hull.dt, hull.ct, hull.bays)),
            interval(hull.min_crew, hull.max_crew),
            hull.maneuverability,
            mount_list(hull.mounts),
        )
        for hull in hulls
    )
    return Table((_NAME, *numbers, Column("Handling"), Column("Mounts", flexible=True)), rows, title="Chassis")


def _tiers_table(rulebook: Rulebook) -> Table:
    rows = tuple((named(tier), "no ceiling" if tier.bp is None else str(tier.bp)) for tier in rulebook.tiers.values())
    return Table((_NAME, _BP), rows, title="Budget tiers")


def _parts_table(rulebook: Rulebook, table: str, title: str, hull: Chassis | None) -> Table:
    rows = tuple(
        (_name_cell(rulebook, part), str(part.bp), str(part.pu or "–"), cat_range(part), gives(part, hull))
        for part in _parts_for(rulebook, table, hull)
    )
    return Table((_NAME, _BP, _PU, Column("Cat"), Column("Gives", flexible=True)), rows, title=title)


def _parts_for(rulebook: Rulebook, table: str, hull: Chassis | None) -> list[Part]:
    if hull is None:
        return list(rulebook.table(table).values())
    if table == "modules" and not hull.bays:
        return []
    return rulebook.fitting(table, hull)


def _weapons_table(rulebook: Rulebook, hull: Chassis | None) -> Table:
    weapons = mountable(rulebook, hull) if hull else list(rulebook.weapons.values())
    rows = tuple(
        (
            _name_cell(rulebook, weapon),
            str(weapon.bp),
            str(weapon.pu),
            weapon.mount.title(),
            damage(weapon, rulebook.house),
            weapon.range,
            _weapon_notes(rulebook, weapon),
        )
        for weapon in weapons
    )
    columns = (
        _NAME,
        _BP,
        _PU,
        Column("Mount"),
        Column("Dmg", "right"),
        Column("Range"),
        Column("Traits", flexible=True),
    )
    return Table(columns, rows, title="Weapons")


def _weapon_notes(rulebook: Rulebook, weapon: Weapon) -> str:
    """Lists the weapon's traits, arc and ammunition. A trait shows its number only where that is not the usual one."""
    notes = []
    for trait in weapon.traits:
        is_usual = trait == rulebook.traits[trait.name]
        notes.append(trait.name if is_usual else f"{trait.name} {trait.value}")
    if weapon.arc in _ARC_NOTES:
        notes.append(_ARC_NOTES[weapon.arc])
    if weapon.ammo:
        notes.append(f"{weapon.ammo} shots")
    return ", ".join(notes)


def _traits_table(rulebook: Rulebook, hull: Chassis | None) -> Table:
    """Lists every trait or, given a hull, the traits of the weapons that it can mount."""
    if hull:
        weapons = mountable(rulebook, hull)
        traits = {trait.name: rulebook.traits[trait.name] for weapon in weapons for trait in weapon.traits}
        rulebook = replace(rulebook, weapons={weapon.name: weapon for weapon in weapons}, traits=traits)
    return Table((_NAME, Column("Effect", flexible=True)), tuple(trait_effects(rulebook)), title="Weapon traits")
