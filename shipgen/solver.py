"""Solves integer programs exactly with HiGHS, or with what a host that lacks highspy puts in its place."""

from collections.abc import Callable
from typing import NamedTuple


class Constraint(NamedTuple):
    """A weighted sum of variables, and the bounds that it must stay within."""

    weights: dict[int, float]
    """The weight of each variable in the sum, by the variable's number."""
    least: float
    most: float


class Problem(NamedTuple):
    """Asks for the whole numbers, each from 0 to its upper bound, that meet the constraints at the lowest cost."""

    costs: list[float]
    """What each unit of each variable costs. Every cost is a whole number."""
    upper_bounds: list[int]
    constraints: list[Constraint]


Solver = Callable[[Problem], list[float] | None]

# Every cost is a whole number, so an answer within half a point of the best is the best.
HIGHS_OPTIONS = {"output_flag": False, "mip_rel_gap": 0, "mip_abs_gap": 0.5}


def _solve_with_highspy(problem: Problem) -> list[float] | None:
    # It is slow to import, and only the designer and the fixer need it.
    import highspy

    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    for option, value in {**HIGHS_OPTIONS, "threads": 1}.items():
        highs.setOptionValue(option, value)
    for variable, (cost, most) in enumerate(zip(problem.costs, problem.upper_bounds, strict=True)):
        highs.addCol(cost, 0, most, 0, [], [])
        highs.changeColIntegrality(variable, highspy.HighsVarType.kInteger)
    for row in problem.constraints:
        highs.addRow(row.least, row.most, len(row.weights), list(row.weights), list(row.weights.values()))
    highs.run()
    if highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    return list(highs.getSolution().col_value)


_solver: Solver = _solve_with_highspy


def use_solver(solver: Solver) -> None:
    global _solver
    _solver = solver


def solve(problem: Problem) -> list[int] | None:
    """Returns the value of each variable, or None if the constraints cannot all be met."""
    values = _solver(problem)
    return None if values is None else [round(value) for value in values]
