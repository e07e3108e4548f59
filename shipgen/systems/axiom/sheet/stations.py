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

SOLO_TURN = "a pilot alone may make a Standard Maneuver and fire one mount"
_MOST_GUNNER_BLANKS = 7


def stations_table(ship: Ship) -> Table:
    rows = tuple(_station_row(ship, station) for station in stations_aboard(ship))
    columns = (Column(), Column(), Column(), Column(flexible=True))
    return Table(columns, rows, title="Crew", note=_note(ship), writable=True)


def stations_aboard(ship: Ship) -> list[str]:
    """Returns the ship's stations. Only an armed ship has a Gunner, and only one that can jump has a Navigator."""
    stations = list(STATIONS)
    if not ship.weapons:
        stations.remove("Gunner")
    if ship.ftl:
        stations.append("Navigator")
    return stations


def dice_for(ship: Ship, action: Action, hand: Hand | None) -> str:
    """Writes the whole pool if the build gives the crew member's dice, and otherwise the dice that the ship adds."""
    bonus = sum(ship.bonus_dice[kind] for kind in action.dice)
    if hand and hand.dice and action.roll:
        return f"{max(hand.dice + bonus, 1)}D"
    return dice(bonus) if bonus else ""


def jump_action(ship: Ship) -> Text:
    """Describes the Navigator's one action."""
    if ship.computer and ship.computer.ftl == "enhanced":
        nebula_penalty = f"−{CONSTANTS['nebula_jump_dice']}D"
    else:
        nebula_penalty = "Disadvantage"
    return (
        strong("Jump"),
        f" Th{CONSTANTS['jump_threshold']}",
        soft(
            f": or Wit + Navigation; Th{CONSTANTS['hard_jump_threshold']} if rushed, precise "
            f"or in the Ki Nebula (there at {nebula_penalty}); "
            f"spool 1D6 Turns; pilot emerges on Th{CONSTANTS['emergence_threshold']}"
        ),
    )


def _note(ship: Ship) -> str:
    if ship.solo:
        return SOLO_TURN
    note = "one action each a Turn, with this ship's dice after it"
    if ship.weapons and not ship.hands:
        note += " · anyone but the pilot can be a gunner, one to a mount"
    return note


def _station_row(ship: Ship, station: str) -> tuple[Text, ...]:
    """Returns four cells: the station, who sits there, what they roll, and their actions."""
    if station == "Navigator":
        return strong(station), _crew_names(ship, station), "Wit + Tech", jump_action(ship)
    actions = [action for action in ACTIONS if action.station == station and action.brief]
    rolls = list(dict.fromkeys(action.roll for action in actions if action.roll))
    # Each roll has a line of actions. An action without a roll counts as having the station's first.
    lines = [
        joined(action_in_brief(ship, action) for action in same_roll)
        for _, same_roll in groupby(actions, key=lambda action: action.roll or rolls[0])
    ]
    if station == "Gunner":
        return _gunner_row(ship, "\n".join(rolls), joined(lines, "\n"))
    return strong(station), _crew_names(ship, station), "\n".join(rolls), joined(lines, "\n")


def _gunner_row(ship: Ship, roll: str, actions: Text) -> tuple[Text, ...]:
    if not ship.sensor_rating:
        actions = (actions, strong(" · at Disadvantage"))
    if ship.hands:
        return strong("Gunners" if ship.gunners > 1 else "Gunner"), _crew_names(ship, "Gunner"), roll, actions
    seats = min(ship.volley_gunners, ship.gunners, _MOST_GUNNER_BLANKS)
    if seats <= 1:
        return strong("Gunner"), Blank(), roll, actions
    # Two names fit in the column for names, and the others go under the actions.
    two_names = joined([Blank(), Blank()], "\n")
    other_names = joined([Blank(7)] * (seats - 2), " ")
    return strong("Gunners"), two_names, roll, joined([actions, other_names], "\n")


def _crew_names(ship: Ship, station: str) -> Text:
    """Lists the station's crew with their dice, or leaves a line to write on if the build names nobody."""
    names: list[Text] = []
    for hand in ship.crew_at(station):
        name = times(hand.count, hand.name or station)
        names.append((name, "\u00a0", strong(f"{hand.dice}D")) if hand.dice else name)
    return joined(names, ", ") or Blank()


def action_in_brief(ship: Ship, action: Action) -> Text:
    hands = ship.crew_at(action.station)
    only_hand = hands[0] if len(hands) == 1 else None
    heading = f"{action.name} {dice_for(ship, action, only_hand)}".strip()
    target = f" {action.target}" if action.target else ""
    defense = ship.maneuverability.defense
    effect = action.brief.format(
        evading=defense + CONSTANTS["evasion"],
        critically_evading=defense + CONSTANTS["critical_evasion"],
        mended="HP or SP" if ship.sp else "HP",
    )
    return strong(unbroken(heading)), target, soft(f": {effect}")
