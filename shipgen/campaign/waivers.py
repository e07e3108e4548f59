"""Lines of a campaign that name a build, and whether they did anything for the ships judged."""

import contextlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from shipgen.loading.places import covers, tidy_place
from shipgen.loading.rules import UNUSED_PATH, UNUSED_WAIVER
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.verdict import Verdict
from shipgen.words.names import likeness, nearest
from shipgen.words.phrases import quoted

_A_SLIP = 0.9


@dataclass(frozen=True)
class Waiver:
    place: str
    rule: str
    reason: str
    span: Span


def idle_waiver(waiver: Waiver, judged: Mapping[str, Verdict], folder: Path, rule_is_off: bool) -> Diagnostic | None:
    ship = judged.get(waiver.place)
    if ship is None and not os.path.lexists(folder / waiver.place) and not _kept_private(waiver.place, folder):
        message = f"this waiver excuses nothing: there is no build at {quoted(waiver.place)}"
        guess = f" The nearest is {nearest(waiver.place, judged)}" if judged else ""
        return UNUSED_WAIVER.report(
            message, waiver.span, f"give the build's path from this file, or take it out.{guess}"
        )
    # A build that cannot be read in full may yet need its waiver.
    if ship and ship.stats and not any(fault.rule == waiver.rule for fault in ship.diagnostics):
        why = "is off" if rule_is_off else f"is not broken by {waiver.place}"
        return UNUSED_WAIVER.report(f"this waiver excuses nothing: {waiver.rule} {why}", waiver.span, "take it out")
    return None


def idle_pattern(pattern: str, span: Span, judged: Mapping[str, Verdict], folder: Path) -> Diagnostic | None:
    tidy = tidy_place(pattern)
    if any(covers(tidy, place) for place in judged) or os.path.lexists(folder / tidy.partition("*")[0]):
        return None
    guesses = (f"builds/{tidy}" if covers(f"builds/{tidy}", place) else place for place in judged)
    meant = next((one for one in guesses if one == f"builds/{tidy}" or likeness(tidy, one) >= _A_SLIP), None)
    return UNUSED_PATH.report(f"{quoted(pattern)} covers no build", span, f"did you mean {meant}?") if meant else None


def _kept_private(place: str, folder: Path) -> bool:
    """A player's clone has no gm/ folder, because git ignores it."""
    top = place.partition("/")[0]
    with contextlib.suppress(OSError, ValueError):
        ignored = (folder / ".gitignore").read_text(encoding="utf-8").splitlines()
        return not (folder / top).exists() and top in (line.strip(" /") for line in ignored)
    return False
