"""The combat numbers and the damage tracks."""

from collections.abc import Callable

from shipgen.document.blocks import Band, Block, Counter, Counters, Prose, Tile, Tiles, Track
from shipgen.document.text import Text, joined, soft, strong
from shipgen.systems.axiom.ship.condition import Condition, condition_of
from shipgen.systems.axiom.ship.damage import CRIPPLED, EMERGENCY, as_it_stands, band_at, powerless
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.ship.stats import band_ranges
from shipgen.systems.axiom.tables.combat import BANDS
from shipgen.systems.axiom.tables.wording import dice
from shipgen.words.phrases import interval, signed

# Only homebrew passes these. The number is then written in its box, and not ticked.
_LONGEST_TRACKS = {"Shields": 300, "Hull": 900}


def combat_numbers(ship: Ship) -> Tiles:
    tier = ship.maneuverability
    sensors = f"{dice(ship.sensor_dice)}, range {ship.sensors.range}" if ship.sensors else "aims at Disadvantage"
    house = ship.rulebook.house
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
    return Band(ship.sp, 1, caption, as_it_stands(ship).sp)


def plight(ship: Ship, for_pilot: bool = True) -> Text:
    """What holds tonight that no ticked box shows, if anything."""
    condition = condition_of(ship)
    band = band_at(ship, condition.hp)
    if powerless(ship, condition.harm):
        return strong("No power. "), "Nothing runs, and the ship drifts, until a core is repaired."
    flying = "The pilot maneuvers and evades at Disadvantage."
    if band == EMERGENCY:
        off = f"Under {ship.hp_bands[CRIPPLED]} HP, weapons, shields, sensors, computer and bays are off."
        return strong(f"{BANDS[band].name}. "), off + f" Moving takes Piloting Th2. {flying}" * for_pilot
    return (strong(f"{BANDS[band].name}. "), flying) if band == CRIPPLED and for_pilot else ""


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
    # The hull track already says what a band does.
    lines: list[Text] = [plight(ship)] * powerless(ship, condition.harm)
    lines += [tonight] * bool(changed) + [(strong("Dry-dock  "), rates)] * bool(standard)
    return [Prose(tuple(lines))] if lines else []


def track(bands: tuple[Band, ...], title: str, note: str) -> Block:
    if bands[0].first <= _LONGEST_TRACKS[title]:
        return Track(bands, title=title, note=note)
    return Prose(tuple(band.caption for band in bands if band.caption), title=title, note=note)
