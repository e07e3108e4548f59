"""The ship sheet: the stat block, what changes in a fight, then what this ship's crew can do."""

from shipgen.document.blocks import Block, Prose, Row, Sheet, Stack, Tile, Tiles, full_width
from shipgen.document.text import Text, joined, soft, strong
from shipgen.systems.genesys.dice import legend
from shipgen.systems.genesys.sheet.armament import arcs, qualities, weapons
from shipgen.systems.genesys.sheet.options import options
from shipgen.systems.genesys.sheet.tracks import speed_track, threshold_track
from shipgen.systems.genesys.ship import Ship
from shipgen.systems.genesys.wording import handling_dice, signed_unless_zero
from shipgen.words.phrases import number

_PARTICULARS = ("ftl", "complement", "passengers", "consumables", "encumbrance", "price", "rarity")


def sheet(ship: Ship) -> Sheet:
    hull = threshold_track("Hull trauma", ship.hull_trauma, "one repair a fight")
    strain = threshold_track("System strain", ship.system_strain)
    rows = [
        full_width(stat_tiles(ship), side="always-front"),
        Row((Stack(hull, 0.41), Stack(strain, 0.35), Stack((arcs(ship),), 0.24)), "always-front"),
        full_width(speed_track(ship), side="always-front"),
    ]
    if ship.weapons:
        rows.append(full_width(weapons(ship), side="front"))
    rows += [full_width(block, side="front") for block in (*abilities(ship), *qualities(ship))]
    rows += [options(ship), full_width(Prose((legend(),)))]
    return Sheet("", _particulars(ship), tuple(rows))


def stat_tiles(ship: Ship) -> Tiles:
    dice = (handling_dice(ship.handling), " on ") if ship.handling else "no dice on "
    return Tiles(
        (
            Tile("Silhouette", number(ship.silhouette)),
            Tile("Speed", number(ship.speed), "at most"),
            Tile("Handling", signed_unless_zero(ship.handling), (dice, ship.control_skill)),
            Tile("Defense", number(ship.defense)),
            Tile("Armor", number(ship.armor), "off every hit"),
            Tile("Hull trauma", str(ship.hull_trauma), "threshold"),
            Tile("System strain", str(ship.system_strain), "threshold"),
        )
    )


def _particulars(ship: Ship) -> Text:
    given = {key: ship.build[key] for key in _PARTICULARS if key in ship.build}
    # A stat block may give both in one line, as `2,500 (R)/7`.
    if "rarity" not in given and "/" in str(given.get("price")):
        given["price/rarity"] = given.pop("price")
    return joined(
        (soft(f"{key.title()}\u00a0"), f"{value:,}" if isinstance(value, int) else value)
        for key, value in given.items()
    )


def abilities(ship: Ship) -> list[Block]:
    paragraphs = tuple(
        ability if isinstance(ability, str) else joined([strong(ability["name"]), ability.get("text", "")], "  ")
        for ability in ship.build.get("abilities", ())
    )
    return [Prose(paragraphs, title="Abilities")] if paragraphs else []
