"""The crew stations: who sits there, and what they roll on this ship."""

from itertools import groupby

from shipgen.model.blocks import Column, Table
from shipgen.model.phrases import counted, unbroken
from shipgen.model.text import Blank, Text, joined, soft, strong
from shipgen.systems.axiom.book import CONSTANTS
from shipgen.systems.axiom.combat import ACTIONS, STATIONS, Action
from shipgen.systems.axiom.ship import Ship
from shipgen.systems.axiom.wording import dice


def stations(ship: Ship) -> Table:
    rows = [_station(ship, station) for station in STATIONS if station != "Gunner" or ship.weapons]
    if ship.ftl:
        rows.append((strong("Navigator"), Blank(), "Wit + Tech or Navigation", _jump(ship)))
    columns = (
        Column("Station"),
        Column("Name"),
        Column("Rolls"),
        Column("Actions, with this ship's dice", flexible=True),
    )
    note = f"one action each a Turn · a crew of {ship.complement} has {counted(ship.gunners, 'gunner')}"
    if ship.complement == 1:
        note = "a pilot alone may make a Standard Maneuver and fire one mount"
    return Table(columns, tuple(rows), title="Crew", note=note, writable=True)


def bonus(ship: Ship, action: Action) -> int:
    return sum(ship.bonus_dice[kind] for kind in action.dice)


def _station(ship: Ship, station: str) -> tuple[Text, ...]:
    actions = [action for action in ACTIONS if action.station == station and action.brief]
    by_roll = [(roll, list(group)) for roll, group in groupby(actions, key=lambda action: action.roll)]
    rolls = "\n".join(roll for roll, _ in by_roll)
    lines = [joined(_action(ship, action) for action in group) for _, group in by_roll]
    if station == "Gunner":
        seats = min(ship.volley_gunners, ship.gunners)
        blind = strong(" · at Disadvantage" * (not ship.sensor_rating))
        return (
            strong("Gunners" if seats > 1 else station),
            joined([Blank()] * min(max(seats, 1), 2), "\n"),
            rolls,
            (*lines, blind),
        )
    return strong(station), Blank(), rolls, joined(lines, "\n")


def _action(ship: Ship, action: Action) -> Text:
    defense = ship.maneuverability.defense
    own = {
        "evading": defense + CONSTANTS["evasion"],
        "critically_evading": defense + CONSTANTS["critical_evasion"],
    }
    pool = f" {dice(bonus(ship, action))}" if bonus(ship, action) else ""
    target = f" {action.target}" if action.target else ""
    return (
        strong(unbroken(action.name + pool)),
        target,
        soft(f": {action.brief.format(**CONSTANTS, **own)}"),
    )


def _jump(ship: Ship) -> Text:
    nebula = "−1D" if ship.computer and ship.computer.ftl == "enhanced" else "Disadvantage"
    return (
        strong("Jump"),
        f" Th{CONSTANTS['jump_threshold']}",
        soft(
            f": Th{CONSTANTS['hard_jump_threshold']} if rushed, precise or in the Ki Nebula (there at {nebula}); "
            f"spool 1D6 Turns; pilot emerges on Th{CONSTANTS['emergence_threshold']}"
        ),
    )
