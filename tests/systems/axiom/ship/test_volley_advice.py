"""What the sheet's power plan says to fire, and to switch off."""

import html
import json
import re

import pytest

from tests.support import run, write

# It has 18 − 3 − 2 − 2 = 11 PU free.
DESTROYER = {
    "name": "Test",
    "chassis": "Destroyer",
    "power_core": "Compact Core",
    "thrusters": "Standard",
    "life_support": "Standard",
    "sensors": "Basic Sensors",
}


def sheet_text(folder, keys):
    run("build", write("ship.yaml", json.dumps({**DESTROYER, **keys})), "--format", "html", "--jobs", 1)
    (page,) = (folder / "out").rglob("ship.html")
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page.read_text(encoding="utf-8"))).split())


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        pytest.param(
            {"weapons": ["Railgun", "ECM Pod"]},
            "Fire everything, all systems on: 40 damage for 10 PU and 2 gunners",
            id="a harmless weapon fires with power that is to spare",
        ),
        pytest.param(
            {"weapons": ["Railgun", "ECM Pod", "Mining Laser"]},
            "50 damage for 9 PU and 2 gunners",
            id="but never in place of damage",
        ),
        pytest.param(
            {"weapons": ["Railgun", "2x Mining Laser"], "bays": ["Medical Bay", "Survey Suite"], "shields": "Basic"},
            "Switch off Medical Bay (A), Survey Suite (B) and Basic Shield to free 8 PU",
            id="bays and shields go before sensors",
        ),
        pytest.param(
            {"weapons": ["Railgun", "2x Mining Laser"], "shields": "Basic", "computer": "Basic Nav"},
            "Switch off Basic Nav and Basic Shield to free 4 PU",
            id="the computer and shields go before sensors",
        ),
        pytest.param(
            {"weapons": ["Railgun", "2x Mining Laser"], "bays": ["Extended Crew Quarters"]},
            "Switch off Extended Crew Quarters (A) to free 1 PU",
            id="quarters go if the crew can breathe without them",
        ),
        pytest.param(
            {
                "weapons": ["Railgun", "2x Mining Laser"],
                "bays": ["2x Extended Crew Quarters"],
                "life_support": "Emergency",
                "crew": 13,
            },
            "Switch off Basic Sensors (so aim at Disadvantage) to free 2 PU",
            id="and stay on if they cannot",
        ),
    ],
)
def test_the_power_plan(folder, keys, words):
    assert words in sheet_text(folder, keys)
