"""Each rule at its limit and one past it, and the numbers that its message gives."""

import pytest

from tests.support import rules
from tests.systems.reading import advice, findings, messages

# It costs 15 + 4 + 3 + 1 + 2 = 25 BP, and draws 3 + 1 + 2 = 6 of its 18 PU.
DESTROYER = {
    "name": "Test",
    "chassis": "Destroyer",
    "budget": 200,
    "power_core": "Compact Core",
    "thrusters": "Standard",
    "life_support": "Emergency",
    "sensors": "Basic Sensors",
}
QUARTERS = {"bays": ["Extended Crew Quarters"]}


@pytest.mark.parametrize(
    ("rule", "at_limit", "past_it", "words"),
    [
        ("over-budget", {"budget": 25}, {"budget": 24}, "costs 25 BP, 1 over the budget of 24"),
        (
            "power-overdrawn",
            {"bays": ["4x Survey Suite"]},
            {"computer": "Basic Nav"},
            "draws 19 PU (thrusters 3 + life support 1 + sensors 2 + computer 1 + bays 12), 1 over its output of 18",
        ),
        ("no-mount", {"weapons": ["3x Mining Laser"]}, {"weapons": ["4x Mining Laser"]}, "no mount for Mining Laser:"),
        (
            "no-mount",
            {"weapons": ["Railgun"]},
            {"weapons": ["2x Railgun", {"name": "Railgun", "label": "Spare"}]},
            "no mount for 2 × Railgun:",
        ),
        ("no-bay", {"bays": ["4x Armory"]}, {"bays": ["5x Armory"]}, "needs 5 bays, and a Destroyer has 4"),
        (
            "no-bay",
            {"bays": ["3x Armory"], "secondary_core": "Compact"},
            {"bays": ["4x Armory"]},
            "needs 5 bays (4 modules and the secondary core)",
        ),
        ("crew-out-of-range", {"crew": 2}, {"crew": 1}, "a crew of 1 is 1 under the minimum of 2"),
        ("crew-out-of-range", {"crew": 8, "life_support": "Standard"}, {"crew": 9}, "is 1 over the maximum of 8 for"),
        (
            "crew-out-of-range",
            {"crew": 16, "life_support": "Standard", **QUARTERS},
            {"crew": 17},
            "is 1 over the maximum of 16 (8 + 8 in quarters)",
        ),
        ("life-support-short", {"crew": 4}, {"crew": 5}, "Support holds 4, 1 short of the crew of 5"),
        ("life-support-short", {"crew": 12, **QUARTERS}, {"crew": 13}, "with the crew quarters holds 12, 1 short"),
    ],
)
def test_a_ship_at_its_limit_is_legal_and_one_past_it_is_not(rule, at_limit, past_it, words):
    assert rules({**DESTROYER, **at_limit}) == []
    broken = {**DESTROYER, **at_limit, **past_it}
    assert rules(broken) == [rule]
    assert words in messages(broken, rule)[0]


@pytest.mark.parametrize(
    ("weapons", "left_over"),
    [
        (["Autocannon", "Siege Laser"], "Autocannon"),
        (["Heavy Laser Array", {"name": "Siege Laser", "arc": "forward"}], "Heavy Laser Array"),
        (["Railgun", "Siege Laser"], "Railgun"),
        (["ECM Pod", "3x Mining Laser"], "ECM Pod"),
    ],
)
def test_the_weapon_left_without_a_mount_is_the_smaller_the_less_fussy_or_the_weaker(weapons, left_over):
    (message,) = messages({**DESTROYER, "weapons": weapons}, "no-mount")
    assert f"no mount for {left_over}:" in message


def test_life_support_must_hold_the_minimum_crew_when_no_crew_is_stated():
    (message,) = messages({**DESTROYER, "chassis": "Battlecruiser"}, "life-support-short")
    assert message.endswith("holds 4, 1 short of the minimum crew of 5")


@pytest.mark.parametrize(
    ("keys", "errors"),
    [
        ({"weapons": ["4x Mining Laser"]}, []),
        ({"weapons": ["2x Railgun"]}, ["no-mount"]),
        ({"crew": 9}, []),
        ({"crew": 1}, ["crew-out-of-range"]),
        ({"secondary_core": "Compact", "bays": ["4x Armory", "Zzz"]}, []),
        ({"secondary_core": "Compact", "bays": ["5x Armory", "Zzz"]}, ["no-bay"]),
        ({"bays": ["5x Armory", "Zzz"]}, ["no-bay"]),
    ],
)
def test_a_fault_is_not_reported_if_an_unreadable_bay_might_mend_it(keys, errors):
    assert sorted(rules({**DESTROYER, "bays": ["Zzz"], **keys})) == [*errors, "unknown-part"]


@pytest.mark.parametrize(
    ("bays", "notes"),
    [
        (["2x Survey Suite"], []),
        (["2x Survey Suite", "Cryo Bay"], ["a full volley takes 6 PU, 1 more than the 5 that are free"]),
        (["4x Survey Suite"], ["a full volley takes 6 PU, 6 more than the 0 that are free"]),
        # An overdrawn ship has an error for its power, and no note.
        (["4x Survey Suite", "Cryo Bay"], []),
    ],
)
def test_a_volley_past_the_free_power_is_noted(bays, notes):
    assert messages({**DESTROYER, "weapons": ["Heavy Laser Array"], "bays": bays}, "volley-shortfall") == notes


@pytest.mark.parametrize(("sensors", "warnings"), [("Military Sensors", 1), ("Long-Range Array", 0)])
def test_extreme_range_takes_sensors_of_rating_four(sensors, warnings):
    build = {"name": "Test", "chassis": "Capital", "sensors": sensors, "weapons": ["Mass Driver", "Railgun"]}
    told = advice(build, "beyond-sensors")
    assert len(told) == warnings
    assert all("Long-Range Array" in one and "Capital Array" in one for one in told)


def test_a_wasted_upgrade_says_what_the_cheaper_part_saves():
    frigate = {**DESTROYER, "chassis": "Frigate"}
    assert findings(frigate, "wasted-upgrade") == []
    (note,) = findings({**frigate, "thrusters": "Enhanced"}, "wasted-upgrade")
    assert note.message.endswith("it is Perfect with either")
    assert note.help.endswith("saves 4 BP and 1 PU")


@pytest.mark.parametrize(
    ("stations", "people"),
    [
        ({"pilot": "Ada", "gunners": ["Bo", "Cy"]}, 3),
        ({"pilot": "Ada", "engineer": "Bo", "gunners": ["Ada", "Bo", "Cy"]}, 3),
        ({"pilot": "5D", "gunners": ["4D", "4D"]}, 3),
        ({"pilot": "Ada", "gunners": [{"name": "Ratings", "count": 2}]}, 3),
        ({"pilot": "Ada", "gunners": ["3x 4D"]}, 4),
    ],
)
def test_the_stations_may_take_everyone_aboard_and_no_more(stations, people):
    build = {**DESTROYER, "stations": stations}
    assert messages({**build, "crew": people}, "odd-stations") == []
    assert messages({**build, "crew": people - 1}, "odd-stations") == [
        f"the stations take {people} people, and this ship has a crew of {people - 1}"
    ]


@pytest.mark.parametrize(
    ("condition", "doubt"),
    [
        ({"hp": 0}, None),
        ({"hp": 40}, None),
        ({"ammunition": {"Light Missile Launcher": 8}}, None),
        ({"ammunition": {"Light Missile Launcher": [8, 0, 1]}}, None),
        ({"ammunition": {"Light Missile Launcher": [8, 9, 1]}}, "3 such launchers, of 8 shots each"),
        ({"ammunition": {"Light Missile Launcher": [1, 1]}}, "3 such launchers, of 8 shots each"),
        ({"ammunition": {"mount 2": 1}}, None),
        ({"ammunition": {"mount 4": 1}}, "no launcher called"),
        ({"offline": ["3x Light Missile Launcher"]}, None),
        ({"offline": ["4x Light Missile Launcher"]}, "listed more often"),
        ({"offline": ["Light Missile Launcher"] * 3}, None),
        ({"offline": ["Light Missile Launcher"] * 4}, "listed more often"),
        ({"degraded": ["sensors"], "offline": ["sensors"]}, None),
        ({"degraded": ["sensors", "sensors"]}, "listed more often"),
        ({"degraded": ["Compact"]}, None),
        ({"degraded": ["mount 1"]}, "cannot be degraded"),
        ({"offline": ["shields"]}, "nothing called"),
    ],
)
def test_a_condition_is_held_to_what_the_ship_has(condition, doubt):
    told = messages({**DESTROYER, "weapons": ["3x Light Missile Launcher"], "condition": condition}, "odd-condition")
    if doubt is None:
        assert told == []
    else:
        (message,) = told
        assert doubt in message
