"""The combat numbers and the damage tracks."""

from collections.abc import Callable

from shipgen.model.blocks import Band, Block, Counter, Counters, Prose, Tile, Tiles, Track
from shipgen.model.phrases import interval, signed
from shipgen.model.text import Text, joined, soft, strong
from shipgen.systems.axiom.combat import BANDS
from shipgen.systems.axiom.condition import Condition, as_it_stands, condition_of
from shipgen.systems.axiom.parts import Shield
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
    condition = condition_of(ship)
    counters = (
        *([Counter("SP now", f"of {ship.sp}")] if ship.sp else []),
        Counter("HP now", f"of {ship.hp}" if condition.hp == ship.hp else f"{condition.hp} of {ship.hp}"),
        Counter("PU free", f"of {max(ship.pu_free, 0)}"),
    )
    shield_note = f"{ship.sp} SP · regain {ship.shield_regen} as your Turn starts; at 0, only after a Turn unhurt"
    shields = [track((shield_band(ship),), "Shields", shield_note)] if ship.sp else []
    hull_note = f"{ship.hp} HP · effects add up; lost at 0 · a short rest restores {ship.chassis.hp_increment}"
    return Counters(counters), *shields, track(_hull_bands(ship), "Hull", hull_note), *_bill(ship, condition)


def shield_band(ship: Ship, caption: Text = "") -> Band:
    """Damaged shields are crossed off down to what they can still hold."""
    level = condition_of(ship).harm.get("shields", 0)
    working = ship.book.working("shields", ship.shields, level)
    return Band(ship.sp, 1, caption, working.sp if isinstance(working, Shield) else 0)


def _hull_bands(ship: Ship) -> tuple[Band, ...]:
    hp = condition_of(ship).hp
    return tuple(
        Band(high, low, joined([strong(f"{interval(high, low)} {band.name}"), soft(band.brief)], "  "), hp)
        for band, (high, low) in zip(BANDS, band_ranges(ship), strict=True)
        if high >= low
    )


def _bill(ship: Ship, condition: Condition) -> list[Block]:
    standard, military = condition.bill(ship)
    rates = f"{standard:,} credits for {ship.hp - condition.hp} HP, or {military:,} at the military rate"
    now = as_it_stands(ship)
    figures: dict[str, Callable[[Ship], object]] = {
        "Defense {}": lambda one: one.maneuverability.defense,
        "piloting {}": lambda one: dice(one.piloting_dice),
        "Sensor Rating {}": lambda one: f"{one.sensor_rating} ({dice(one.sensor_dice)})",
        "{}": lambda one: f"{one.sp} SP, regaining {one.shield_regen}",
        "{} PU free": lambda one: one.pu_free,
    }
    changed = "; ".join(form.format(figure(now)) for form, figure in figures.items() if figure(now) != figure(ship))
    tonight = (strong("Until repaired  "), changed, soft(". This sheet's other numbers are the undamaged ship's."))
    lines: list[Text] = [tonight] * bool(changed) + [(strong("Dry-dock  "), rates)] * bool(standard)
    return [Prose(tuple(lines))] if lines else []


def track(bands: tuple[Band, ...], title: str, note: str) -> Block:
    if bands[0].first <= _LONGEST_TRACKS[title]:
        return Track(bands, title=title, note=note)
    return Prose(tuple(band.caption for band in bands if band.caption), title=title, note=note)
