"""Ships of our own in Foundry VTT's form, and what shipgen makes of them."""

from shipgen.model.exchange import ImportedShip
from shipgen.systems.sta import SYSTEM
from tests.support import compiled

SYSTEMS = {"communications": 8, "computers": 7, "engines": 9, "sensors": 10, "structure": 11, "weapons": 6}
DEPARTMENTS = {"command": 1, "conn": 3, "engineering": 4, "security": 2, "science": 5, "medicine": 0}


def item(kind, name, **fields):
    return {"name": name, "type": kind, "system": {"description": "", **fields}}


def actor(*items, kind="starship", flags=None, **fields):
    return {
        "name": "Marsh Harrier",
        "type": kind,
        "system": {
            "scale": 4,
            "resistance": 4,
            "systems": {key: {"value": value, "breaches": 0} for key, value in SYSTEMS.items()},
            "departments": {key: {"value": value} for key, value in DEPARTMENTS.items()},
            **fields,
        },
        "items": list(items),
        "flags": flags or {},
    }


def from_creator(*items, **fields):
    return actor(
        *items,
        flags={"exportSource": {"world": "sta-bcholmes-org", "system": "sta"}},
        systems={key: {"value": str(value)} for key, value in SYSTEMS.items()},
        departments={key: {"value": str(value)} for key, value in DEPARTMENTS.items()},
        **fields,
    )


def imported(data):
    (ship,) = SYSTEM.ships_in(data)
    assert isinstance(ship, ImportedShip), ship
    return ship


def built(ship):
    result = compiled({"system": "sta", **ship.build})
    assert not result.verdict.errors
    return result


def totals(ship):
    """Shields, Resistance, Power and Crew Support."""
    values = built(ship).verdict.stats.values
    return [values[stat] for stat in ("shields", "resistance", "power", "crew_support")]


def dice(ship):
    return built(ship).verdict.stats.values["weapon_dice"]
