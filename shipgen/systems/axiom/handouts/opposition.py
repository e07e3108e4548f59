"""A ship as the GM runs it, and as the players' sensors see it."""

from collections import Counter

from shipgen.document.blocks import Band, Block, Column, Prose, Table
from shipgen.document.handouts import Brief, Reveal
from shipgen.document.text import Blank, Text, TickBoxes, joined, soft, strong
from shipgen.systems.axiom.handouts.arsenal import arsenal
from shipgen.systems.axiom.sheet.equipment import whole_and_degraded
from shipgen.systems.axiom.sheet.power_plan import power_choices
from shipgen.systems.axiom.sheet.vitals import MOST_HULL_BOXES, MOST_SHIELD_BOXES, damage_warning, shield_band, track
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.damage import DAMAGED, as_it_stands, band_at
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.ship.stats import band_ranges
from shipgen.systems.axiom.tables.combat import BANDS, CRITICALS
from shipgen.systems.axiom.tables.wording import dice, gives, named
from shipgen.words.phrases import counted, listed, times, unbroken


def brief(ship: Ship) -> Brief:
    """Returns the ship in a strip of a page, with the numbers that it has after any damage."""
    current = as_it_stands(ship)
    facts = {
        "Defense": str(current.maneuverability.defense),
        "DT": str(ship.dt),
        "AV": str(ship.av),
        "CT": str(ship.chassis.ct),
        "Pilot": dice(current.piloting_dice),
        "Sensors": str(current.sensor_rating),
    }
    pools = {"SP": str(current.sp), "HP": str(condition_of(ship).hp)}

    left: list[Block] = []
    if ship.sp:
        left.append(_shield_track(ship, current.shield_regen))
    left += [_hull_track(ship), _subsystems_table(ship)]

    right: list[Block] = []
    if ship.weapons:
        right.append(arsenal(ship))
    right.append(_notes(ship))
    return Brief(facts, pools, tuple(left), tuple(right))


def _shield_track(ship: Ship, regen: int) -> Block:
    caption = (strong(f"Shields {ship.sp}"), soft(f"  regain {regen} a Turn"))
    return track((shield_band(ship, caption),), MOST_SHIELD_BOXES)


def _hull_track(ship: Ship) -> Block:
    """Returns one unbroken track, whose caption says where each damage band starts."""
    band_starts = [
        f"{band.name} at {high}"
        for band, (high, low) in zip(BANDS, band_ranges(ship), strict=True)
        if low <= high < ship.hp
    ]
    caption = (strong(f"Hull {ship.hp}"), soft(f"  {', '.join(band_starts)}"))
    return track((Band(ship.hp, 1, caption, left=condition_of(ship).hp),), MOST_HULL_BOXES)


def _subsystems_table(ship: Ship) -> Table:
    """Returns the subsystems that can fail, numbered so that the GM can roll for a random one."""
    failures = condition_of(ship).failures
    breakable = [(slot, part) for slot, part in ship.subsystems.items() if slot.can_fail]
    rows: list[tuple[Text, ...]] = []
    for number, (slot, part) in enumerate(breakable, 1):
        boxes = TickBoxes(2, str(number), ticked=failures.get(slot.key, 0))
        whole, degraded = whole_and_degraded(ship, slot, part)
        rows.append((boxes, strong(slot.label.capitalize()), str(part.pu or "–"), whole, soft(degraded)))
    columns = (
        Column("Deg, off"),
        Column(),
        Column("PU"),
        Column("Gives", flexible=True),
        Column("Degraded", flexible=True),
    )
    return Table(columns, tuple(rows))


def _notes(ship: Ship) -> Prose:
    """Returns the rest of what the GM needs: any warning, the power plan, critical hits, the crew and the bays."""
    notes: list[Text] = []
    if warning := damage_warning(ship):
        notes.append(warning)

    current = as_it_stands(ship)
    choices = joined(((strong(f"{heading}: "), text) for heading, text in power_choices(current)), " ")
    notes.append((strong(f"{max(current.pu_free, 0)} PU free, {counted(ship.gunners, 'gunner')}. "), choices))

    critical_boxes = [TickBoxes(1, unbroken(f"{roll} {hit.name}")) for roll, hit in enumerate(CRITICALS, 1)]
    notes.append((soft("Critical hits  "), joined(critical_boxes, "  ")))

    crew = [f"{times(hand.count, hand.name or hand.station)} {hand.dice}D" for hand in ship.hands if hand.dice]
    if crew:
        notes.append((strong("Crew: "), ", ".join(crew)))

    modules = [f"{times(entry.count, named(entry.part))} ({gives(entry.part)})" for entry in ship.bays]
    if modules:
        notes.append((strong("Bays: "), soft("; ".join(modules))))
    return Prose(tuple(notes))


def sensor_sweep(ship: Ship) -> Reveal:
    """Returns what a Sensor Sweep of this ship tells the players."""
    crew = Blank(3) if ship.crew is None else str(ship.crew)
    on_success: tuple[Text, ...] = (
        (strong("Hull  "), f"{ship.chassis.name}, Cat {ship.chassis.cat}", strong("    Crew  "), crew),
        (strong("Armament  "), _armament(ship)),
        (strong("Damage  "), _damage_band_boxes(ship)),
        (strong("Heading  "), Blank(14)),
    )
    on_critical: tuple[Text, ...] = ((strong("Concealed  "), _concealed_modules(ship)),)
    roll = f"Wit + Notice against Th{max(as_it_stands(ship).sensor_rating, 1)}"
    return Reveal("Sensor Sweep", roll, {"A success reveals": on_success, "A Critical Success adds": on_critical})


def _armament(ship: Ship) -> str:
    counts: Counter[str] = Counter()
    for entry in ship.weapons:
        counts[entry.part.name] += entry.count
    return listed(times(count, name) for name, count in counts.items()) or "None"


def _damage_band_boxes(ship: Ship) -> Text:
    """Returns a tick box for each damage band. A Sound ship has none ticked, since the fight may yet damage it."""
    current_band = band_at(ship, condition_of(ship).hp)
    is_damaged = current_band >= DAMAGED
    boxes = [TickBoxes(1, band.name, ticked=is_damaged and index == current_band) for index, band in enumerate(BANDS)]
    return joined(boxes, "  ")


def _concealed_modules(ship: Ship) -> str:
    names = []
    for entry in ship.bays:
        if entry.part.concealed:
            name = times(entry.count, entry.part.name)
            names.append(f"{name} ({entry.label})" if entry.label else name)
    return listed(names) or "Nothing."
