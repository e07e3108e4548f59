"""The combat numbers and the damage tracks."""

from shipgen.model.blocks import Band, Block, Counter, Counters, Prose, Tile, Tiles, Track
from shipgen.model.phrases import interval, signed
from shipgen.model.text import joined, soft, strong
from shipgen.systems.axiom.combat import BANDS
from shipgen.systems.axiom.ship import Ship
from shipgen.systems.axiom.stats import band_ranges
from shipgen.systems.axiom.wording import dice

# Only homebrew passes these. The number is then written in its box, and not ticked.
_LONGEST_TRACKS = {"Shields": 300, "Hull": 900}


def combat_numbers(ship: Ship) -> Tiles:
    tier = ship.maneuverability
    sensors = f"{dice(ship.sensor_dice)}, range {ship.sensors.range}" if ship.sensors else "aims at Disadvantage"
    house = ship.book.house
    stopped = "off every hit, before AV" if house.bent("damage_threshold") else f"{ship.dt} or less bounces off"
    critical = "crits, if it reaches the hull" if house.bent("crits_through_shields") else "base damage that crits"
    return Tiles(
        (
            Tile("Defense", str(tier.defense), f"{tier.name}, turn {tier.turn}"),
            Tile(
                "Damage Threshold",
                str(ship.dt),
                stopped if ship.dt else "every hit counts",
            ),
            Tile("Armor Value", str(ship.av), "off every hit" if ship.av else "no armor"),
            Tile("Critical Threshold", str(ship.chassis.ct), critical),
            Tile(
                "Piloting",
                dice(ship.piloting_dice),
                f"handling {signed(tier.piloting)}, nav {signed(ship.computer_piloting)}",
            ),
            Tile("Sensor Rating", str(ship.sensor_rating), sensors),
        )
    )


def tracks(ship: Ship) -> tuple[Block, ...]:
    counters = (
        *([Counter("SP now", f"of {ship.sp}")] if ship.sp else []),
        Counter("HP now", f"of {ship.hp}"),
        Counter("PU free", f"of {max(ship.pu_free, 0)}"),
    )
    shield_note = f"{ship.sp} SP · regain {ship.shield_regen} as your Turn starts; at 0, only after a Turn unhurt"
    shields = [_track((Band(ship.sp, 1),), "Shields", shield_note)] if ship.sp else []
    bands = tuple(
        Band(high, low, joined([strong(f"{interval(high, low)} {band.name}"), soft(band.brief)], "  "))
        for band, (high, low) in zip(BANDS, band_ranges(ship), strict=True)
        if high >= low
    )
    hull_note = f"{ship.hp} HP · effects add up; lost at 0 · a short rest restores {ship.chassis.hp_increment}"
    return Counters(counters), *shields, _track(bands, "Hull", hull_note)


def _track(bands: tuple[Band, ...], title: str, note: str) -> Block:
    if bands[0].first <= _LONGEST_TRACKS[title]:
        return Track(bands, title=title, note=note)
    return Prose(tuple(band.caption for band in bands if band.caption), title=title, note=note)
