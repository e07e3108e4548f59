"""A campaign's waivers, and warnings of waivers and path patterns that did nothing."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from shipgen.loading.places import covers, tidy_place
from shipgen.loading.rules import UNUSED_PATH, UNUSED_WAIVER
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.verdict import Verdict
from shipgen.words.names import likeness, nearest
from shipgen.words.phrases import quoted

# A path that is at least this like a build's place is taken for a slip of the keys.
_LIKENESS_OF_A_SLIP = 0.9


@dataclass(frozen=True)
class Waiver:
    """Leave for the build at one place to break one rule."""

    place: str
    rule: str
    reason: str
    span: Span


def unused_waiver(
    waiver: Waiver, ships_by_place: Mapping[str, Verdict], folder: Path, rule_is_off: bool
) -> Diagnostic | None:
    """Returns a warning if the waiver's build does not exist, or does not break the rule."""
    ship = ships_by_place.get(waiver.place)
    if ship is None:
        if os.path.lexists(folder / waiver.place) or _is_kept_private(waiver.place, folder):
            return None
        message = f"this waiver excuses nothing: there is no build at {quoted(waiver.place)}"
        advice = "give the build's path from this file, or take it out."
        if ships_by_place:
            advice += f" The nearest is {nearest(waiver.place, ships_by_place)}"
        return UNUSED_WAIVER.report(message, waiver.span, advice)
    # A build that cannot be read in full may yet need its waiver.
    if not ship.stats or any(diagnostic.rule == waiver.rule for diagnostic in ship.diagnostics):
        return None
    why = "is off" if rule_is_off else f"is not broken by {waiver.place}"
    return UNUSED_WAIVER.report(f"this waiver excuses nothing: {waiver.rule} {why}", waiver.span, "take it out")


def unused_pattern(typed: str, span: Span, places: Collection[str], folder: Path) -> Diagnostic | None:
    """Returns a warning if a path pattern covers no build, and looks like a slip for one that would."""
    pattern = tidy_place(typed)
    before_wildcard, _, _ = pattern.partition("*")
    if any(covers(pattern, place) for place in places) or os.path.lexists(folder / before_wildcard):
        return None
    if meant := _pattern_meant(pattern, places):
        return UNUSED_PATH.report(f"{quoted(typed)} covers no build", span, f"did you mean {meant}?")
    return None


def _pattern_meant(pattern: str, places: Collection[str]) -> str | None:
    under_builds = f"builds/{pattern}"
    for place in places:
        if place == under_builds or covers(under_builds, place):
            return under_builds
        if likeness(pattern, place) >= _LIKENESS_OF_A_SLIP:
            return place
    return None


def _is_kept_private(place: str, folder: Path) -> bool:
    """Says whether a place is in an absent folder that git ignores, as gm/ is in a player's clone."""
    top_folder, _, _ = place.partition("/")
    try:
        lines = (folder / ".gitignore").read_text(encoding="utf-8").splitlines()
        ignored = {line.strip(" /") for line in lines}
        return top_folder in ignored and not (folder / top_folder).exists()
    except (OSError, ValueError):
        return False
