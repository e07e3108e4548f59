"""The tables that `shipgen parts` prints."""

from dataclasses import replace

from shipgen.model.blocks import Column, Table
from shipgen.model.phrases import interval
from shipgen.systems.axiom.book import Book
from shipgen.systems.axiom.mounting import takes_class
from shipgen.systems.axiom.parts import Chassis, Named, Trait, Weapon
from shipgen.systems.axiom.wording import cats, damage, gives, mount_list, named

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


def reference(book: Book, hull: Chassis | None) -> dict[str, Table]:
    return {
        "chassis": _chassis(book, [hull] if hull else list(book.chassis.values())),
        "tiers": _tiers(book),
        **{table: _subsystems(book, table, title, hull) for table, title in _TITLES.items()},
        "weapons": _weapons(book, hull),
        "modules": _subsystems(book, "modules", "Bay modules", hull),
        "traits": _traits(book, hull),
    }


def _listed(book: Book, row: Named) -> str:
    return named(row) + " (banned)" * (row.name in book.banned)


def _traits(book: Book, hull: Chassis | None) -> Table:
    """For a hull, those of the weapons that it can mount."""
    if hull:
        weapons = mountable(book, hull)
        traits = {own.name: book.traits[own.name] for weapon in weapons for own in weapon.traits}
        book = replace(book, weapons={weapon.name: weapon for weapon in weapons}, traits=traits)
    rows = tuple(sorted((named(trait), trait_text(book, trait)) for trait in book.traits.values()))
    return Table((_NAME, Column("Effect", flexible=True)), rows, title="Weapon traits")


def trait_text(book: Book, trait: Trait) -> str:
    """With the weapons whose own number differs."""
    differing = [
        f"{weapon.name}: {own.value}"
        for weapon in book.weapons.values()
        for own in weapon.traits
        if own.name == trait.name and own.value != trait.value
    ]
    return trait.worded(trait.text) + f" ({'; '.join(differing)}.)" * bool(differing)


def mountable(book: Book, hull: Chassis) -> list[Weapon]:
    return [
        weapon
        for weapon in book.weapons.values()
        if weapon.fits(hull)
        and weapon.name not in book.banned
        and any(takes_class(group, weapon) for group in hull.mounts)
    ]


def _chassis(book: Book, hulls: list[Chassis]) -> Table:
    numbers = (Column(heading, "right") for heading in ("BP", "Cat", "HP", "Inc", "DT", "CT", "Bays", "Crew"))
    rows = tuple(
        (
            _listed(book, hull),
            *map(str, (hull.bp, hull.cat, hull.hp, hull.hp_increment, hull.dt, hull.ct, hull.bays)),
            interval(hull.min_crew, hull.max_crew),
            hull.maneuverability,
            mount_list(hull.mounts),
        )
        for hull in hulls
    )
    return Table((_NAME, *numbers, Column("Handling"), Column("Mounts", flexible=True)), rows, title="Chassis")


def _tiers(book: Book) -> Table:
    rows = tuple((named(tier), "no ceiling" if tier.bp is None else str(tier.bp)) for tier in book.tiers.values())
    return Table((_NAME, _BP), rows, title="Budget tiers")


def _subsystems(book: Book, table: str, title: str, hull: Chassis | None) -> Table:
    parts = book.fitting(table, hull) if hull else list(book.table(table).values())
    if table == "modules" and hull and not hull.bays:
        parts = []
    rows = tuple(
        (_listed(book, part), str(part.bp), str(part.pu or "–"), cats(part), gives(part, hull)) for part in parts
    )
    return Table((_NAME, _BP, _PU, Column("Cat"), Column("Gives", flexible=True)), rows, title=title)


def _weapons(book: Book, hull: Chassis | None) -> Table:
    def notes(weapon: Weapon) -> str:
        usual = book.traits
        traits = [trait.name + (f" {trait.value}" if trait != usual[trait.name] else "") for trait in weapon.traits]
        arc = {"mount": "", "any": "360°", "forward": "forward only"}[weapon.arc]
        return ", ".join(filter(None, [*traits, arc, f"{weapon.ammo} shots" if weapon.ammo else ""]))

    rows = tuple(
        (
            _listed(book, weapon),
            str(weapon.bp),
            str(weapon.pu),
            weapon.mount.title(),
            damage(weapon, book.house),
            weapon.range,
            notes(weapon),
        )
        for weapon in (mountable(book, hull) if hull else book.weapons.values())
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
