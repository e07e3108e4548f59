"""What a ship gains from its path is pointed out to the GM."""

import pytest

from tests.reviewing.repository import ILLEGAL, commit, review, ship, start

CAMPAIGN = """\
axiom:
  max_budget: 50
  budgets: {builds/party: 30, builds/navy: 90, builds/flagship.yaml: 200, builds/reserved.yaml: 150}
waivers:
  - {build: builds/relic.yaml, rule: no-mount, reason: Ancient}
  - {build: builds/prize.yaml, rule: no-mount, reason: Promised}
"""
REWRITTEN = "system: axiom\nname: Osprey\nchassis: Destroyer\npower_core: Standard\nthrusters: standard\n"
REWRITTEN += "life_support: standard\nsensors: basic\n"


@pytest.fixture(autouse=True)
def _repository(folder):
    start(
        {
            "shipgen.yaml": CAMPAIGN,
            "builds/relic.yaml": ILLEGAL,
            "builds/flagship.yaml": ship("Flagship"),
            "builds/party/tern.yaml": ship("Tern"),
            "builds/plain.yaml": ship("Plain"),
            "fight.encounter.yaml": "party: [builds/plain.yaml]\n",
        }
    )


@pytest.mark.parametrize(
    ("files", "flag"),
    [
        ({"builds/relic.yaml": ILLEGAL.replace("Wren", "Thief")}, "keeps the waiver of no-mount that Wren had"),
        ({"builds/relic.yaml": ILLEGAL.replace("Railgun", "Mass Driver")}, "excuses something new"),
        ({"builds/flagship.yaml": REWRITTEN}, "its path has its own cap from the campaign: 200"),
        ({"builds/prize.yaml": ship("Prize")}, "its path has a waiver of no-mount"),
        ({"builds/reserved.yaml": ship("Mine")}, "its path has its own cap from the campaign: 150"),
        ({"builds/party/tern.yaml": None, "builds/navy/osprey.yaml": REWRITTEN}, "own cap from the campaign: 90"),
        ({"builds/party/tern.yaml": None, "builds/osprey.yaml": REWRITTEN}, "also removes builds/party/tern.yaml"),
        ({"builds/plain.yaml": None}, "the encounter fight.encounter.yaml needs it"),
    ],
)
def test_it_is_flagged(files, flag):
    commit(files)
    report = review().stdout
    assert "Something here is for the GM to allow" in report
    assert any(flag in row for row in report.splitlines() if row.startswith("| "))


def test_ordinary_changes_are_not_flagged():
    commit(
        {
            "builds/relic.yaml": ILLEGAL + "notes: Old\n",
            "builds/party/tern.yaml": ship("Tern", "shields: Basic\n"),
            "builds/plain.yaml": ship("Renamed"),
            "builds/ann/new.yaml": REWRITTEN,
        }
    )
    result = review()
    assert result.exit_code == 0
    assert "Something here" not in result.stdout
