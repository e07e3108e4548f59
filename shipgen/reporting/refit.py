"""A refit as terminal text, Markdown and JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from click import style

from shipgen.model.refit import Altered, Refit, RefitPart
from shipgen.model.verdict import Verdict
from shipgen.reporting.json_report import campaign_json, diagnostic_json, ship_json
from shipgen.reporting.markdown import escaped
from shipgen.reporting.stats import standing
from shipgen.words.phrases import one_line, shortened, signed, times

_SAME = "No change to the ship."
_LONGEST_VALUE = 200


def refit_text(refit: Refit) -> str:
    lines = [style(one_line(refit.new.title), bold=True), one_line(standing(refit.new))]
    for title, items in _sections(refit):
        lines += ["", style(title, bold=True), *(f"  {one_line(item)}" for item in items)]
    return "\n".join([*lines, *_caveat(refit)])


def refit_markdown(refit: Refit) -> str:
    return f"### {escaped(refit.new.title)}\n{escaped(standing(refit.new))}\n\n{changes_markdown(refit)}"


def changes_markdown(refit: Refit) -> str:
    blocks = (f"**{title}**\n" + "\n".join(f"- {escaped(item)}" for item in items) for title, items in _sections(refit))
    return "\n\n".join([*blocks, *filter(None, _caveat(refit))])


def refit_json(refit: Refit, campaign: Verdict | None) -> str:
    cost = refit.cost
    report = {
        "old": ship_json(refit.old),
        "new": ship_json(refit.new),
        "changed": refit.changed,
        "removed": [asdict(part) for part in refit.removed],
        "added": [asdict(part) for part in refit.added],
        "altered": [asdict(change) for change in refit.altered],
        "flags": [asdict(change) for change in refit.flags],
        "cost": cost and {**asdict(cost), "difference": cost.new - cost.old},
        "stats": {key: {"old": old, "new": new} for key, (old, new) in refit.values.items()},
        "broken": [diagnostic_json(fault) for fault in refit.broken],
        "mended": [diagnostic_json(fault) for fault in refit.mended],
    }
    return json.dumps(report | campaign_json(campaign), indent=2)


def alteration(change: Altered) -> str:
    old, new = (shortened(value or "none", _LONGEST_VALUE) for value in (change.old, change.new))
    return f"{change.what}: {old} → {new}"


def _sections(refit: Refit) -> Iterator[tuple[str, list[str]]]:
    cost = refit.cost
    unit = cost.unit if cost else ""
    flagged = {flag.what for flag in refit.flags}
    priced = cost and (refit.removed or refit.added or cost.old != cost.new)
    sections = {
        "For the GM to allow": [alteration(flag) for flag in refit.flags],
        "Out": [_part(part, unit) for part in refit.removed],
        "In": [_part(part, unit) for part in refit.added],
        "Changed": [alteration(change) for change in refit.altered if change.what not in flagged],
        "Cost": [f"{cost.old} → {cost.new} {unit} ({signed(cost.new - cost.old)} {unit})"] if cost and priced else [],
        "Stats": [alteration(change) for change in refit.stats if change.what != unit],
        "Newly broken": [
            *dict.fromkeys(f"{one.rule} ({one.severity}): {one.message}".rstrip(": ") for one in refit.broken)
        ],
        "Mended": list(dict.fromkeys(one.rule for one in refit.mended)),
    }
    return ((title, items) for title, items in sections.items() if items)


def _part(part: RefitPart, unit: str) -> str:
    remarks = (part.details, "homebrew" * part.homebrew, f"{part.cost} {unit}" * (part.cost is not None))
    said = shortened(", ".join(filter(None, remarks)), _LONGEST_VALUE) or part.key.replace("_", " ")
    return f"{times(part.count, part.name)} ({said})" + f": {shortened(part.does, _LONGEST_VALUE)}" * bool(part.does)


def _caveat(refit: Refit) -> list[str]:
    if unread := [side for side, verdict in (("old", refit.old), ("new", refit.new)) if not verdict.stats]:
        return ["", f"The parts are not compared, because the {' and the '.join(unread)} build cannot be read in full."]
    return [] if refit.changed else ["", _SAME]
