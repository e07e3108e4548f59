"""The search for the least painful changes that bring a ship within one limit without going further past another."""

from collections.abc import Iterable

from shipgen.systems.axiom.checks.changes import Change, changes
from shipgen.systems.axiom.checks.limits import LIMITS, Limit
from shipgen.systems.axiom.ship.ship import Ship

MOST_CHANGES = 3


def remedy(ship: Ship, limit: Limit, most_changes: int = MOST_CHANGES) -> list[Change]:
    """Returns changes that bring the ship within the limit, or an empty list if it finds none.

    The search is greedy: it takes big steps until one step will finish.
    """
    gap = limit(ship)
    helpful = [change for change in changes(ship) if limit(change.ship) < gap]
    finishing = [change for change in helpful if limit(change.ship) == 0]
    if last_step := gentlest_safe(ship, finishing):
        return [last_step]
    if most_changes == 1:
        return []

    def gain(change: Change) -> int:
        return gap - limit(change.ship)

    big_enough = [change for change in helpful if gain(change) * most_changes >= gap]
    step = _first_safe(ship, sorted(big_enough, key=lambda change: (change.loss, -gain(change))))
    if step is None:
        return []
    later_steps = remedy(step.ship, limit, most_changes - 1)
    return [step, *later_steps] if later_steps else []


def gentlest_safe(ship: Ship, candidates: Iterable[Change]) -> Change | None:
    """Returns the safe change that loses least, and of those the one that moves the ship's cost least."""
    return _first_safe(ship, sorted(candidates, key=lambda change: (change.loss, abs(change.extra_bp))))


def _first_safe(ship: Ship, candidates: Iterable[Change]) -> Change | None:
    """Returns the first change that takes the ship no further past any limit."""
    gaps = {limit: limit(ship) for limit in LIMITS}
    for change in candidates:
        if all(limit(change.ship) <= gap for limit, gap in gaps.items()):
            return change
    return None
