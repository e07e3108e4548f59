"""A small integer program, solved exactly by HiGHS."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import TypeAlias

# A weighted sum of variables, each known by its number.
Sum: TypeAlias = dict[int, float]


def total(*terms: Mapping[int, float] | Iterable[int]) -> Sum:
    """Each term is a sum, or some variables that count once each."""
    whole: Sum = {}
    for term in terms:
        for variable, weight in term.items() if isinstance(term, Mapping) else ((one, 1) for one in term):
            whole[variable] = whole.get(variable, 0) + weight
    return whole


def scaled(terms: Mapping[int, float], factor: float) -> Sum:
    return {variable: weight * factor for variable, weight in terms.items()}


class Program:
    def __init__(self) -> None:
        self._most: list[int] = []
        self._rows: list[tuple[Sum, float, float]] = []

    def variable(self, most: int = 1) -> int:
        """A whole number from 0 to `most`."""
        self._most.append(most)
        return len(self._most) - 1

    def require(self, terms: Sum, least: float = -inf, most: float = inf) -> None:
        self._rows.append((terms, least, most))

    def any_of(self, terms: Sum) -> int:
        """A variable that can be 1 only if the sum is at least 1."""
        flag = self.variable()
        self.require(total(terms, {flag: -1}), least=0)
        return flag

    def maximise(self, objective: Sum) -> list[int] | None:
        """Each variable's value, or None if the requirements cannot all be met. The weights must be whole."""
        # Slow to import, and only the designer and the fixer need it.
        import highspy

        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        for option, value in {"output_flag": False, "threads": 1, "mip_rel_gap": 0, "mip_abs_gap": 0.5}.items():
            solver.setOptionValue(option, value)
        for variable, most in enumerate(self._most):
            solver.addCol(-objective.get(variable, 0), 0, most, 0, [], [])
            solver.changeColIntegrality(variable, highspy.HighsVarType.kInteger)
        for terms, least, most_of_row in self._rows:
            solver.addRow(least, most_of_row, len(terms), list(terms), list(terms.values()))
        solver.run()
        if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            return None
        return [round(value) for value in solver.getSolution().col_value]


def value_of(terms: Sum, values: list[int]) -> int:
    return round(sum(weight * values[variable] for variable, weight in terms.items()))
