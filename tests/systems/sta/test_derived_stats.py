"""Each derived number and each warning, at its edges."""

import pytest

from tests.support import judged, rules
from tests.systems.reading import advice, messages, stat_lines, stats

SYSTEMS = {"engines": 9, "structure": 8}
CUTTER = {"system": "sta", "name": "Cutter", "scale": 3, "systems": SYSTEMS, "departments": {"security": 2}}


def test_the_working_of_every_stat():
    build = {
        **CUTTER,
        "crew_quality": "proficient",
        "talents": ["Ablative Armor"],
        "modifiers": {"shields": -1},
        "weapons": ["2x Phaser banks", "Photon torpedoes", {"name": "Lance", "damage": 1}, "Tractor beam"],
    }
    assert stat_lines(build) == {
        "Shields": ("9", "= 8 Structure + 2 Security − 1 modifier"),
        "Resistance": ("5", "= 3 Scale + 2 Ablative Armor"),
        "Power": ("9", "= 9 Engines"),
        "Crew Support": ("3", "= 3 Scale"),
        "Breaches": ("2, 3, 4", "leave a system Damaged, Disabled and Destroyed"),
        "Actions a round": ("3", "= 3 Scale"),
        "Crew target": ("11", "= 9 Attribute + 2 Discipline"),
        "2 × Phaser banks": ("6 dice", "= 3 Scale + 1 bank + 2 Security"),
        "Photon torpedoes": ("5 dice", "= 3 photon + 2 Security"),
        "Lance": ("1 die", "= 1 as given"),
        "Tractor beam": ("0 dice", "no type or damage given"),
    }
    assert judged(build).diagnostics == ()


@pytest.mark.parametrize(
    ("quality", "target"), [("basic", 9), ("proficient", 11), ("talented", 13), ("exceptional", 15)]
)
def test_an_npc_crews_target(quality, target):
    assert stats({**CUTTER, "crew_quality": quality})["npc_target"] == target


@pytest.mark.parametrize(("scale", "damaged"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_breaches_follow_scale(scale, damaged):
    expected = {"damaged": damaged, "disabled": scale, "destroyed": scale + 1}
    assert stats({**CUTTER, "scale": scale})["breaches"] == expected


@pytest.mark.parametrize(("rating", "shields", "power"), [(7, 4, 4), (8, 5, 4), (9, 5, 5)])
def test_a_small_craft_rounds_shields_down_and_power_up(rating, shields, power):
    build = {**CUTTER, "scale": 1, "small_craft": True, "systems": {"engines": rating, "structure": rating}}
    lines = stat_lines(build)
    assert lines["Shields"] == (str(shields), f"= {shields} (half of {rating + 2})")
    assert lines["Power"] == (str(power), f"= {power} (half of {rating})")


@pytest.mark.parametrize(
    ("change", "usual", "unusual"),
    [
        (lambda n: {"scale": n}, (1, 20), (21,)),
        (lambda n: {"scale": n, "small_craft": True}, (1, 2), (3,)),
        (lambda n: {"systems": {**SYSTEMS, "sensors": n}}, (1, 16), (0, 17)),
        (lambda n: {"departments": {"conn": n}}, (0, 5), (6,)),
        (lambda n: {"weapons": [{"name": "Lance", "damage": n}]}, (1, 30), (0, 31)),
        (lambda n: {"modifiers": {"shields": n}}, (-10, 10), (11,)),
        (lambda n: {"modifiers": {"resistance": n}}, (-3,), (-4,)),
    ],
    ids=["scale", "small craft", "system", "department", "damage", "modifier", "stat below zero"],
)
def test_a_number_is_unusual_one_past_its_range(change, usual, unusual):
    for value in usual:
        assert judged({**CUTTER, **change(value)}).diagnostics == ()
    for value in unusual:
        assert rules({**CUTTER, **change(value)}, "warning") == ["unusual-value"]


def test_an_unusual_number_is_told_its_range():
    build = {**CUTTER, "scale": 21, "departments": {"conn": 6}}
    assert messages(build, "unusual-value") == [
        "`scale` is 21, and it is usually from 1 to 20",
        "`conn` is 6, and a department is usually from 0 to 5",
    ]


@pytest.mark.parametrize(("modifier", "stated", "needed"), [(0, 12, 2), (1, 7, -3), (-12, 1, -9)])
def test_the_advised_modifier_gives_the_stated_number(modifier, stated, needed):
    build = {**CUTTER, "shields": stated, "modifiers": {"shields": modifier}}
    assert advice(build, "stated-differently") == [f"to keep {stated}, put `shields: {needed}` under `modifiers`"]
    assert judged({**build, "modifiers": {"shields": needed}}).diagnostics == ()


def test_a_misspelt_talent_is_told_the_bonus_that_it_loses():
    build = {**CUTTER, "talents": ["Saucer Separation", "Ablativ Armor"]}
    assert advice(build, "misspelt-talent") == ["did you mean Ablative Armor (+2 Resistance)?"]


def test_a_known_talent_inside_a_longer_name_is_reported_unless_it_has_its_own_text():
    name = "Advanced Shields of the last refit"
    (told,) = advice({**CUTTER, "talents": [name]}, "misspelt-talent")
    assert "a line of its own" in told
    assert advice({**CUTTER, "talents": [{"name": name, "text": "Ours."}]}, "misspelt-talent") == []
