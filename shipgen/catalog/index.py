"""The pages that list every ship, and what all pages share."""

import json
from collections.abc import Sequence

from shipgen.campaign.campaign import Campaign
from shipgen.catalog.entry import Entry
from shipgen.catalog.page import page
from shipgen.document.look import Look
from shipgen.layout.metrics import FACES
from shipgen.markup.inline import variables
from shipgen.markup.palette import dark_palette, palette
from shipgen.markup.templates import render_template
from shipgen.resources import FONTS
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import alphabetical

FORMAT_VERSION = 1
_COMPARED = ("id", "name", "system", "summary", "page", "schematic", "numbers", "lines", "parts")


def index_files(
    entries: Sequence[Entry], campaign: Campaign, formats: Sequence[str], book: str | None
) -> dict[str, bytes]:
    ships = sorted(entries, key=lambda ship: (alphabetical(ship["name"]), ship["id"]))
    present = {ship["system"] for ship in ships}
    games = {system_id: campaign.system(system_id).title for system_id in SYSTEM_IDS if system_id in present}
    catalog = {
        "version": FORMAT_VERSION,
        "campaign": campaign.name or None,
        "book": book,
        "systems": [
            {
                "id": one,
                "title": title,
                "page": f"systems/{one}.html",
                "cards": {f: f"cards/{one}.{f}" for f in formats},
            }
            for one, title in games.items()
        ],
        "ships": ships,
    }
    compared = {"games": games, "ships": [{key: dict(ship)[key] for key in _COMPARED} for ship in ships]}
    return {
        **page("index.html", "index", campaign, ships=ships, games=games, book=book, **_controls(ships, games)),
        **page("compare.html", "compare", campaign),
        "catalog.json": json.dumps(catalog).encode() + b"\n",
        # A script, because a page opened from a disk may not fetch.
        "assets/ships.js": f"const CATALOG = {json.dumps(compared)};\n".encode(),
        **_assets(campaign.look),
    }


def _controls(ships: Sequence[Entry], games: dict[str, str]) -> dict[str, object]:
    """The choices of each filter, with the games that have each, and every stat that is shown."""
    chassis: dict[str, dict[str, None]] = {}
    tiers: dict[str, int] = {}
    stats: dict[str, dict[str, None]] = {}
    for ship in sorted(ships, key=lambda ship: list(games).index(ship["system"])):
        if ship["chassis"]:
            chassis.setdefault(ship["chassis"], {})[ship["system"]] = None
        if ship["tier"]:
            # A game leads with its cost, so the cheapest tier comes first.
            cost = next(iter(ship["numbers"].values()))
            tiers[ship["tier"]] = max(cost, tiers.get(ship["tier"], cost))
        for label in ship["numbers"]:
            stats.setdefault(label, {})[ship["system"]] = None
    return {
        "chassis": dict(sorted(chassis.items())),
        "tiers": sorted(tiers, key=tiers.__getitem__),
        "stats": stats,
        "any_ftl": any(ship["ftl"] is not None for ship in ships),
    }


def site_css(look: Look) -> str:
    colours = {"light": variables(palette(look.accent)), "dark": variables(dark_palette(look.accent))}
    return "\n".join(render_template(f"site/{name}.css", look, fonts=FACES, **colours) for name in ("site", "extra"))


def _assets(look: Look) -> dict[str, bytes]:
    return {
        "assets/site.css": site_css(look).encode(),
        **{f"assets/{name}.js": render_template(f"site/{name}.js", look).encode() for name in ("index", "compare")},
        **{f"assets/fonts/{file.name}": file.read_bytes() for file in sorted(FONTS.iterdir())},
        # GitHub Pages would otherwise leave out a ship whose file starts with an underscore.
        ".nojekyll": b"",
    }
