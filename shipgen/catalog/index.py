"""The pages that list every ship, and the assets that all pages share."""

import json
from collections.abc import Sequence

from shipgen.campaign.campaign import Campaign
from shipgen.catalog.assets import shared_assets
from shipgen.catalog.entry import Entry
from shipgen.catalog.page import page
from shipgen.catalog.system import card_paths, page_path
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import alphabetical

FORMAT_VERSION = 1
# The page that compares ships needs only these keys of each entry.
_COMPARED_KEYS = ("id", "name", "system", "summary", "page", "schematic", "numbers", "lines", "parts")


def index_files(
    entries: Sequence[Entry], system_ids: Sequence[str], campaign: Campaign, formats: Sequence[str], book: str | None
) -> dict[str, bytes]:
    """Returns the index, the comparison and the assets. `system_ids` are the systems that have a page."""
    ships = sorted(entries, key=lambda ship: (alphabetical(ship["name"]), ship["id"]))
    system_titles = {system_id: campaign.system(system_id).title for system_id in system_ids}
    catalog = {
        "version": FORMAT_VERSION,
        "campaign": campaign.name or None,
        "book": book,
        "systems": [_system_json(system_id, title, formats) for system_id, title in system_titles.items()],
        "ships": ships,
    }
    fleet = {"ships.js": _ships_script(ships, system_titles)}
    assets = {**shared_assets(campaign.look), **fleet}
    return {
        **page("index.html", "index", campaign, ships=ships, games=system_titles, book=book, **_controls(ships)),
        **page("compare.html", "compare", campaign, fleet),
        "catalog.json": json.dumps(catalog).encode() + b"\n",
        **{f"assets/{name}": content for name, content in assets.items()},
        # Without this file, GitHub Pages would leave out a ship whose file starts with an underscore.
        ".nojekyll": b"",
    }


def _system_json(system_id: str, title: str, formats: Sequence[str]) -> dict[str, object]:
    return {"id": system_id, "title": title, "page": page_path(system_id), "cards": card_paths(system_id, formats)}


def _ships_script(ships: Sequence[Entry], system_titles: dict[str, str]) -> bytes:
    """Returns the data for comparing ships. It is a script, because a page opened from a disk may not fetch."""
    compared = [{key: dict(ship)[key] for key in _COMPARED_KEYS} for ship in ships]
    data = json.dumps({"games": system_titles, "ships": compared})
    return f"const CATALOG = {data};\n".encode()


def _controls(ships: Sequence[Entry]) -> dict[str, object]:
    """Returns the choices of the index's filters, and the stats that it can sort by."""
    # Each inner dict is an ordered set of system ids.
    systems_by_chassis: dict[str, dict[str, None]] = {}
    systems_by_stat: dict[str, dict[str, None]] = {}
    top_cost_by_tier: dict[str, int] = {}
    for ship in sorted(ships, key=lambda ship: SYSTEM_IDS.index(ship["system"])):
        system_id = ship["system"]
        if chassis := ship["chassis"]:
            systems_by_chassis.setdefault(chassis, {})[system_id] = None
        if tier := ship["tier"]:
            # A system with tiers gives a ship's cost as its first number.
            cost = next(iter(ship["numbers"].values()))
            top_cost_by_tier[tier] = max(cost, top_cost_by_tier.get(tier, cost))
        for label in ship["numbers"]:
            systems_by_stat.setdefault(label, {})[system_id] = None
    return {
        "chassis": dict(sorted(systems_by_chassis.items())),
        "tiers": sorted(top_cost_by_tier, key=lambda tier: top_cost_by_tier[tier]),
        "stats": systems_by_stat,
        "any_ftl": any(ship["ftl"] is not None for ship in ships),
    }
