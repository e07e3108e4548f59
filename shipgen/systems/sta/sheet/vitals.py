"""The combat numbers, and the pools that are spent."""

from shipgen.document.blocks import Band, Block, Counter, Counters, Prose, Tile, Tiles, Track
from shipgen.systems.sta.rulebook import CONSTANTS
from shipgen.systems.sta.ship import Ship
from shipgen.systems.sta.wording import titled

# A larger pool is quicker to write than to tick.
_LONGEST_TRACK = 40
POOL_NOTES = {
    "shields": "a Task can restore them",
    "power": "full again each scene",
    "crew_support": "full again each mission",
}


def combat_numbers(ship: Ship) -> Tiles:
    resistance = ship.derived("resistance").total
    tiles = [
        Tile("Resistance", str(resistance), "off every hit"),
        Tile("Breached by", f"{resistance + CONSTANTS['breach_damage']}+", "damage, even shielded"),
        Tile("Shields", str(ship.derived("shields").total), "at full strength"),
        Tile("Power", str(ship.derived("power").total), "each scene"),
    ]
    if crew := ship.crew:
        tiles.append(
            Tile("Crew target", str(crew.target), f"{crew.name.title()}, {crew.attribute} + {crew.discipline}")
        )
        tiles.append(Tile("Actions", str(ship.scale), "each round"))
    else:
        tiles.append(Tile("Crew Support", str(ship.derived("crew_support").total), "each mission"))
    return Tiles(tuple(tiles))


def tracks(ship: Ship) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for stat, note in POOL_NOTES.items():
        size = ship.derived(stat).total
        if size > _LONGEST_TRACK:
            blocks.append(Counters((Counter(f"{titled(stat)} now", f"of {size}"),)))
        elif size:
            blocks.append(Track((Band(size, 1),), title=titled(stat), note=note))
        else:
            blocks.append(_empty_pool(stat))
    return tuple(blocks)


def _empty_pool(stat: str) -> Block:
    return Prose(("None, so any damage is a breach." if stat == "shields" else "None.",), title=titled(stat))
