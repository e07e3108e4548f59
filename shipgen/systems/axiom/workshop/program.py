"""A small integer program, solved exactly by HiGHS.

Where several answers tie, the one that HiGHS finds depends on the order of the variables and of the rows. To add
them in another order is to change the ship that a seed gives.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import TypeAlias

from shipgen.solver import Constraint, Problem, solve

Variable: TypeAlias = int
"""A variable is known by its number. One that can only be 0 or 1 is called a flag."""
Sum: TypeAlias = dict[Variable, float]
"""A weighted sum: the weight of each variable in it."""
Solution: TypeAlias = list[int]
"""The value of each variable."""


def total(*terms: Mapping[Variable, float] | Iterable[Variable]) -> Sum:
    """Adds up terms. Each is a sum, or some variables that count once each."""
    result: Sum = {}
    for term in terms:
        weighted = term.items() if isinstance(term, Mapping) else [(variable, 1) for variable in term]
        for variable, weight in weighted:
            result[variable] = result.get(variable, 0) + weight
    return result


def scaled(terms: Mapping[Variable, float], factor: float) -> Sum:
    return {variable: weight * factor for variable, weight in terms.items()}


def minus(terms: Sum, subtracted: Sum) -> Sum:
    return total(terms, scaled(subtracted, -1))


def value_of(terms: Sum, solution: Solution) -> int:
    return round(sum(weight * solution[variable] for variable, weight in terms.items()))


@dataclass
class Row:
    """A sum, and the bounds that it must stay within."""

    terms: Sum
    least: float
    most: float

    @property
    def is_bounded(self) -> bool:
        return self.least > -inf or self.most < inf


class Program:
    def __init__(self) -> None:
        self._upper_bounds: list[int] = []
        self._rows: list[Row] = []

    def variable(self, most: int = 1) -> Variable:
        """Adds a variable, which is a whole number from 0 to `most`."""
        self._upper_bounds.append(most)
        return len(self._upper_bounds) - 1

    def set_most(self, variable: Variable, most: int) -> None:
        self._upper_bounds[variable] = most

    def require(self, terms: Sum, least: float = -inf, most: float = inf) -> Row:
        """Adds a row and returns it, so that its bounds can be set later."""
        row = Row(terms, least, most)
        self._rows.append(row)
        return row

    def any_of(self, terms: Sum) -> Variable:
        """Adds a flag that can be 1 only if the sum is at least 1."""
        flag = self.variable()
        self.require(total(terms, {flag: -1}), least=0)
        return flag

    def minimise(self, objective: Sum) -> Solution | None:
        """Returns the solution with the lowest objective, or None if the rows cannot all be met.

        The objective's weights must be whole numbers.
        """
        costs = [objective.get(variable, 0) for variable in range(len(self._upper_bounds))]
        constraints = [Constraint(row.terms, row.least, row.most) for row in self._rows if row.is_bounded]
        return solve(Problem(costs, self._upper_bounds, constraints))

    def maximise(self, objective: Sum) -> Solution | None:
        return self.minimise(scaled(objective, -1))
