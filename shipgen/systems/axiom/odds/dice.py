"""The exact chances of a roll."""

from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple


class Chance(NamedTuple):
    success: Fraction
    critical: Fraction
    """The chance of a success with a Wild 6. It is part of `success`."""


@cache
def chance(pool: int, threshold: int, disadvantage: bool = False, explodes: bool = True) -> Chance:
    """Returns the chance that a pool meets a Threshold. A pool is at least 1D, and one of its dice is the Wild Die."""
    if threshold <= 0:
        return Chance(Fraction(1), Fraction(1, 6))
    other_dice = max(pool, 1) - 1
    lowest_success = 6 if disadvantage else 5
    per_die = Fraction(7 - lowest_success, 6)
    by_wild_face = {
        face: _at_least(threshold - _wild_successes(face, lowest_success, explodes), other_dice, per_die) / 6
        for face in range(1, 7)
    }
    return Chance(success=sum(by_wild_face.values(), Fraction(0)), critical=by_wild_face[6])


def _wild_successes(face: int, lowest_success: int, explodes: bool) -> int:
    if explodes and face == 6:
        return 2
    if explodes and face == 1:
        return -1
    return 1 if face >= lowest_success else 0


def _at_least(successes: int, dice: int, per_die: Fraction) -> Fraction:
    """Returns the chance of at least this many successes from ordinary dice."""
    total = Fraction(0)
    for count in range(max(successes, 0), dice + 1):
        total += comb(dice, count) * per_die**count * (1 - per_die) ** (dice - count)
    return total
