"""A ship as plain data, for a campaign's own sheet."""

from dataclasses import replace

from shipgen.model.inventory import (
    Inventory,
    ListedPart,
    ListedTrack,
    ListedWeapon,
    Stretch,
    countdown,
    headlines_of,
    reminder_of,
)
from shipgen.systems.glog_astra.reference import effect, the_round
from shipgen.systems.glog_astra.rulebook import CONSTANTS, dogfight
from shipgen.systems.glog_astra.sheet import actions_table, combat_numbers
from shipgen.systems.glog_astra.ship import Fitting, Ship


def inventory(ship: Ship) -> Inventory:
    return Inventory(
        headlines=headlines_of(combat_numbers(ship)),
        weapons=[_weapon(fitting) for fitting in ship.fittings if fitting.module.damage],
        parts=[_module(fitting) for fitting in ship.fittings],
        tracks=[
            _hull(ship),
            *countdown("fuel", "Fuel", CONSTANTS["jumps"], "jumps"),
            *countdown("ammunition", "Missiles", ship.total("missiles")),
            *countdown("fighters", "Fighters", ship.total("fighters")),
        ],
        reminders=[reminder_of(the_round()), reminder_of(actions_table(ship))],
    )


def fight_inventory(ship: Ship) -> Inventory:
    """Returns the inventory with only a weapon's own words as its text, since its numbers are given apart."""
    guns = [replace(_weapon(fitting), text=fitting.module.text) for fitting in ship.fittings if fitting.module.damage]
    return replace(inventory(ship), weapons=guns, reminders=())


def _weapon(fitting: Fitting) -> ListedWeapon:
    module = fitting.module
    return ListedWeapon(
        name=module.name,
        label=fitting.label,
        count=fitting.count,
        damage=f"d{module.damage}",
        text=effect(module),
        numbers={"sides": module.damage, "ammo": module.missiles},
    )


def _module(fitting: Fitting) -> ListedPart:
    module = fitting.module
    return ListedPart(
        kind="module",
        name=module.name,
        label=fitting.label,
        count=fitting.count,
        text=effect(module),
        numbers={"slots": module.slots, "hp": CONSTANTS["module_hp"]},
    )


def _hull(ship: Ship) -> ListedTrack:
    disabled, destroyed = dogfight("states").items()
    end = CONSTANTS["destroyed_at"]
    flying = [Stretch(ship.hp, 1, "Flying")] if ship.hp > 0 else []
    bands = [*flying, Stretch(0, end + 1, *disabled), Stretch(end, end, *destroyed)]
    return ListedTrack(kind="hull", name="Hull", bands=bands)
