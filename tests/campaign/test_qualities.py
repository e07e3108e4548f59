"""The texts that a campaign gives for weapon qualities."""

from pathlib import Path

import pytest

from shipgen.campaign.file import load_campaign
from shipgen.catalog.comparison import compared_facts
from shipgen.catalog.disclosure import disclosure_of
from tests.support import in_campaign, run, write

pytestmark = pytest.mark.usefixtures("folder")

CAMPAIGN = """\
genesys:
  parts:
    qualities:
      - Linked X: Up to {value} more hits.
      - {name: Breach, text: It ignores armor.}
      - {name: Breach 9, text: It ignores everything.}
      - {name: Auto-fire, text: It sprays.}
      - {name: Soul Drain, text: It feeds on the pilot., hidden: true}
"""
HULL = "system: genesys\nname: Heron\nsilhouette: 5\nspeed: 2\nhull_trauma: 30\nsystem_strain: 20\n"


def ship_with(qualities):
    return HULL + f"weapons: [{{name: Gun, damage: 3, qualities: {qualities}}}]\n"


@pytest.mark.parametrize(
    ("qualities", "explained"),
    [
        ("[Breach 1, breach (2), Vicious 2]", {"Breach": "It ignores armor."}),
        ("[Breach 9]", {"Breach 9": "It ignores everything."}),
        ("[Linked 1, Linked 3]", {"Linked 1": "Up to 1 more hits.", "Linked 3": "Up to 3 more hits."}),
        ("'Autofire, Linked'", {"Auto-fire": "It sprays.", "Linked X": "Up to X more hits."}),
        ("[Soul Drain 2]", {"Soul Drain": "It feeds on the pilot."}),
    ],
)
def test_a_ship_is_told_of_its_own_qualities_only(qualities, explained):
    result = in_campaign(CAMPAIGN, ship_with(qualities))
    (reminder,) = result.system.inventory(result.ship).reminders
    assert [(term.name, term.text) for term in reminder.terms] == list(explained.items())


def test_a_quality_needs_a_text():
    campaign = load_campaign(write("shipgen.yaml", "genesys: {parts: {qualities: [{name: Linked}]}}"))
    assert [one.message for one in campaign.diagnostics] == ['"Linked" is a new quality, so it needs `text`']


def test_a_hidden_quality_is_not_listed():
    write("shipgen.yaml", CAMPAIGN)
    listing = run("parts", "qualities", "--system", "genesys").stdout
    assert "It sprays." in listing
    assert "Soul Drain" not in listing


@pytest.mark.parametrize("typed", ["Soul Drain 2", "soul-drain2"])
def test_compare_does_not_name_a_hidden_quality(typed):
    result = in_campaign(CAMPAIGN, ship_with(f"[{typed}]"))
    profile = result.system.profile(result.ship)
    facts = compared_facts(result, profile, disclosure_of(result, profile))
    assert [fact.details[-1] for fact in facts if fact.label == "Gun"] == ["Undisclosed"]


def test_editing_a_text_prints_the_sheet_again():
    write("builds/heron.yaml", ship_with("[Breach 1]"))
    for text in ("It ignores armor.", "It melts armor."):
        write("shipgen.yaml", CAMPAIGN.replace("It ignores armor.", text))
        assert run("build", "builds/heron.yaml", "--format", "html", "-o", "out").exit_code == 0
        assert text in Path("out/sheets/heron.html").read_text(encoding="utf-8")
