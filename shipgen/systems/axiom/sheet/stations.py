"""The crew stations: who sits there, and what they roll on this ship."""

from itertools import groupby

from shipgen.document.blocks import Column, Table
from shipgen.document.text import Blank, Text, joined, soft, strong
from shipgen.systems.axiom.ship.crew import Hand
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import ACTIONS, STATIONS, Action
from shipgen.systems.axiom.tables.rulebook import CONSTANTS
from shipgen.systems.axiom.tables.wording import dice
from shipgen.words.phrases import times, unbroken

_NAMED_GUNNERS = 7


def stations(ship: Ship) -> Table:
    rows = [_station(ship, station) for station in STATIONS if station != "Gunner" or ship.weapons]
    if ship.ftl:
        rows.append((strong("Navigator"), _seated(ship, "Navigator"), "Wit + Tech", jump(ship)))
    columns = (Column(), Column(), Column(), Column(flexible=True))
    note = (
        "one action each a Turn, with this ship's dice after it"
        + " · anyone but the pilot can be a gunner, one to a mount" * bool(ship.weapons and not ship.hands)
    )
    if ship.solo:
        note = "a pilot alone may make a Standard Maneuver and fire one mount"
    return Table(columns, tuple(rows), title="Crew", note=note, writable=True)


def bonus(ship: Ship, action: Action) -> int:
    return sum(ship.bonus_dice[kind] for kind in action.dice)


def _station(ship: Ship, station: str) -> tuple[Text, ...]:
    actions = [action for action in ACTIONS if action.station == station and action.brief]
    # An action without a roll stays on the line of the one before it.
    rolls = list(dict.fromkeys(action.roll for action in actions if action.roll))
    by_roll = groupby(actions, key=lambda action: action.roll or rolls[0])
    lines = joined((joined(_action(ship, action) for action in group) for _, group in by_roll), "\n")
    if station != "Gunner":
        return strong(station), _seated(ship, station), "\n".join(rolls), lines
    more = min(ship.volley_gunners, ship.gunners, _NAMED_GUNNERS) - 1
    blind = strong(" · at Disadvantage" * (not ship.sensor_rating))
    if ship.hands:
        return strong("Gunners" if ship.gunners > 1 else station), _seated(ship, station), rolls[0], (lines, blind)
    seats = joined([Blank(7)] * max(more - 1, 0), " ")
    names = joined([Blank()] * (2 if more > 0 else 1), "\n")
    return strong("Gunners" if more > 0 else station), names, rolls[0], joined([(lines, blind), seats], "\n")


def _seated(ship: Ship, station: str) -> Text:
    named = (
        joined([times(hand.count, hand.name or station), strong(f"{hand.dice}D" if hand.dice else "")], "\u00a0")
        for hand in ship.crew_at(station)
    )
    return joined(named, ", ") or Blank()


def pool(ship: Ship, action: Action, hand: Hand | None) -> str:
    """The whole pool where the build gives the crew's dice, and otherwise what the ship adds."""
    added = bonus(ship, action)
    if hand and hand.dice and action.roll:
        return f"{max(hand.dice + added, 1)}D"
    return dice(added) if added else ""


def _action(ship: Ship, action: Action) -> Text:
    defense = ship.maneuverability.defense
    own: dict[str, object] = {
        "evading": defense + CONSTANTS["evasion"],
        "critically_evading": defense + CONSTANTS["critical_evasion"],
    }
    own["mended"] = "HP or SP" if ship.sp else "HP"
    hands = ship.crew_at(action.station)
    rolled = pool(ship, action, hands[0] if len(hands) == 1 else None)
    target = f" {action.target}" if action.target else ""
    return (
        strong(unbroken(f"{action.name} {rolled}".strip())),
        target,
        soft(f": {action.brief.format(**CONSTANTS, **own)}"),
    )


def jump(ship: Ship) -> Text:
    nebula = "−1D" if ship.computer and ship.computer.ftl == "enhanced" else "Disadvantage"
    return (
        strong("Jump"),
        f" Th{CONSTANTS['jump_threshold']}",
        soft(
            f": or Wit + Navigation; Th{CONSTANTS['hard_jump_threshold']} if rushed, precise "
            f"or in the Ki Nebula (there at {nebula}); "
            f"spool 1D6 Turns; pilot emerges on Th{CONSTANTS['emergence_threshold']}"
        ),
    )
