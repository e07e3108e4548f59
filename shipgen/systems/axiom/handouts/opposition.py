"""A ship as the GM runs it, and as the players' sensors see it."""

from collections import Counter
from dataclasses import replace

from shipgen.document.blocks import Band, Block, Column, Prose, Table
from shipgen.document.handouts import Brief, Reveal
from shipgen.document.text import Blank, Text, TickBoxes, joined, soft, strong
from shipgen.systems.axiom.handouts.arsenal import arsenal
from shipgen.systems.axiom.sheet.equipment import whole_and_degraded
from shipgen.systems.axiom.sheet.power_plan import power_choices
from shipgen.systems.axiom.sheet.vitals import plight, shield_band, track
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.damage import as_it_stands, band_at
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.ship.stats import band_ranges
from shipgen.systems.axiom.tables.combat import BANDS, CRITICALS
from shipgen.systems.axiom.tables.wording import dice, gives, named
from shipgen.words.phrases import counted, listed, times, unbroken


def brief(ship: Ship) -> Brief:
    hp, now = condition_of(ship).hp, as_it_stands(ship)
    facts = {
        "Defense": now.maneuverability.defense,
        "DT": ship.dt,
        "AV": ship.av,
        "CT": ship.chassis.ct,
        "Pilot": dice(now.piloting_dice),
        "Sensors": now.sensor_rating,
    }
    shields = shield_band(ship, (strong(f"Shields {ship.sp}"), soft(f"  regain {now.shield_regen} a Turn")))
    bands = (
        f"{band.name} at {high}"
        for band, (high, low) in zip(BANDS, band_ranges(ship), strict=True)
        if low <= high < ship.hp
    )
    hull = Band(ship.hp, 1, (strong(f"Hull {ship.hp}"), soft(f"  {', '.join(bands)}")), hp)
    tracks = [*([track((shields,), "Shields", "")] if ship.sp else []), track((hull,), "Hull", "")]
    fittings: list[Block] = [arsenal(ship)] if ship.weapons else []
    return Brief(
        {label: str(value) for label, value in facts.items()},
        {"SP": str(now.sp), "HP": str(hp)},
        (*(replace(block, title="") for block in tracks), _systems(ship)),
        (*fittings, Prose(tuple(filter(None, _workings(ship))))),
    )


def _systems(ship: Ship) -> Table:
    harm = condition_of(ship).harm
    breakable = [(slot, part) for slot, part in ship.subsystems.items() if slot.key != "armor"]
    rows: tuple[tuple[Text, ...], ...] = tuple(
        (
            TickBoxes(2, str(number), ticked=harm.get(slot.key, 0)),
            strong(slot.label.capitalize()),
            str(part.pu or "–"),
            whole,
            soft(worse),
        )
        for number, (slot, part) in enumerate(breakable, 1)
        for whole, worse in [whole_and_degraded(ship, slot, part)]
    )
    columns = (
        Column("Deg, off"),
        Column(),
        Column("PU"),
        Column("Gives", flexible=True),
        Column("Degraded", flexible=True),
    )
    return Table(columns, rows)


def _workings(ship: Ship) -> list[Text]:
    now = as_it_stands(ship)
    plans = joined(((strong(f"{name}: "), text) for name, text in power_choices(now)), " ")
    crew = ", ".join(f"{times(hand.count, hand.name or hand.station)} {hand.dice}D" for hand in ship.hands if hand.dice)
    bays = "; ".join(f"{times(entry.count, named(entry.part))} ({gives(entry.part)})" for entry in ship.bays)
    return [
        plight(ship),
        (strong(f"{max(now.pu_free, 0)} PU free, {counted(ship.gunners, 'gunner')}. "), plans),
        (
            soft("Critical hits  "),
            joined((TickBoxes(1, unbroken(f"{roll} {hit.name}")) for roll, hit in enumerate(CRITICALS, 1)), "  "),
        ),
        crew and (strong("Crew: "), crew),
        bays and (strong("Bays: "), soft(bays)),
    ]


def sensor_sweep(ship: Ship) -> Reveal:
    weapons: Counter[str] = Counter()
    for entry in ship.weapons:
        weapons[entry.part.name] += entry.count
    now = band_at(ship, condition_of(ship).hp)
    state = joined((TickBoxes(1, band.name, ticked=index == now > 0) for index, band in enumerate(BANDS)), "  ")
    concealed = [
        times(entry.count, entry.part.name) + f" ({entry.label})" * bool(entry.label)
        for entry in ship.bays
        if entry.part.concealed
    ]
    seen: tuple[Text, ...] = (
        (
            strong("Hull  "),
            f"{ship.chassis.name}, Cat {ship.chassis.cat}",
            strong("    Crew  "),
            Blank(3) if ship.crew is None else str(ship.crew),
        ),
        (strong("Armament  "), listed(times(count, name) for name, count in weapons.items()) or "None"),
        (strong("Damage  "), state),
        (strong("Heading  "), Blank(14)),
    )
    hidden = (strong("Concealed  "), listed(concealed) or "Nothing.")
    roll = f"Wit + Notice against Th{max(as_it_stands(ship).sensor_rating, 1)}"
    return Reveal("Sensor Sweep", roll, {"A success reveals": seen, "A Critical Success adds": (hidden,)})
