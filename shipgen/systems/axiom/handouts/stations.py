"""An index card for each crew station."""

from collections.abc import Iterator

from shipgen.document.blocks import Block, Column, Prose, Table, Tile, Tiles, terms
from shipgen.document.handouts import Cutout
from shipgen.document.text import Blank, Text, TickBoxes, joined, soft, strong
from shipgen.systems.axiom.handouts.arsenal import arsenal
from shipgen.systems.axiom.sheet.power_plan import power_choices
from shipgen.systems.axiom.sheet.stations import dice_for, jump_action, stations_aboard
from shipgen.systems.axiom.sheet.vitals import damage_warning
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.condition import OFFLINE, condition_of
from shipgen.systems.axiom.ship.crew import Hand
from shipgen.systems.axiom.ship.damage import CRIPPLED, DAMAGED, as_it_stands, failures_in_effect
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import ACTIONS, Action
from shipgen.systems.axiom.tables.rulebook import CONSTANTS
from shipgen.systems.axiom.tables.wording import dice, sensor_finds
from shipgen.words.phrases import times, unbroken

# Evading a missile takes no action, but the ship adds its dice to the roll as if it did.
_EVADE_MISSILE = Action(station="Pilot", name="", text="", roll="Speed + Piloting", dice=("piloting",))


def station_cards(ship: Ship) -> list[Cutout]:
    """Returns a card for each of the crew that the build names, and one for each station where it names nobody."""
    cards = []
    for station in stations_aboard(ship):
        hands = ship.crew_at(station) or [Hand(station)]
        cards += [Cutout(station, _name_and_dice(hand), tuple(_blocks(ship, station, hand))) for hand in hands]
    return cards


def _name_and_dice(hand: Hand) -> Text:
    name = strong(times(hand.count, hand.name)) if hand.name else Blank(7)
    return joined([name, f"{hand.dice}D" if hand.dice else ""], "  ")


def _blocks(ship: Ship, station: str, hand: Hand) -> Iterator[Block]:
    """Yields the blocks of one card. `ship` is as it was built, and `current` is as its damage leaves it."""
    current = as_it_stands(ship)
    if warning := damage_warning(ship, for_pilot=station == "Pilot"):
        yield Prose((warning,))
    if station == "Pilot":
        yield _handling_tiles(current)
    yield _actions_table(current, station, hand)
    match station:
        case "Pilot":
            yield _under_fire(ship, current)
        case "Gunner":
            yield _attack_modifiers(current)
            yield arsenal(ship, "Weapons")
        case "Engineer":
            yield _power_table(ship, current)
        case "Science":
            yield _sensors(ship, current)
        case "Captain":
            yield from _crew_list(ship)


def _handling_tiles(current: Ship) -> Tiles:
    tier = current.maneuverability
    return Tiles(
        (
            Tile("Defense", str(tier.defense), tier.name),
            Tile("Piloting", dice(current.piloting_dice)),
            Tile("Turn", str(tier.turn), "Turns to come about"),
        )
    )


def _actions_table(current: Ship, station: str, hand: Hand) -> Table:
    actions: list[Text]
    if station == "Navigator":
        actions = [(strong("Wit + Tech"), "\n", jump_action(current))]
    else:
        actions = [_action_in_full(current, action, hand) for action in ACTIONS if action.station == station]
    return _one_column_table(actions, title="Actions", note="one each Turn")


def _action_in_full(current: Ship, action: Action, hand: Hand) -> Text:
    roll: Text = soft("no roll")
    if action.roll:
        roll = joined([action.roll, strong(dice_for(current, action, hand)), action.target], " ")
    return strong(action.name), "  ", roll, "\n", soft(action.text)


def _under_fire(ship: Ship, current: Ship) -> Table:
    pilots = ship.crew_at("Pilot")
    pilot = pilots[0] if pilots else None
    evade = joined([f"Evade each with {_EVADE_MISSILE.roll}", strong(dice_for(current, _EVADE_MISSILE, pilot))], " ")
    move_threshold = CONSTANTS["emergency_move_threshold"]
    rows = (
        ("Missiles", (evade, ", at its Threshold.")),
        ("Crippled", f"Under {ship.hp_bands[DAMAGED]} HP, you maneuver and evade at Disadvantage."),
        ("Emergency", f"Under {ship.hp_bands[CRIPPLED]} HP, any move takes Piloting Th{move_threshold}."),
    )
    return terms(rows, "Under fire")


def _attack_modifiers(current: Ship) -> Prose:
    bonus = dice(CONSTANTS["lock_dice"])
    modifiers: Text = f"{bonus} at last Turn's target, and {bonus} with a Target Lock."
    if not current.sensor_rating:
        modifiers = (modifiers, strong(" No sensors: only 6s count."))
    return Prose((modifiers,))


def _power_table(ship: Ship, current: Ship) -> Table:
    lines: list[Text] = [(strong(f"{heading}: "), text) for heading, text in power_choices(current)]
    lines.append((soft("Switch off, for PU:  "), joined(_power_switches(ship), "   ")))
    return _one_column_table(lines, title="Power", note=f"{max(current.pu_free, 0)} of {current.pu_output} PU free")


def _power_switches(ship: Ship) -> Iterator[Text]:
    """Yields a tick box for each subsystem and module that draws power. It is ticked if that is already off."""
    failures = failures_in_effect(ship, condition_of(ship))

    def switch(key: str, name: str, pu: int) -> Text:
        return TickBoxes(ticked=failures.get(key) == OFFLINE), unbroken(f" {name} "), strong(pu)

    for slot, part in ship.subsystems.items():
        if part.pu:
            yield switch(slot.key, slot.label.capitalize(), part.pu)
    for bay in lettered_bays(ship):
        if bay.entry and bay.entry.part.pu:
            yield switch(bay.letter, f"{bay.letter} {bay.entry.part.name}", bay.entry.part.pu)


def _sensors(ship: Ship, current: Ship) -> Prose:
    text = f"Rating {current.sensor_rating}, range {current.sensors.range}." if current.sensors else "None working."
    if finds := sensor_finds(current.sensor_rating):
        text += f" They find {'; '.join(finds)}."
    note = "" if current.sensors is ship.sensors else "as they are now; your dice allow for it"
    return Prose((text,), title="Sensors", note=note)


def _crew_list(ship: Ship) -> Iterator[Block]:
    """Yields a table of the rest of the crew, if the build names any."""
    rows = [(hand.station, _name_and_dice(hand)) for hand in ship.hands if hand.station != "Captain"]
    if rows:
        yield terms(rows, "Your crew")


def _one_column_table(lines: list[Text], title: str, note: str) -> Table:
    return Table((Column(flexible=True),), tuple((line,) for line in lines), title=title, note=note)
