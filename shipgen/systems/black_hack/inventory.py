"""A ship as plain data, for a campaign's own sheet."""

from shipgen.model.inventory import Inventory, ListedPart, Station, headlines_of, reminder_of
from shipgen.systems.black_hack.reference import criticals
from shipgen.systems.black_hack.sheet import combat_numbers, the_turn
from shipgen.systems.black_hack.ship import Ship
from shipgen.systems.black_hack.usage import ladder


def inventory(ship: Ship) -> Inventory:
    dice = {"Shield die": ship.shield_die, "Ship die": ship.ship_die}
    seats = {
        "Pilot": 1,
        "Operator": 1 if ship.has_operator else 0,
        "Gunner": ship.gunner_seats,
        "Passenger": ship.passengers,
    }
    return Inventory(
        headlines=headlines_of(combat_numbers(ship)),
        parts=[_usage_die(name, sides) for name, sides in dice.items() if sides],
        crew=[Station(name=name, seats=count) for name, count in seats.items() if count > 0],
        reminders=[reminder_of(the_turn(ship)), reminder_of(criticals())],
    )


def _usage_die(name: str, sides: int) -> ListedPart:
    steps = ", ".join(f"d{step}" for step in ladder(sides))
    return ListedPart(kind="die", name=name, text=steps, numbers={"sides": sides})
