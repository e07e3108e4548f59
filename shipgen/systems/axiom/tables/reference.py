"""The tables that `shipgen parts` prints."""

from dataclasses import replace

from shipgen.document.blocks import Column, Table
from shipgen.systems.axiom.tables.parts import Chassis, Named, Trait, Weapon, takes_class
from shipgen.systems.axiom.tables.rulebook import Rulebook
from shipgen.systems.axiom.tables.wording import cats, damage, gives, mount_list, named
from shipgen.words.phrases import interval

_TITLES = {
    "cores": "Power cores",
    "thrusters": "Thrusters",
    "life_support": "Life support",
    "armor": "Armor",
    "shields": "Shields",
    "sensors": "Sensors",
    "computers": "Computers",
}
_NAME, _BP, _PU = Column("Name"), Column("BP", "right"), Column("PU", "right")


def reference(rulebook: Rulebook, hull: Chassis | None) -> dict[str, Table]:
    return {
        "chassis": _chassis(rulebook, [hull] if hull else list(rulebook.chassis.values())),
        "tiers": _tiers(rulebook),
        **{table: _subsystems(rulebook, table, title, hull) for table, title in _TITLES.items()},
        "weapons": _weapons(rulebook, hull),
        "modules": _subsystems(rulebook, "modules", "Bay modules", hull),
        "traits": _traits(rulebook, hull),
    }


def _listed(rulebook: Rulebook, row: Named) -> str:
    return named(row) + " (banned)" * (row.name in rulebook.banned)


def _traits(rulebook: Rulebook, hull: Chassis | None) -> Table:
    """For a hull, those of the weapons that it can mount."""
    if hull:
        weapons = mountable(rulebook, hull)
        traits = {own.name: rulebook.traits[own.name] for weapon in weapons for own in weapon.traits}
        rulebook = replace(rulebook, weapons={weapon.name: weapon for weapon in weapons}, traits=traits)
    rows = tuple(sorted((named(trait), trait_text(rulebook, trait)) for trait in rulebook.traits.values()))
    return Table((_NAME, Column("Effect", flexible=True)), rows, title="Weapon traits")


def trait_text(rulebook: Rulebook, trait: Trait) -> str:
    """With the weapons whose own number differs."""
    differing = [
        f"{weapon.name}: {own.value}"
        for weapon in rulebook.weapons.values()
        for own in weapon.traits
        if own.name == trait.name and own.value != trait.value
    ]
    return trait.worded(trait.text) + f" ({'; '.join(differing)}.)" * bool(differing)


def mountable(rulebook: Rulebook, hull: Chassis) -> list[Weapon]:
    return [
        weapon
        for weapon in rulebook.weapons.values()
        if weapon.fits(hull)
        and weapon.name not in rulebook.banned
        and any(takes_class(group, weapon) for group in hull.mounts)
    ]


def _chassis(rulebook: Rulebook, hulls: list[Chassis]) -> Table:
    numbers = (Column(heading, "right") for heading in ("BP", "Cat", "HP", "Inc", "DT", "CT", "Bays", "Crew"))
    rows = tuple(
        (
            _listed(rulebook, hull),
            *map(str, (hull.bp, hull.cat, hull.hp, hull.hp_increment, hull.dt, hull.ct, hull.bays)),
            interval(hull.min_crew, hull.max_crew),
            hull.maneuverability,
            mount_list(hull.mounts),
        )
        for hull in hulls
    )
    return Table((_NAME, *numbers, Column("Handling"), Column("Mounts", flexible=True)), rows, title="Chassis")


def _tiers(rulebook: Rulebook) -> Table:
    rows = tuple((named(tier), "no ceiling" if tier.bp is None else str(tier.bp)) for tier in rulebook.tiers.values())
    return Table((_NAME, _BP), rows, title="Budget tiers")


def _subsystems(rulebook: Rulebook, table: str, title: str, hull: Chassis | None) -> Table:
    parts = rulebook.fitting(table, hull) if hull else list(rulebook.table(table).values())
    if table == "modules" and hull and not hull.bays:
        parts = []
    rows = tuple(
        (_listed(rulebook, part), str(part.bp), str(part.pu or "–"), cats(part), gives(part, hull)) for part in parts
    )
    return Table((_NAME, _BP, _PU, Column("Cat"), Column("Gives", flexible=True)), rows, title=title)


def _weapons(rulebook: Rulebook, hull: Chassis | None) -> Table:
    def notes(weapon: Weapon) -> str:
        usual = rulebook.traits
        traits = [trait.name + (f" {trait.value}" if trait != usual[trait.name] else "") for trait in weapon.traits]
        arc = {"mount": "", "any": "360°", "forward": "forward only"}[weapon.arc]
        return ", ".join(filter(None, [*traits, arc, f"{weapon.ammo} shots" if weapon.ammo else ""]))

    rows = tuple(
        (
            _listed(rulebook, weapon),
            str(weapon.bp),
            str(weapon.pu),
            weapon.mount.title(),
            damage(weapon, rulebook.house),
            weapon.range,
            notes(weapon),
        )
        for weapon in (mountable(rulebook, hull) if hull else rulebook.weapons.values())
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
