"""A ship's entry in the catalog."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any, TypedDict
from urllib.parse import quote

from shipgen.compiler.build import Compiled
from shipgen.model.profile import Profile
from shipgen.words.phrases import marked_if_homebrew


class Entry(TypedDict):
    """One of the `ships` of catalog.json. Its keys are public: add to them, and never change one."""

    id: str
    name: str
    system: str
    legal: bool
    summary: str
    description: str | None
    author: str | None
    faction: str | None
    tags: list[str]
    chassis: str | None
    tier: str | None
    ftl: bool | None
    parts: dict[str, int]
    numbers: dict[str, int]
    stats: dict[str, Any]
    lines: list[list[str]]
    page: str
    schematic: str
    sheets: dict[str, str]


def link(path: str) -> str:
    """Returns a path as a relative URL."""
    return quote(os.fsencode(path))


def entry_of(compiled: Compiled, profile: Profile, stem: str, formats: Sequence[str]) -> Entry:
    verdict, build = compiled.verdict, compiled.build
    assert verdict.stats
    assert verdict.system
    assert compiled.system
    parts: Counter[str] = Counter()
    for name, count in profile.parts:
        parts[name] += count
    summary = verdict.stats.summary
    # Hidden homebrew that the profile leaves out is counted, but never named.
    for name, definition in compiled.system.definitions(compiled.ship).items():
        if definition.hidden and name not in parts and name != profile.chassis:
            parts["Undisclosed"] += 1
            summary = summary.replace(marked_if_homebrew(name, homebrew=True), "Undisclosed hull")
    return {
        "id": stem,
        "name": verdict.title,
        "system": verdict.system,
        "legal": verdict.legal,
        "summary": summary,
        "description": build.get("description"),
        "author": build.get("author"),
        "faction": build.get("faction"),
        "tags": list(build.get("tags", ())),
        "chassis": profile.chassis,
        "tier": profile.tier,
        "ftl": profile.ftl,
        "parts": dict(parts),
        "numbers": dict(profile.numbers),
        "stats": dict(verdict.stats.values),
        "lines": [[line.label, line.value] for line in verdict.stats.lines],
        "page": link(f"ships/{stem}.html"),
        "schematic": link(f"ships/{stem}.svg"),
        "sheets": {suffix: link(f"sheets/{stem}.{suffix}") for suffix in formats},
    }
