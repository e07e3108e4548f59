"""The least painful changes that bring a ship within one limit without taking it further past another."""

from collections.abc import Iterable

from shipgen.systems.axiom.checks.changes import Change, changes
from shipgen.systems.axiom.checks.limits import LIMITS, Limit
from shipgen.systems.axiom.ship.ship import Ship

MOST_CHANGES = 3


def remedy(ship: Ship, limit: Limit, most: int = MOST_CHANGES) -> list[Change]:
    """Empty if none is found. The search is greedy: it takes big steps until one step will finish."""
    gap = limit(ship)
    helpful = [change for change in changes(ship) if limit(change.ship) < gap]
    finishing = (change for change in helpful if not limit(change.ship))
    if last := first_safe(ship, sorted(finishing, key=lambda change: (change.loss, abs(change.bp)))):
        return [last]
    if most == 1:
        return []

    def gain(change: Change) -> int:
        return gap - limit(change.ship)

    worthwhile = [change for change in helpful if gain(change) * most >= gap]
    step = first_safe(ship, sorted(worthwhile, key=lambda change: (change.loss, -gain(change))))
    rest = remedy(step.ship, limit, most - 1) if step else []
    return [step, *rest] if step and rest else []


def first_safe(ship: Ship, candidates: Iterable[Change]) -> Change | None:
    before = [(limit, limit(ship)) for limit in LIMITS]
    return next((change for change in candidates if all(limit(change.ship) <= was for limit, was in before)), None)
