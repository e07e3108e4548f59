"""Files of our own, in other tools' formats."""

import json

from tests.systems.sta.actors import actor

SECRET = "The cook is zqx."


def ship(name="Marsh Harrier", *items, **fields):
    return {**actor(*items, **fields), "name": name, "img": "worlds/fen/harrier.webp"}


def secretive_ship(name="Marsh Harrier"):
    return ship(name, notes=f'<p>A patrol ship.</p><section class="secret"><p>{SECRET}</p></section>')


def second_edition_ship(name="Tomorrow"):
    return ship(name, flags={"core": {"sheetClass": "sta.STAStarshipSheet2e"}})


def as_json(*ships):
    return json.dumps(ships[0] if len(ships) == 1 else ships, indent=1)


STAT_BLOCK = """\
REED WARBLER
SYSTEMS
COMMS 08 ENGINES 09 STRUCTURE 11
COMPUTERS 07 SENSORS 10 WEAPONS 06
DEPARTMENTS
COMMAND 01 SECURITY 02 SCIENCE 05
CONN 03 ENGINEERING 04 MEDICINE 00
POWER: 9 SCALE: 4
SHIELDS: 13 RESISTANCE: 4
"""
