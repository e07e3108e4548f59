"""A ship as the GM runs it, and as the players' sensors see it."""

from collections import Counter
from dataclasses import replace

from shipgen.model.blocks import Band, Block, Prose
from shipgen.model.handouts import Brief, Reveal
from shipgen.model.phrases import counted, listed, times, unbroken
from shipgen.model.text import Blank, Boxes, Text, joined, soft, strong
from shipgen.systems.axiom.combat import BANDS
from shipgen.systems.axiom.condition import as_it_stands, condition_of
from shipgen.systems.axiom.handouts.arsenal import arsenal
from shipgen.systems.axiom.odds.fitness import band_at
from shipgen.systems.axiom.sheet.power_plan import power_choices
from shipgen.systems.axiom.sheet.vitals import shield_band, track
from shipgen.systems.axiom.ship import Ship
from shipgen.systems.axiom.stats import band_ranges
from shipgen.systems.axiom.wording import dice, gives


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
    systems, *others = _workings(ship)
    fittings: list[Block] = [arsenal(ship)] if ship.weapons else []
    return Brief(
        {label: str(value) for label, value in facts.items()},
        {"SP": str(now.sp), "HP": str(hp)},
        (*(replace(block, title="") for block in tracks), Prose((systems,))),
        (*fittings, Prose(tuple(filter(None, others)))),
    )


def _workings(ship: Ship) -> list[Text]:
    harm, now = condition_of(ship).harm, as_it_stands(ship)
    systems = joined(
        (
            Boxes(2, unbroken(slot.label.capitalize()), ticked=harm.get(slot.key, 0))
            for slot in ship.subsystems
            if slot.key != "armor"
        ),
        "   ",
    )
    plans = joined(((strong(f"{name}: "), text) for name, text in power_choices(now)), " ")
    crew = ", ".join(f"{times(hand.count, hand.name or hand.station)} {hand.dice}D" for hand in ship.hands if hand.dice)
    bays = "; ".join(f"{times(entry.count, entry.part.name)} ({gives(entry.part)})" for entry in ship.bays)
    return [
        (soft("Degraded, then offline:  "), systems),
        (strong(f"{max(now.pu_free, 0)} PU free, {counted(ship.gunners, 'gunner')}. "), plans),
        crew and (strong("Crew: "), crew),
        bays and (strong("Bays: "), soft(bays)),
    ]


def sensor_sweep(ship: Ship) -> Reveal:
    weapons: Counter[str] = Counter()
    for entry in ship.weapons:
        weapons[entry.part.name] += entry.count
    now = band_at(ship, condition_of(ship).hp)
    state = joined((Boxes(1, band.name, ticked=index == now > 0) for index, band in enumerate(BANDS)), "  ")
    crew = ship.crew if ship.crew is not None else sum(hand.count for hand in ship.hands) or ship.complement
    concealed = [
        times(entry.count, entry.part.name) + f" ({entry.label})" * bool(entry.label)
        for entry in ship.bays
        if entry.part.concealed
    ]
    seen: tuple[Text, ...] = (
        (strong("Hull  "), f"{ship.chassis.name}, Cat {ship.chassis.cat}", strong("    Crew  "), str(crew)),
        (strong("Armament  "), listed(times(count, name) for name, count in weapons.items()) or "None"),
        (strong("Damage  "), state),
        (strong("Heading  "), Blank(14)),
    )
    hidden = (strong("Concealed  "), listed(concealed) or "Nothing.")
    roll = f"Wit + Notice against Th{max(as_it_stands(ship).sensor_rating, 1)}"
    return Reveal("Sensor Sweep", roll, {"A success reveals": seen, "A Critical Success adds": (hidden,)})
