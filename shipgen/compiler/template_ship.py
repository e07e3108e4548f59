"""Makes the `ship` that a campaign's own sheet is given. docs/look.md describes it, and its keys are public."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from shipgen.compiler.build import Compiled
from shipgen.document.blocks import OwnSheet
from shipgen.document.text import Text, plain
from shipgen.words.phrases import visible


def own_sheet(compiled: Compiled, template: str, particulars: Text) -> OwnSheet:
    """Returns what the template needs. Each key of the build is picked by name, so `gm_notes` never comes along."""
    system, build, verdict = compiled.system, compiled.build, compiled.verdict
    assert system
    assert verdict.stats
    ship = {
        "name": verdict.title,
        "system": system.id,
        "game": system.title,
        "campaign": compiled.campaign.name,
        "summary": verdict.stats.summary,
        "particulars": plain(particulars),
        **{key: build.get(key, "") for key in ("faction", "author", "description", "notes")},
        "tags": build.get("tags", ()),
        "legal": verdict.legal,
        "errors": [{"name": error.rule, "text": error.message} for error in verdict.errors],
        "waivers": [{"name": found.rule, "text": found.waiver} for found in verdict.diagnostics if found.waiver],
        "stats": verdict.stats.values,
        **asdict(system.inventory(compiled.ship)),
    }
    picture = compiled.picture.data_url if compiled.picture else ""
    return OwnSheet(template, {**_plain_data(ship), "picture": picture}, system.profile(compiled.ship).figure)


def weapons_and_parts(compiled: Compiled) -> dict[str, list[dict[str, Any]] | None]:
    """Returns those two keys of a template's `ship`. Each is None if the ship could not be read."""
    if compiled.system is None or compiled.ship is None:
        return {"weapons": None, "parts": None}
    inventory = compiled.system.inventory(compiled.ship)
    return {
        "weapons": [_plain_data(asdict(weapon)) for weapon in inventory.weapons],
        "parts": [_plain_data(asdict(part)) for part in inventory.parts],
    }


def _plain_data(value: object) -> Any:
    """Returns a copy made of dicts, lists and printable text, from which no object of shipgen's can be reached."""
    if isinstance(value, str):
        return visible(value)
    if isinstance(value, Mapping):
        return {key: _plain_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain_data(item) for item in value]
    return value
