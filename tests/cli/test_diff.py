"""`shipgen diff`."""

import json

import pytest

from tests.support import FRIGATE, run, write

pytestmark = pytest.mark.usefixtures("folder")

TREK = "system: sta\nname: A\nscale: 2\n"
ARMED = FRIGATE + "weapons: [Mining Laser, Light Laser Cannon]\n"
REFITTED = (
    FRIGATE.replace("40", "20") + "shields: Basic\nweapons: [Light Kinetic Cannon, {name: Mining Laser, label: Bit}]\n"
)


def diff(old, new, *options):
    return run("diff", write("old.yaml", old), write("new.yaml", new), *options)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ARMED, "Weapons:\n- 1x light-laser cannon\n- Mining Lasers\nsystem: AXIOM\n" + FRIGATE.replace(" Core", "")),
        (FRIGATE + "weapons: 2x Mining Laser", FRIGATE + "weapons: [Mining Laser, Mining Laser]"),
        (FRIGATE + "tags: [a, b]\ngm_notes: One", FRIGATE + "tags: [b, a]\ngm_notes: Two\nbays: []"),
        (
            "system: glog-astra\nname: A\nclass: Fighter",
            "system: glog-astra\nname: A\nclass: fighter\nmodules: [Shield (2), Cannon]",
        ),
        (
            TREK + "systems: {engines: 5, structure: 6}\nweapons: [Phaser banks, Photon torpedoes]",
            TREK + "systems: {Structure: 6, engines: 5}\nweapons: [Photon Torpedoes, phaser banks]",
        ),
    ],
)
def test_order_and_spelling_are_no_change(old, new):
    assert diff(old, new).stdout.endswith("No change to the ship.\n")
    assert not json.loads(diff(old, new, "--format", "json").stdout)["changed"]


def test_a_refit_in_a_gms_terms(snapshot):
    result = diff(ARMED, REFITTED)
    assert result.exit_code == 1
    assert result.stdout == snapshot
    assert diff(ARMED, REFITTED, "--format", "markdown").stdout == snapshot


def test_json():
    refit = json.loads(diff(REFITTED, ARMED, "--format", "json").stdout)
    assert [(part["name"], part["cost"]) for part in refit["removed"]] == [
        ("Basic Shield", 3),
        ("Light Kinetic Cannon", 3),
    ]
    assert refit["cost"] == {"unit": "BP", "old": 24, "new": 20, "difference": -4}
    assert refit["stats"]["sp"] == {"old": 10, "new": 0}
    assert ([diagnostic["rule"] for diagnostic in refit["mended"]], refit["broken"]) == (["over-budget"], [])
    assert diff(REFITTED, ARMED).exit_code == 0


def test_an_unreadable_build_is_not_compared():
    result = diff(ARMED.replace("Mining", "Minning"), ARMED)
    assert result.exit_code == 1
    assert "not compared" in result.stdout
    assert "unknown-part" in result.stderr
