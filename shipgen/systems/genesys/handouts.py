"""A ship in a strip of a page, and an empty sheet."""

from dataclasses import replace

from shipgen.document.blocks import Band, Block, Prose, Sheet, Track, full_width, to_fill_in, two_columns, write_in
from shipgen.document.handouts import Brief
from shipgen.document.text import strong
from shipgen.systems.genesys.dice import key
from shipgen.systems.genesys.reference import reference
from shipgen.systems.genesys.sheet import abilities
from shipgen.systems.genesys.sheet.armament import weapons
from shipgen.systems.genesys.sheet.tracks import threshold_track
from shipgen.systems.genesys.ship import Ship
from shipgen.words.phrases import number, signed

_BOXES = 60


def brief(ship: Ship) -> Brief:
    facts = {
        "Silhouette": number(ship.silhouette),
        "Handling": signed(ship.handling),
        "Defense": number(ship.defense),
        "Armor": number(ship.armor),
    }
    hull, strain = (
        (Prose((strong(f"{title} {size}"),)), *(replace(block, title="") for block in threshold_track(title, size)))
        for title, size in (("Hull trauma", ship.hull_trauma), ("System strain", ship.system_strain))
    )
    fittings: list[Block] = [*([weapons(ship)] if ship.weapons else []), *abilities(ship)]
    pools = {"Speed": number(ship.speed), "Trauma": str(ship.hull_trauma), "Strain": str(ship.system_strain)}
    return Brief(facts, pools, hull, strain, tuple(replace(block, title="") for block in fittings))


def blank() -> Sheet:
    note = "mark half the threshold, and the threshold"
    stats = write_in("Silhouette", "Speed", "Handling", "Defense", "Armor", "Hull trauma", "Strain")
    rows = (
        full_width(write_in("Name", "Control skill", "Complement"), stats),
        two_columns(*(Track((Band(1, _BOXES),), title=title, note=note) for title in ("Hull trauma", "System strain"))),
        full_width(reference()["speeds"]),
        full_width(to_fill_in("Weapons", ("Weapon…", "Arc", "Damage", "Critical", "Range", "Qualities…"), 6)),
        full_width(write_in("Passengers", "Consumables", "Encumbrance", "Price", "Rarity"), Prose((key(),))),
    )
    return Sheet("Spaceship", "", rows, ruled=True)
