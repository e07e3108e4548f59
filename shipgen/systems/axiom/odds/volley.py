"""The best choice of shots within a ship's power and gunners."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf, prod
from typing import NamedTuple

# Each mix of gunners still free is a state of the search. Past this many, the best gunners count as the next best.
_MOST_MIXES = 300


class Use(NamedTuple):
    """One way to use a mount."""

    worth: float
    pu: int
    shots: int
    """How often it fires. It is 0 for standing guard against a missile."""
    dice: int


class MountOptions(NamedTuple):
    uses: Callable[[int], Sequence[Use]]
    """Returns the ways to use the mount, for a gunner with so many dice."""
    turret_dice: int | None
    """The dice of its automated turret, or None if it needs a gunner."""


# The search makes a great many of these three, so they are plain tuples.
# A use, and the grade of gunner that it takes up, if any. Gunners with the same dice are of one grade.
_Choice = tuple[Use, int | None]
# The PU spent, and how many gunners of each grade are still free.
_State = tuple[int, tuple[int, ...]]
# The total worth, and the use of each mount so far.
_Plan = tuple[float, tuple[Use | None, ...]]

_NO_PLAN: _Plan = (-inf, ())


def best_uses(mounts: Sequence[MountOptions], pu: int, gunners: Sequence[int]) -> list[Use | None]:
    """Returns the use of each mount, or None for an idle one, that is worth the most. `gunners` are their dice."""
    manned = sum(mount.turret_dice is None for mount in mounts)
    best_gunners = sorted(gunners, reverse=True)[:manned]
    gunners_by_dice = _with_fewer_grades(Counter(best_gunners))
    # With an equal gunner for every mount, gunners need not be counted.
    gunners_are_plenty = len(gunners_by_dice) == 1 and len(best_gunners) == manned
    choices_by_mount = [_choices(mount, list(gunners_by_dice), gunners_are_plenty) for mount in mounts]
    if gunners_are_plenty:
        favourites = [max((use for use, _ in choices), default=None) for choices in choices_by_mount]
        if sum(use.pu for use in favourites if use) <= pu:
            return favourites
    return _knapsack(choices_by_mount, pu, tuple(gunners_by_dice.values()))


def _with_fewer_grades(gunners_by_dice: Counter[int]) -> Counter[int]:
    """Counts the best gunners as the next best, until the search is small enough."""
    while len(gunners_by_dice) > 1 and prod(count + 1 for count in gunners_by_dice.values()) > _MOST_MIXES:
        best, next_best, *_ = sorted(gunners_by_dice, reverse=True)
        gunners_by_dice[next_best] += gunners_by_dice.pop(best)
    return gunners_by_dice


def _choices(mount: MountOptions, dice_by_grade: Sequence[int], gunners_are_plenty: bool) -> list[_Choice]:
    if mount.turret_dice is not None:
        return [(use, None) for use in mount.uses(mount.turret_dice)]
    if gunners_are_plenty:
        return [(use, None) for use in mount.uses(dice_by_grade[0])]
    return [(use, grade) for grade, dice in enumerate(dice_by_grade) for use in mount.uses(dice)]


def _knapsack(choices_by_mount: Sequence[list[_Choice]], pu: int, gunners: tuple[int, ...]) -> list[Use | None]:
    """Adds one mount at a time, and keeps the best plan for each state. Of equal plans, the cheapest in PU wins."""
    plans: dict[_State, _Plan] = {(0, gunners): (0, ())}
    for choices in choices_by_mount:
        plans = _with_another_mount(plans, choices, pu)

    def merit(state: _State) -> tuple[float, int]:
        pu_spent, _ = state
        worth, _ = plans[state]
        return round(worth, 9), -pu_spent

    _, uses = plans[max(plans, key=merit)]
    return list(uses)


def _with_another_mount(plans: dict[_State, _Plan], choices: list[_Choice], pu: int) -> dict[_State, _Plan]:
    # The mount may always stay idle.
    grown: dict[_State, _Plan] = {state: (worth, (*uses, None)) for state, (worth, uses) in plans.items()}
    for (pu_spent, free), (worth, uses) in plans.items():
        for use, grade in choices:
            if pu_spent + use.pu > pu:
                continue
            if grade is None:
                still_free = free
            elif free[grade]:
                still_free = (*free[:grade], free[grade] - 1, *free[grade + 1 :])
            else:
                continue
            state = pu_spent + use.pu, still_free
            rival_worth, _ = grown.get(state, _NO_PLAN)
            if worth + use.worth > rival_worth:
                grown[state] = worth + use.worth, (*uses, use)
    return grown
