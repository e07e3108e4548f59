"""What the index offers to filter and sort by."""

import math
from collections.abc import Mapping, Sequence

from shipgen.campaign.campaign import Campaign
from shipgen.catalog.entry import Entry
from shipgen.systems import SYSTEM_IDS


def controls(ships: Sequence[Entry], campaign: Campaign) -> dict[str, object]:
    """Returns the choices of the index's controls, as variables for its template."""
    # Each inner dict is an ordered set of system ids.
    systems_by_chassis: dict[str, dict[str, None]] = {}
    systems_by_stat: dict[str, dict[str, None]] = {}
    for ship in sorted(ships, key=lambda ship: SYSTEM_IDS.index(ship["system"])):
        if chassis := ship["chassis"]:
            systems_by_chassis.setdefault(chassis, {})[ship["system"]] = None
        for label in ship["numbers"]:
            systems_by_stat.setdefault(label, {})[ship["system"]] = None
    present = {ship["system"] for ship in ships}
    systems = [campaign.system(system_id) for system_id in SYSTEM_IDS if system_id in present]
    ceilings = {name: ceiling for system in systems for name, ceiling in system.tier_ceilings().items()}
    return {
        "games_with_ships": [system.id for system in systems],
        "chassis": dict(sorted(systems_by_chassis.items())),
        "unit": " or ".join(system.currency.unit for system in systems if system.currency),
        "ceilings": _lowest_first(ceilings),
        "tiers": list(_lowest_first({ship["tier"]: ship["tier_ceiling"] for ship in ships if ship["tier"]})),
        "stats": systems_by_stat,
        "any_ftl": any(ship["ftl"] is not None for ship in ships),
    }


def _lowest_first(ceilings: Mapping[str, int | None]) -> dict[str, int | None]:
    def height(name: str) -> float:
        ceiling = ceilings[name]
        return math.inf if ceiling is None else ceiling

    return {name: ceilings[name] for name in sorted(ceilings, key=height)}
