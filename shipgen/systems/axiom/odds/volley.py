"""The best choice of shots within a ship's power and gunners."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

# Each mix of gunners still free is a state of the search. Past this many, the best count as the next best.
_MOST_MIXES = 300


class Use(NamedTuple):
    """One way to use a mount."""

    worth: float
    pu: int
    shots: int
    """0 for standing guard against a missile."""
    dice: int


# The uses of one mount, for a gunner with so many dice.
Uses = Callable[[int], Sequence[Use]]


def best_uses(mounts: Sequence[tuple[Uses, int | None]], pu: int, gunners: Sequence[int]) -> list[Use | None]:
    """A knapsack. Each mount comes with the dice of its automated turret, or None if it needs a gunner."""
    manned = sum(own is None for _, own in mounts)
    pools = _fewer_kinds(Counter(sorted(gunners, reverse=True)[:manned]))
    kinds = list(pools)
    # With the same gunner for every mount, they need not be counted.
    plenty = len(kinds) == 1 and pools.total() == manned
    choices = [
        [(use, None) for use in uses(own)]
        if own is not None
        else [(use, None if plenty else kind) for kind, dice in enumerate(kinds) for use in uses(dice)]
        for uses, own in mounts
    ]
    if plenty:
        greedy = [max((use for use, _ in some), default=None) for some in choices]
        if sum(use.pu for use in greedy if use) <= pu:
            return greedy

    best: dict[tuple[int, tuple[int, ...]], tuple[float, tuple[Use | None, ...]]] = {
        (0, tuple(pools.values())): (0, ())
    }
    for some in choices:
        grown = {state: (worth, (*chosen, None)) for state, (worth, chosen) in best.items()}
        for (spent, free), (worth, chosen) in best.items():
            for use, kind in some:
                if spent + use.pu <= pu and (kind is None or free[kind]):
                    left = free if kind is None else (*free[:kind], free[kind] - 1, *free[kind + 1 :])
                    rival = grown.get(state := (spent + use.pu, left))
                    if rival is None or worth + use.worth > rival[0]:
                        grown[state] = worth + use.worth, (*chosen, use)
        best = grown
    return list(max(best.items(), key=lambda item: (round(item[1][0], 9), -item[0][0]))[1][1])


def _fewer_kinds(pools: Counter[int]) -> Counter[int]:
    while len(pools) > 1 and prod(count + 1 for count in pools.values()) > _MOST_MIXES:
        top, *rest = sorted(pools, reverse=True)
        pools[rest[0]] += pools.pop(top)
    return pools
