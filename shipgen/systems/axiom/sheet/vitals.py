"""The combat numbers and the damage tracks."""

from shipgen.document.blocks import Band, Block, Counter, Counters, Prose, Tile, Tiles, Track
from shipgen.document.text import Text, joined, soft, strong
from shipgen.systems.axiom.ship.condition import Condition, condition_of
from shipgen.systems.axiom.ship.damage import CRIPPLED, EMERGENCY, as_it_stands, band_at, powerless
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.ship.stats import band_ranges
from shipgen.systems.axiom.tables.combat import BANDS
from shipgen.systems.axiom.tables.rulebook import CONSTANTS
from shipgen.systems.axiom.tables.wording import dice
from shipgen.words.phrases import interval, signed

# The most tick boxes in a track. Only homebrew needs more, and then the number is written down instead.
MOST_SHIELD_BOXES = 300
MOST_HULL_BOXES = 900


def combat_numbers(ship: Ship) -> Tiles:
    tier = ship.maneuverability
    piloting_note = f"handling {signed(tier.piloting)}, nav {signed(ship.computer_piloting)}"
    return Tiles(
        (
            Tile("Defense", str(tier.defense), f"{tier.name}, turn {tier.turn}"),
            Tile("Damage Threshold", str(ship.dt), _dt_note(ship)),
            Tile("Armor Value", str(ship.av), "off every hit" if ship.av else "no armor"),
            Tile("Critical Threshold", str(ship.chassis.ct), _ct_note(ship)),
            Tile("Piloting", dice(ship.piloting_dice), piloting_note),
            Tile("Sensor Rating", str(ship.sensor_rating), sensor_note(ship)),
        )
    )


def sensor_note(ship: Ship) -> str:
    return f"{dice(ship.sensor_dice)}, range {ship.sensors.range}" if ship.sensors else "aims at Disadvantage"


def _dt_note(ship: Ship) -> str:
    if not ship.dt:
        return "every hit counts"
    if ship.rulebook.house.is_changed("damage_threshold"):
        return "off every hit, before AV"
    return f"{ship.dt} or less bounces off"


def _ct_note(ship: Ship) -> str:
    if ship.rulebook.house.is_changed("crits_through_shields"):
        return "crits, if it reaches the hull"
    return "base damage that crits"


def tracks(ship: Ship) -> tuple[Block, ...]:
    """Returns the counters, the shield and hull tracks, and notes on any damage that the ship already has."""
    condition = condition_of(ship)
    blocks: list[Block] = [_counters(ship, condition)]
    if ship.sp:
        blocks.append(track((shield_band(ship),), MOST_SHIELD_BOXES, "Shields", shield_note(ship)))
    blocks.append(track(_hull_bands(ship, condition), MOST_HULL_BOXES, "Hull", hull_note(ship)))
    if notes := damage_notes(ship, condition):
        blocks.append(Prose(tuple(notes)))
    return tuple(blocks)


def shield_note(ship: Ship) -> str:
    return f"{ship.sp} SP · regain {ship.shield_regen} as your Turn starts; at 0, only after a Turn unhurt"


def hull_note(ship: Ship) -> str:
    return f"{ship.hp} HP · effects add up; lost at 0 · a short rest restores {ship.chassis.hp_increment}"


def track(bands: tuple[Band, ...], most_boxes: int, title: str = "", note: str = "") -> Block:
    """Returns a track that counts down through the bands, or only their captions if it would have too many boxes."""
    top_band = bands[0]
    if top_band.first <= most_boxes:
        return Track(bands, title=title, note=note)
    return Prose(tuple(band.caption for band in bands if band.caption), title=title, note=note)


def shield_band(ship: Ship, caption: Text = "") -> Band:
    """Returns a tick box for each SP. Damaged shields are crossed off down to what they can still hold."""
    return Band(ship.sp, 1, caption, left=as_it_stands(ship).sp)


def damage_warning(ship: Ship, for_pilot: bool = True) -> Text:
    """Returns a warning if the ship has no power or is badly damaged, since no tick box shows what that does."""
    condition = condition_of(ship)
    if powerless(ship, condition.failures):
        return strong("No power. "), "Nothing runs, and the ship drifts, until a core is repaired."
    band = band_at(ship, condition.hp)
    heading = strong(f"{BANDS[band].name}. ")
    disadvantage = "The pilot maneuvers and evades at Disadvantage."
    if band == EMERGENCY:
        effects = f"Under {ship.hp_bands[CRIPPLED]} HP, weapons, shields, sensors, computer and bays are off."
        if for_pilot:
            effects += f" Moving takes Piloting Th{CONSTANTS['emergency_move_threshold']}. {disadvantage}"
        return heading, effects
    if band == CRIPPLED and for_pilot:
        return heading, disadvantage
    return ""


def _counters(ship: Ship, condition: Condition) -> Counters:
    counters = []
    if ship.sp:
        counters.append(Counter("SP now", f"of {ship.sp}"))
    counters.append(Counter("HP now", f"of {ship.hp}" if condition.hp == ship.hp else f"{condition.hp} of {ship.hp}"))
    counters.append(Counter("PU free", f"of {max(ship.pu_free, 0)}"))
    return Counters(tuple(counters))


def _hull_bands(ship: Ship, condition: Condition) -> tuple[Band, ...]:
    bands = []
    for band, (high, low) in zip(BANDS, band_ranges(ship), strict=True):
        if high >= low:
            caption = joined([strong(f"{interval(high, low)} {band.name}"), soft(band.brief)], "  ")
            bands.append(Band(high, low, caption, left=condition.hp))
    return tuple(bands)


def damage_notes(ship: Ship, condition: Condition) -> list[Text]:
    """Says what the ship's damage changes, and what it costs to repair."""
    notes: list[Text] = []
    # A ship with power needs no warning here, because the hull track says what each band does.
    if powerless(ship, condition.failures):
        notes.append(damage_warning(ship))

    pairs = zip(_figures_at_risk(ship), _figures_at_risk(as_it_stands(ship)), strict=True)
    changed = [damaged for undamaged, damaged in pairs if damaged != undamaged]
    if changed:
        reminder = soft(". This sheet's other numbers are the undamaged ship's.")
        notes.append((strong("Until repaired  "), "; ".join(changed), reminder))

    standard, military = condition.repair_costs(ship)
    if standard:
        repair_costs = f"{standard:,} credits for {ship.hp - condition.hp} HP, or {military:,} at the military rate"
        notes.append((strong("Dry-dock  "), repair_costs))
    return notes


def _figures_at_risk(ship: Ship) -> list[str]:
    """Writes out each figure that damage to a subsystem can change."""
    return [
        f"Defense {ship.maneuverability.defense}",
        f"piloting {dice(ship.piloting_dice)}",
        f"Sensor Rating {ship.sensor_rating} ({dice(ship.sensor_dice)})",
        f"{ship.sp} SP, regaining {ship.shield_regen}",
        f"{ship.pu_free} PU free",
    ]
