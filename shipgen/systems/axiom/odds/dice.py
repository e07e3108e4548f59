"""The exact chances of a roll."""

from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple


class Chance(NamedTuple):
    success: Fraction
    critical: Fraction
    """Of a success with a Wild 6. It is part of `success`."""


@cache
def chance(pool: int, threshold: int, disadvantage: bool = False, explodes: bool = True) -> Chance:
    """One die of the pool is the Wild Die. A pool is at least 1D."""
    others = max(pool, 1) - 1
    each = Fraction(1 if disadvantage else 2, 6)

    def at_least(successes: int) -> Fraction:
        ways = (comb(others, k) * each**k * (1 - each) ** (others - k) for k in range(max(successes, 0), others + 1))
        return sum(ways, Fraction(0))

    wild = (-1 if explodes else 0, 0, 0, 0, 0 if disadvantage else 1, 2 if explodes else 1)
    by_face = [at_least(threshold - worth) / 6 if threshold > 0 else Fraction(1, 6) for worth in wild]
    return Chance(sum(by_face, Fraction(0)), by_face[-1])
