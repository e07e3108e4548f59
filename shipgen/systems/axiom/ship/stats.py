"""What `shipgen stats` says of an Axiom ship: each number, its working, and the ledger."""

from collections import Counter
from collections.abc import Iterable, Iterator

from shipgen.document.blocks import Column, Table
from shipgen.model.stats import Stat, StatBlock
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import BANDS
from shipgen.systems.axiom.tables.parts import Part
from shipgen.systems.axiom.tables.rulebook import CONSTANTS
from shipgen.systems.axiom.tables.wording import budget_name, dice, named
from shipgen.words.phrases import counted, interval, marked, number, times


def stat_block(ship: Ship) -> StatBlock:
    hull = ship.chassis
    return StatBlock(
        f"{named(hull)}, Cat {hull.cat} {hull.size}",
        _values(ship),
        (*_cost_and_hull(ship), *_handling(ship), *_power(ship), *_room(ship), *_damage(ship)),
        _ledger(ship),
    )


def band_ranges(ship: Ship) -> list[tuple[int, int]]:
    """The highest and lowest HP of each damage band. On a tiny hull a band can be empty, with high under low."""
    lows = ship.hp_bands
    return list(zip([ship.hp, *(low - 1 for low in lows)], lows, strict=False))


def _values(ship: Ship) -> dict[str, object]:
    tier = ship.maneuverability
    return {
        "bp_total": ship.bp_total,
        "bp_budget": ship.bp_budget,
        "hp": ship.hp,
        "hp_bands": ship.hp_bands[:-1],
        "sp": ship.sp,
        "shield_regen": ship.shield_regen,
        "av": ship.av,
        "dt": ship.dt,
        "ct": ship.chassis.ct,
        "maneuverability": tier.name,
        "defense": tier.defense,
        "turn": tier.turn,
        "piloting_dice": ship.piloting_dice,
        "tactical_dice": ship.tactical_dice,
        "sensor_rating": ship.sensor_rating,
        "sensor_dice": ship.sensor_dice,
        "pu_output": ship.pu_output,
        "pu_passive": ship.pu_passive,
        "pu_free": ship.pu_free,
        "pu_volley": ship.pu_volley,
        "crew_capacity": ship.crew_capacity,
        "cargo_tons": ship.cargo_tons,
        "ftl": ship.ftl,
    }


def _cost_and_hull(ship: Ship) -> Iterator[Stat]:
    hull, armor = ship.chassis, ship.armor
    yield Stat("BP", str(ship.bp_total), f"= {hull.bp} hull + {ship.bp_total - hull.bp} parts")
    left = None if ship.bp_budget is None else ship.bp_budget - ship.bp_total
    spare = "no ceiling" if left is None else f"{left} BP unspent" if left >= 0 else f"{-left} BP over"
    spare += "; set by the campaign" * ship.capped
    yield Stat("Budget", budget_name(ship.budget).removeprefix("budget ") if ship.budget else "none", spare)
    yield Stat(
        "HP",
        str(ship.hp),
        f"= {hull.hp} + {armor.hp_increments} × {hull.hp_increment}" if armor else "the bare hull",
    )
    bands = (
        f"{band.name} {interval(high, low)}"
        for band, (high, low) in zip(BANDS, band_ranges(ship), strict=True)
        if high >= low
    )
    yield Stat("HP bands", ", ".join(map(str, ship.hp_bands[:-1])), ", ".join(bands))
    yield Stat(
        "SP",
        str(ship.sp),
        f"{ship.shields.name}, regains {ship.shield_regen} a Turn" if ship.shields else "no shields",
    )
    yield Stat("AV", str(ship.av), armor.name if armor else "no armor")
    yield Stat("DT", str(ship.dt), f"= {hull.dt} hull + {armor.dt} armor" if armor and armor.dt else "the hull's")
    yield Stat("CT", str(hull.ct), "the hull's")


def _handling(ship: Ship) -> Iterator[Stat]:
    tier, shift = ship.maneuverability, ship.thrusters.shift if ship.thrusters else 0
    working = f"{ship.chassis.maneuverability} hull"
    if shift:
        working += f", thrusters {counted(abs(shift), 'tier')} {'better' if shift > 0 else 'worse'}"
        working += f", but it stops at {tier.name}" if tier.name == ship.chassis.maneuverability else ""
    yield Stat("Maneuverability", tier.name, working)
    yield Stat("Defense", str(tier.defense), tier.name)
    yield Stat("Turn", str(tier.turn), tier.name)
    yield Stat(
        "Piloting",
        dice(ship.piloting_dice),
        f"= {number(tier.piloting)} {tier.name} + {ship.computer_piloting} computer",
    )
    yield Stat("Tactical", dice(ship.tactical_dice), ship.computer.name if ship.computer else "no computer")
    sensors = (
        f"{ship.sensors.name}, {dice(ship.sensor_dice)}, range {ship.sensors.range}" if ship.sensors else "no sensors"
    )
    yield Stat("Sensor Rating", str(ship.sensor_rating), sensors)
    yield Stat(
        "FTL",
        "yes" if ship.ftl else "no",
        f"takes Cat {CONSTANTS['ftl_min_cat']} or more and an FTL computer" * (not ship.ftl),
    )


def _power(ship: Ship) -> Iterator[Stat]:
    primary, secondary = ship.power_core, ship.secondary_core
    working = primary.name if primary else "no core"
    if secondary:
        working = f"= {primary.output if primary else 0} + {secondary.secondary_output} (half of {secondary.output})"
    yield Stat("PU output", str(ship.pu_output), working)
    yield Stat("PU free", number(ship.pu_free), f"= {ship.pu_output} output − {ship.pu_passive} passive draw")
    shots = " + ".join(times(count, str(part.pu)) for part, count in _tally(ship.weapons).items())
    yield Stat("PU for a volley", str(ship.pu_volley), f"= {shots}" if shots else "unarmed")
    if ship.weapons:
        yield Stat(
            "Gunners for a volley",
            str(ship.volley_gunners),
            f"the stations name {ship.gunners}"
            if ship.hands
            else f"a {'full ' * (ship.crew is None)}crew of {ship.complement} has {ship.gunners}",
        )


def _room(ship: Ship) -> Iterator[Stat]:
    working = ship.life_support.name if ship.life_support else "no life support"
    if ship.quarters:
        working = f"= {ship.crew_capacity - ship.quarters} life support + {ship.quarters} quarters"
    yield Stat("Crew capacity", str(ship.crew_capacity), working)
    terms = [
        f"{count} × {tons} in holds"
        for part, count in _tally(ship.bays).items()
        if (tons := ship.rulebook.modules[part.name].cargo)
    ]
    if ship.empty_bays:
        terms.append(f"{ship.empty_bays} × {CONSTANTS['empty_bay_tons']} in empty bays")
    yield Stat("Cargo", f"{ship.cargo_tons} tons", f"= {' + '.join(terms)}" if terms else "")


def _damage(ship: Ship) -> Iterator[Stat]:
    if "condition" in ship.build:
        condition = condition_of(ship)
        standard, military = condition.bill(ship)
        yield Stat("HP now", str(condition.hp), f"of {ship.hp}")
        yield Stat("Dry-dock", f"{standard:,} credits", f"{military:,} at the military rate")


def _ledger(ship: Ship) -> Table:
    def row(item: str, bp: int, output: int = 0, draw: int = 0, volley: int = 0) -> tuple[str, ...]:
        return item, str(bp), *(str(pu or "") for pu in (output, draw, volley))

    outputs = {
        "power_core": ship.power_core.output if ship.power_core else 0,
        "secondary_core": ship.secondary_core.secondary_output if ship.secondary_core else 0,
    }
    rows = [row(marked(f"{ship.chassis.name} hull", ship.chassis.homebrew), ship.chassis.bp)]
    for slot, part in ship.subsystems.items():
        rows.append(
            row(
                named(part) + " (secondary)" * (slot.key == "secondary_core"),
                part.bp,
                outputs.get(slot.key, 0),
                part.pu,
            )
        )
    rows += [row(times(n, named(part)), n * part.bp, volley=n * part.pu) for part, n in _tally(ship.weapons).items()]
    rows += [row(times(n, named(part)), n * part.bp, draw=n * part.pu) for part, n in _tally(ship.bays).items()]
    rows.append(("Total", *map(str, (ship.bp_total, ship.pu_output, ship.pu_passive, ship.pu_volley))))
    columns = (
        Column("Item"),
        *(Column(heading, "right") for heading in ("BP", "PU made", "Drawn", "To fire")),
    )
    return Table(columns, tuple(rows))


def _tally(entries: Iterable[Entry[Part]]) -> Counter[Part]:
    """Dearest first, so that the order and spelling of a build's list make no difference."""
    tally: Counter[Part] = Counter()
    for entry in sorted(entries, key=lambda entry: (-entry.part.bp, entry.part.name)):
        tally[entry.part] += entry.count
    return tally
