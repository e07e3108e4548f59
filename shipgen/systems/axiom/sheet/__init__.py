"""The Axiom ship sheet."""

from shipgen.document.blocks import Row, Sheet, Stack, full_width, halves, two_columns
from shipgen.systems.axiom.sheet.armament import ammunition, weapons
from shipgen.systems.axiom.sheet.equipment import bays, criticals, systems
from shipgen.systems.axiom.sheet.power_plan import power_plan
from shipgen.systems.axiom.sheet.schematic import schematic
from shipgen.systems.axiom.sheet.stations import stations
from shipgen.systems.axiom.sheet.vitals import combat_numbers, tracks
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.wording import budget_name, named
from shipgen.words.phrases import interval

# More rows of bays than this get the width of the page.
_BAYS_UNDER_SYSTEMS = 6


def sheet(ship: Ship) -> Sheet:
    hull = ship.chassis
    drawing = schematic(ship)
    # The two largest hulls are drawn wider.
    share = 0.27 if drawing.figure.width < 145 else 0.33
    rows = (
        full_width(combat_numbers(ship), side="always-front"),
        Row((Stack((drawing,), share), Stack(tracks(ship), 1 - share)), side="always-front"),
        *(full_width(block, side="always-front") for block in ammunition(ship)),
        full_width(weapons(ship), side="front"),
        *_equipment(ship),
        full_width(stations(ship)),
        *map(full_width, ship.rulebook.house.in_force()),
    )
    return Sheet(
        title="",
        subtitle=" · ".join(_particulars(ship)),
        rows=rows,
        badge=f"{ship.bp_total} BP",
        badge_note=budget_name(ship.budget),
        footer=f"hull {hull.bp} + parts {ship.bp_total - hull.bp} BP",
    )


def _equipment(ship: Ship) -> list[Row]:
    holds = bays(ship)
    if holds and len(holds[0].rows) > _BAYS_UNDER_SYSTEMS:
        return [
            two_columns(systems(ship), power_plan(ship), criticals(ship), left=0.54),
            two_columns(*halves(holds[0])),
        ]
    return [two_columns(systems(ship), *holds, power_plan(ship), criticals(ship), left=0.54)]


def _particulars(ship: Ship) -> list[str]:
    hull = ship.chassis
    crew = interval(hull.min_crew, ship.max_crew)
    enhanced = ship.computer and ship.computer.ftl == "enhanced"
    return [
        named(hull),
        f"Cat {hull.cat} {hull.size}",
        f"crew {crew}" if ship.crew is None else f"crew {ship.crew} ({crew})",
        f"cargo {ship.cargo_tons} tons" if ship.cargo_tons else "no cargo",
        ("enhanced FTL" if enhanced else "FTL") if ship.ftl else "no FTL",
    ]
