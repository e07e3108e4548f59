"""An index card for each crew station."""

from collections.abc import Iterator

from shipgen.document.blocks import Block, Column, Prose, Table, Tile, Tiles, terms
from shipgen.document.handouts import Cutout
from shipgen.document.text import Blank, Text, TickBoxes, joined, soft, strong
from shipgen.systems.axiom.handouts.arsenal import arsenal
from shipgen.systems.axiom.sheet.power_plan import power_choices
from shipgen.systems.axiom.sheet.stations import jump, pool
from shipgen.systems.axiom.sheet.vitals import plight
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.condition import OFFLINE, condition_of
from shipgen.systems.axiom.ship.crew import Hand
from shipgen.systems.axiom.ship.damage import CRIPPLED, DAMAGED, as_it_stands, harm_in_effect
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import ACTIONS, STATIONS, Action
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SENSOR_RATINGS
from shipgen.systems.axiom.tables.wording import dice
from shipgen.words.phrases import times, unbroken


def station_cards(ship: Ship) -> list[Cutout]:
    stations = [station for station in STATIONS if station != "Gunner" or ship.weapons] + ["Navigator"] * ship.ftl
    return [
        Cutout(station, _who(hand), tuple(_blocks(ship, station, hand)))
        for station in stations
        for hand in ship.crew_at(station) or [Hand(station)]
    ]


def _who(hand: Hand) -> Text:
    name = strong(times(hand.count, hand.name)) if hand.name else Blank(7)
    return joined([name, f"{hand.dice}D" if hand.dice else ""], "  ")


def _blocks(ship: Ship, station: str, hand: Hand) -> Iterator[Block]:
    now = as_it_stands(ship)
    if warning := plight(ship, for_pilot=station == "Pilot"):
        yield Prose((warning,))
    if station == "Pilot":
        tier = now.maneuverability
        turn = Tile("Turn", str(tier.turn), "Turns to come about")
        yield Tiles((Tile("Defense", str(tier.defense), tier.name), Tile("Piloting", dice(now.piloting_dice)), turn))
    actions = [_action(now, action, hand) for action in ACTIONS if action.station == station]
    if station == "Navigator":
        actions = [(strong("Wit + Tech"), "\n", jump(now))]
    yield Table((Column(flexible=True),), tuple((action,) for action in actions), title="Actions", note="one each Turn")
    more = {"Pilot": _flying, "Gunner": _gunnery, "Engineer": _power, "Science": _sensing, "Captain": _crew}
    yield from more[station](ship) if station in more else ()


def _action(ship: Ship, action: Action, hand: Hand) -> Text:
    rolled = pool(ship, action, hand)
    roll = joined([action.roll, strong(rolled), action.target], " ") if action.roll else soft("no roll")
    return strong(action.name), "  ", roll, "\n", soft(action.text.format(**CONSTANTS))


def _flying(ship: Ship) -> Iterator[Block]:
    evade = Action("Pilot", "", "", roll="Speed + Piloting", dice=("piloting",))
    rolled = pool(as_it_stands(ship), evade, next(iter(ship.crew_at("Pilot")), None))
    rows = (
        ("Missiles", (joined(["Evade each with Speed + Piloting", strong(rolled)], " "), ", at its Threshold.")),
        ("Crippled", f"Under {ship.hp_bands[DAMAGED]} HP, you maneuver and evade at Disadvantage."),
        ("Emergency", f"Under {ship.hp_bands[CRIPPLED]} HP, any move takes Piloting Th2."),
    )
    yield terms(rows, "Under fire")


def _gunnery(ship: Ship) -> Iterator[Block]:
    bonuses = f"+{CONSTANTS['lock_dice']}D at last Turn's target, and +{CONSTANTS['lock_dice']}D with a Target Lock."
    yield Prose(((bonuses, strong(" No sensors: only 6s count." * (not as_it_stands(ship).sensor_rating))),))
    yield arsenal(ship, "Weapons")


def _power(ship: Ship) -> Iterator[Block]:
    harm, now = harm_in_effect(ship, condition_of(ship)), as_it_stands(ship)
    draws = [(slot.label.capitalize(), part.pu, slot.key) for slot, part in ship.subsystems.items()]
    draws += [
        (f"{bay.letter} {bay.entry.part.name}", bay.entry.part.pu, bay.letter)
        for bay in lettered_bays(ship)
        if bay.entry
    ]
    boxes = (
        (TickBoxes(ticked=harm.get(place) == OFFLINE), unbroken(f" {name} "), strong(pu))
        for name, pu, place in draws
        if pu
    )
    rows = (
        *((strong(f"{name}: "), text) for name, text in power_choices(now)),
        (soft("Switch off, for PU:  "), joined(boxes, "   ")),
    )
    note = f"{max(now.pu_free, 0)} of {now.pu_output} PU free"
    yield Table((Column(flexible=True),), tuple((row,) for row in rows), title="Power", note=note)


def _sensing(ship: Ship) -> Iterator[Block]:
    now = as_it_stands(ship)
    finds = [row.finds for row in SENSOR_RATINGS[: now.sensor_rating + 1] if row.finds]
    reach = f"Rating {now.sensor_rating}, range {now.sensors.range}." if now.sensors else "None working."
    note = "as they are now; your dice allow for it" * (now.sensors is not ship.sensors)
    yield Prose((reach + f" They find {'; '.join(finds)}." * bool(finds),), title="Sensors", note=note)


def _crew(ship: Ship) -> Iterator[Block]:
    rows = [(hand.station, _who(hand)) for hand in ship.hands if hand.station != "Captain"]
    yield from [terms(rows, "Your crew")] if rows else []
