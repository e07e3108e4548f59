"""Finds what a ship gains from its place: the waivers and the cap that the campaign gives to that path."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from shipgen.compiler.build import Compiled
from shipgen.model.refit import Refit
from shipgen.reviewing.branch import Branch
from shipgen.reviewing.snapshot import Snapshot, builds_folder_of
from shipgen.words.phrases import listed

_NAME_THAT_NO_PATTERN_MEANS = "-.yaml"


def flags_on_arrival(branch: Branch, path: str, ship: Compiled) -> Iterator[str]:
    """Yields a flag for each waiver or cap that a ship finds at a path that is new to it."""
    if rules := _waived_rules(branch.after, path):
        yield f"its path has a waiver of {rules}"
    for label, value in _own_allowances(branch.after, path, ship).items():
        yield f"its path has its own {label}: {value}"


def flags_of_a_hidden_move(branch: Branch, path: str, ship: Compiled) -> Iterator[str]:
    """Yields a flag if a new ship may be a removed one, rewritten at a place with other allowances."""
    here = _allowances_at(branch.after, path, ship)
    for change in branch.changes:
        is_removed_ship = change.new is None and change.old in branch.before.builds
        if is_removed_ship and change.old and _allowances_at(branch.before, change.old, ship) != here:
            yield f"the branch also removes {change.old}, whose path has another cap"
            return


def flags_on_change(branch: Branch, path: str, old: Compiled, new: Compiled, refit: Refit) -> Iterator[str]:
    """Yields a flag if a changed file keeps a waiver or a cap that was given to another ship, or for another fault."""
    has_new_hull = any(part.key == "chassis" for part in refit.added)
    is_another_ship = has_new_hull or (old.verdict.name, old.verdict.system) != (new.verdict.name, new.verdict.system)
    if rules := _waived_rules(branch.after, path):
        if is_another_ship:
            yield f"its name or hull has changed, and it keeps the waiver of {rules} that {old.verdict.title} had"
        elif _waived_messages(new) - _waived_messages(old):
            yield f"its waiver of {rules} excuses something new"
        elif refit.added and _waived_messages(new):
            yield f"it has new parts under its waiver of {rules}"
    if is_another_ship:
        for label, value in _own_allowances(branch.after, path, new).items():
            yield f"its name or hull has changed, and its path has its own {label}: {value}"


def _waived_rules(snapshot: Snapshot, path: str) -> str:
    campaign = snapshot.campaign_of(path)
    return listed(campaign.waiver_reasons(campaign.place(snapshot.folder / path)))


def _waived_messages(ship: Compiled) -> set[str]:
    return {diagnostic.message for diagnostic in ship.verdict.diagnostics if diagnostic.waiver}


def _own_allowances(snapshot: Snapshot, path: str, ship: Compiled) -> dict[str, str]:
    """Returns the allowances that the ship has at this path, and would not have at the top of its builds folder."""
    top = builds_folder_of(path) or PurePosixPath(path).parent
    usual = _allowances_at(snapshot, str(PurePosixPath(top, _NAME_THAT_NO_PATTERN_MEANS)), ship)
    return {label: value for label, value in _allowances_at(snapshot, path, ship).items() if usual.get(label) != value}


def _allowances_at(snapshot: Snapshot, path: str, ship: Compiled) -> Mapping[str, str]:
    if ship.system is None or ship.ship is None:
        return {}
    campaign = snapshot.campaign_of(path)
    return campaign.system(ship.system.id).for_build(campaign.place(snapshot.folder / path)).allowances(ship.ship)
