"""Builds whose verdicts and stats were worked out apart from shipgen.

In tests/cases/, `errors` is the exact set of rules broken, `also` lists some of the other rules reported, and
`stats` some of the stats. A case that is `like` another gives only the keys and stats that differ.
"""

import pytest

from shipgen.systems import SYSTEM_IDS
from tests.support import judged, load_cases

CASES = {f"{system}/{name}": case for system in SYSTEM_IDS for name, case in load_cases(system).items()}


def test_every_system_has_cases():
    assert {name.split("/")[0] for name in CASES} == set(SYSTEM_IDS)


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    case = CASES[name]
    verdict = judged(case["build"])
    assert {error.rule for error in verdict.errors} == set(case.get("errors", ()))
    assert {one.rule for one in verdict.diagnostics} >= set(case.get("also", ()))
    assert {key: verdict.stats.values[key] for key in case["stats"]} == case["stats"]
