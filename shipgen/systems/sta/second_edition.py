"""Recognises the totals of a second-edition stat block, whose ratings look like those of the first."""

from math import ceil

from shipgen.loading.tables import read_data
from shipgen.systems.sta.rulebook import PACKAGE
from shipgen.systems.sta.ship import Ship


def has_second_edition_totals(ship: Ship) -> bool:
    """Returns whether the Shields that a build states, or failing that its Resistance, are the second edition's."""
    if "shields" in ship.build:
        return bool(ship.build["shields"] == _shields(ship) != ship.derived("shields").total)
    # A higher Resistance is more probably a talent's.
    return bool(ship.build.get("resistance") == _resistance(ship) < ship.derived("resistance").total)


def _shields(ship: Ship) -> int:
    return ship.systems["structure"] + ship.departments["security"] + ship.scale + _from_talents(ship, "shields")


def _resistance(ship: Ship) -> int:
    table = read_data(PACKAGE, "second_edition")
    reached = [step for step in table["structure_steps"] if ship.systems["structure"] >= step]
    from_scale: int = ceil(ship.scale / table["scale_divisor"])
    return from_scale + len(reached) + _from_talents(ship, "resistance")


def _from_talents(ship: Ship, stat: str) -> int:
    return sum(talent.bonuses.get(stat, 0) for talent in ship.talents)
