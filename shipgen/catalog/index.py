"""The pages that list every ship."""

import json
from collections.abc import Sequence

from shipgen.campaign.campaign import Campaign
from shipgen.catalog.assets import Digests, digests_of, shared_assets, versioned
from shipgen.catalog.controls import controls
from shipgen.catalog.entry import Entry, link
from shipgen.catalog.page import page
from shipgen.catalog.system import card_paths, page_path
from shipgen.words.names import alphabetical

FORMAT_VERSION = 1
# The page that compares ships needs only these keys of each entry.
_COMPARED_KEYS = ("id", "name", "system", "summary", "page", "numbers", "lines", "parts")


def index_files(
    entries: Sequence[Entry],
    system_ids: Sequence[str],
    campaign: Campaign,
    formats: Sequence[str],
    book: str | None,
    linked: Digests,
    has_builder: bool = False,
) -> dict[str, bytes]:
    """Returns the index, the comparison and the assets.

    `system_ids` are the systems that have a page. `linked` has the ships' pictures, scripts and sheets, and the book.
    """
    ships = sorted(entries, key=lambda ship: (alphabetical(ship["name"]), ship["id"]))
    system_titles = {system_id: campaign.system(system_id).title for system_id in system_ids}
    catalog = {
        "version": FORMAT_VERSION,
        "campaign": campaign.name or None,
        "book": book,
        "systems": [_system_json(system_id, title, formats) for system_id, title in system_titles.items()],
        "ships": ships,
    }
    fleet = {"assets/ships.js": _ships_script(ships, system_titles, linked)}
    values = {"ships": ships, "games": system_titles, "book": book, "has_builder": has_builder}
    choices = controls(ships, campaign)
    return {
        **page("index.html", "index", campaign, linked, **values, **choices),
        **page("compare.html", "compare", campaign, digests_of(fleet)),
        "catalog.json": json.dumps(catalog).encode() + b"\n",
        **fleet,
        **shared_assets(campaign.look),
        # Without this file, GitHub Pages would leave out a ship whose file starts with an underscore.
        ".nojekyll": b"",
    }


def _system_json(system_id: str, title: str, formats: Sequence[str]) -> dict[str, object]:
    return {"id": system_id, "title": title, "page": page_path(system_id), "cards": card_paths(system_id, formats)}


def _ships_script(ships: Sequence[Entry], system_titles: dict[str, str], linked: Digests) -> bytes:
    """Returns the data for comparing ships. It is a script, because a page opened from a disk may not fetch."""
    compared = [
        {
            **{key: dict(ship)[key] for key in _COMPARED_KEYS},
            "schematic": versioned(ship["schematic"], linked),
            "script": versioned(link(f"ships/{ship['id']}.js"), linked),
        }
        for ship in ships
    ]
    data = json.dumps({"games": system_titles, "ships": compared})
    return f"const CATALOG = {data};\n".encode()
