"""Rewrites a campaign's `axiom` section so that it names no hidden row, and still judges ships as it did."""

from collections.abc import Mapping
from typing import Any

from shipgen.loading.homebrew import TableRow
from shipgen.systems.axiom.tables.campaign import Caps
from shipgen.systems.axiom.tables.parts import Tier, Trait
from shipgen.systems.axiom.tables.rulebook import NOUNS, Rulebook

_STAND_IN = "Undisclosed"
_HARMLESS_STAND_IN = {"name": _STAND_IN, "text": "It does no damage. The GM knows what it does.", "harmless": True}


def without_secrets(section: Mapping[str, Any], rulebook: Rulebook, caps: Caps) -> dict[str, Any]:
    """Returns a section, whose hidden rows are gone already, without its mentions of them."""
    public = rulebook.for_players
    parts = {table: list(rows) for table, rows in section["parts"].items()}
    parts["weapons"] = [_public_weapon(row, rulebook) for row in parts.get("weapons", ())]
    if any({"name": _STAND_IN} in row.get("traits", ()) for row in parts["weapons"]):
        parts.setdefault("traits", []).append(_HARMLESS_STAND_IN)

    everyone = _public_cap(caps.everyone, public)
    by_pattern = {pattern: _public_cap(cap, public) for pattern, cap in caps.by_pattern.items()}
    if _STAND_IN in (everyone, *by_pattern.values()):
        # It is hidden so that it is offered to nobody: the real campaign has no such tier.
        parts.setdefault("tiers", []).append({"name": _STAND_IN, "hidden": True})
    banned = sorted(name for name in rulebook.banned if any(name in public.table(table) for table in NOUNS))
    return {**section, "parts": parts, "banned": banned, "max_budget": everyone, "budgets": by_pattern}


def _public_cap(cap: Tier | None, public: Rulebook) -> str | int | None:
    """Returns a cap as a campaign file gives it. A hidden tier is given as its ceiling."""
    if cap is None:
        return None
    if cap.name and not cap.hidden:
        return cap.name
    if cap.bp is not None:
        return cap.bp
    return next((tier.name for tier in public.tiers.values() if tier.bp is None), _STAND_IN)


def _public_weapon(row: TableRow, rulebook: Rulebook) -> TableRow:
    if "traits" not in row:
        return row
    name = rulebook.vocabularies["weapons"].match(row["name"])
    assert name
    shown = rulebook.for_players.weapons[name]
    traits = [_trait_row(trait) for trait in shown.traits]
    # Whether a weapon does damage decides its mount and the ship's stats.
    if shown.harm and not rulebook.weapons[name].harm:
        traits.append({"name": _STAND_IN})
    return {**row, "traits": traits}


def _trait_row(trait: Trait) -> TableRow:
    if "{value}" in f"{trait.text}{trait.brief}":
        return {"name": trait.name, "value": trait.value}
    return {"name": trait.name}
