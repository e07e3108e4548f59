"""Where a campaign's cap is what stands in the way, the message says who can raise it, and how."""

import pytest

from tests.support import FRIGATE, in_campaign, run, write

pytestmark = pytest.mark.usefixtures("folder")

ADVICE = "the GM can raise the cap for one ship, under `budgets`"


@pytest.mark.parametrize("cap", [3, 15])
@pytest.mark.parametrize("budget", ["budget: 40\n", ""])
def test_a_ship_over_the_cap_is_told_of_budgets(cap, budget):
    build = FRIGATE.replace("budget: 40\n", budget) + "weapons: Light Missile Launcher"
    (error,) = in_campaign(f"axiom: {{max_budget: {cap}}}", build).verdict.errors
    assert ADVICE in error.help
    assert ("own `budget` cannot lift" in error.help) == bool(budget)


def test_a_ship_over_its_own_budget_is_not():
    (error,) = in_campaign("axiom: {max_budget: 75}", FRIGATE.replace("40", "9")).verdict.errors
    assert "`budgets`" not in error.help


@pytest.mark.parametrize("cap", [3, 20])
def test_the_designer_tells_of_budgets_too(cap):
    write("shipgen.yaml", f"axiom: {{max_budget: {cap}}}")
    assert ADVICE in " ".join(run("design", "--chassis", "Frigate", "--budget", 87).stderr.split())
