"""The builder's host in a browser. templates/builder/worker.js calls it under Pyodide, and they speak JSON."""

import contextlib
import json
import os
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import accumulate
from math import isfinite
from pathlib import Path

from shipgen.builder.actions import answer, text_fields
from shipgen.campaign.file import load_campaign
from shipgen.errors import CannotRunError
from shipgen.layout.faces import MEASURED_FONTS, FontMetrics
from shipgen.loading.discovery import CAMPAIGN_FILE
from shipgen.model.workshop import ImpossibleError
from shipgen.solver import HIGHS_OPTIONS, Problem, use_solver
from shipgen.systems import SYSTEM_IDS

_SETTINGS_FILE = Path("builder.json")
_BUG = "The builder met a bug in shipgen, and could not do that. Your ship is unchanged."
# What a first sheet and a first list of parts would have to import.
_WARMED_MODULES = ("jinja2", "shipgen.layout.paging", "shipgen.builder.preview", "shipgen.builder.choices")


class _NoSolverError(Exception):
    """An action needs the solver, which has not been downloaded."""


class Session:
    """Answers the page's actions, under the campaign that is in a folder."""

    def __init__(self, campaign_folder: str) -> None:
        os.chdir(campaign_folder)
        settings = json.loads(_SETTINGS_FILE.read_bytes())
        self._builds = Path(settings["builds"])
        for name, metrics in settings["fontMetrics"].items():
            MEASURED_FONTS[name] = FontMetrics(*metrics)
        self._campaign = load_campaign(Path(CAMPAIGN_FILE))
        self._warming = self._warming_steps()
        use_solver(_lack_a_solver)

    def answer(self, action: str, fields_json: str) -> str | None:
        """Returns the action's answer or `{error}`, or None if it must be asked again after `use_solver`."""
        try:
            return json.dumps(answer(self._campaign, action, text_fields(json.loads(fields_json)), self._builds))
        except _NoSolverError:
            return None
        except (CannotRunError, ImpossibleError) as error:
            return json.dumps({"error": str(error)})
        except Exception as error:
            traceback.print_exc()
            return json.dumps({"error": f"{_BUG} ({type(error).__name__}: {error})"})

    def use_solver(self, solve_json: Callable[[str], str]) -> None:
        use_solver(partial(_solve_in_javascript, solve_json))

    def warm_up(self) -> bool:
        """Does one short step of the work that a later action would have to do. Returns whether it found one."""
        # Whatever fails here fails again in the action that needs it, which reports it.
        with contextlib.suppress(Exception):
            next(self._warming)
            return True
        return False

    def _warming_steps(self) -> Iterator[object]:
        yield from map(import_module, _WARMED_MODULES)
        # Drawing any sheet compiles the templates.
        ship = answer(self._campaign, "new", {"system": SYSTEM_IDS[0]}, self._builds)
        yield ship
        yield answer(self._campaign, "sheet", {"text": ship["text"]}, self._builds)


def _lack_a_solver(problem: Problem) -> None:
    raise _NoSolverError


def _solve_in_javascript(solve_json: Callable[[str], str], problem: Problem) -> list[float] | None:
    """Hands a problem to worker-solver.js, with its weights as compressed sparse rows. JSON has no infinity."""
    rows = problem.constraints
    request = {
        "options": HIGHS_OPTIONS,
        "costs": problem.costs,
        "upperBounds": problem.upper_bounds,
        "least": [row.least if isfinite(row.least) else None for row in rows],
        "most": [row.most if isfinite(row.most) else None for row in rows],
        "starts": list(accumulate((len(row.weights) for row in rows), initial=0)),
        "indices": [variable for row in rows for variable in row.weights],
        "values": [weight for row in rows for weight in row.weights.values()],
    }
    values: list[float] | None = json.loads(solve_json(json.dumps(request)))
    return values
