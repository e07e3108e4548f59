"""What a fight needs of an Axiom ship, with the numbers that its damage leaves it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from shipgen.document.text import inlines, plain
from shipgen.model.inventory import Headline, Inventory, ListedTrack, ListedWeapon, Reminder, Station, Term, countdown
from shipgen.systems.axiom.sheet.inventory import inventory
from shipgen.systems.axiom.sheet.stations import dice_for
from shipgen.systems.axiom.sheet.vitals import damage_warning, sensor_note
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.damage import as_it_stands
from shipgen.systems.axiom.ship.power import shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import ACTIONS
from shipgen.systems.axiom.tables.wording import dice
from shipgen.words.phrases import number, number_ranges


def fight_inventory(ship: Ship) -> Inventory:
    whole, current = inventory(ship), as_it_stands(ship)
    notes = {"shields": f"regains {current.shield_regen} a Turn", "hull": ""}
    tracks = [replace(track, text=notes[track.kind]) for track in whole.tracks if track.kind in notes]
    return Inventory(
        headlines=_headlines(current),
        weapons=[_with_trait_values(weapon, ship) for weapon in whole.weapons],
        parts=[part for part in whole.parts if part.state != "whole"],
        crew=[_with_dice(station, current) for station in whole.crew],
        tracks=[*tracks, *_ammunition(ship)],
        reminders=list(_warnings(ship)),
    )


def _headlines(current: Ship) -> list[Headline]:
    return [
        Headline("Defense", str(current.maneuverability.defense)),
        Headline("DT", str(current.dt)),
        Headline("AV", str(current.av)),
        Headline("CT", str(current.chassis.ct)),
        Headline("Piloting", dice(current.piloting_dice)),
        Headline("Sensors", str(current.sensor_rating), sensor_note(current)),
        Headline("PU free", number(current.pu_free)),
    ]


def _with_trait_values(weapon: ListedWeapon, ship: Ship) -> ListedWeapon:
    """Returns the weapon with traits such as `Penetrating 4`, which keep their numbers where its text has no room."""
    traits = ship.rulebook.weapons[weapon.name].traits
    names = [trait.name if trait.value is None else f"{trait.name} {trait.value}" for trait in traits]
    return replace(weapon, traits=names)


def _with_dice(station: Station, current: Ship) -> Station:
    """Returns the station with only the actions whose dice the ship changes, each with those dice."""
    hands = current.crew_at(station.name)
    only_hand = hands[0] if len(hands) == 1 else None
    actions = [
        Term(action.name, dice_for(current, action, only_hand))
        for action in ACTIONS
        if action.station == station.name and dice_for(current, action, None)
    ]
    return replace(station, actions=actions)


def _ammunition(ship: Ship) -> Iterator[ListedTrack]:
    """Yields one track for all the mounts that hold as many shots, and have as many left."""
    rounds_left = condition_of(ship).rounds
    mounts = defaultdict(list)
    for shot in shots(ship):
        if shot.weapon.ammo or shot.weapon.once_a_scene:
            rounds = shot.weapon.ammo or 1
            mounts[rounds, rounds_left.get(shot.mount, rounds)].append(shot.mount)
    for (rounds, left), numbers in mounts.items():
        yield from countdown("ammunition", f"Ammunition #{number_ranges(numbers)}", rounds, left=left)


def _warnings(ship: Ship) -> Iterator[Reminder]:
    if warning := damage_warning(ship):
        heading, *effects = inlines(warning)
        yield Reminder(plain(heading).strip(), plain(tuple(effects)), ())
