"""Each number of a stat block, at the edges of what it allows."""

import pytest

from tests.support import judged, rules
from tests.systems.reading import ledger, messages, stat_lines, stats

SKIFF = {"system": "genesys", "name": "Skiff", "silhouette": 3, "speed": 2, "hull_trauma": 15, "system_strain": 8}


def test_the_working_of_every_stat():
    assert stat_lines({**SKIFF, "speed": 4, "handling": 1, "defense": 2, "armor": 5}) == {
        "Silhouette": ("3", ""),
        "Speed": ("4", "forced move at top speed: 3 range bands"),
        "Handling": ("+1", "1 Boost die on Piloting"),
        "Defense": ("2", "collision rolls −20 if minor, −10 if major"),
        "Armor": ("5", ""),
        "Hull trauma": ("15", "Damage Control is 2 dice from 8, 3 dice from 16"),
        "System strain": ("8", "Damage Control is 2 dice from 4, 3 dice from 9"),
        "Evade": ("yes", ""),
        "Gain the Advantage": ("yes", ""),
        "Barrage": ("no", "needs silhouette 5 or more, a weapon with a count of 2"),
        "Boost Defenses": ("yes", ""),
    }


def test_a_stat_left_out_is_zero():
    lines = stat_lines(SKIFF)
    assert [lines[label] for label in ("Handling", "Defense", "Armor")] == [("+0", ""), ("0", ""), ("0", "")]
    assert lines["Boost Defenses"] == ("no", "needs Defense 1")


def test_poor_handling_adds_setback_dice_to_the_control_skill():
    build = {**SKIFF, "handling": -2, "control_skill": "Operating"}
    assert stat_lines(build)["Handling"] == ("−2", "2 Setback dice on Operating")


@pytest.mark.parametrize(("speed", "bands"), [(-1, 0), (0, 0), (1, 2), (2, 2), (3, 3), (4, 3), (5, 4), (6, 4), (7, 4)])
def test_the_forced_move(speed, bands):
    assert stats({**SKIFF, "speed": speed})["max_forced_move"] == bands


@pytest.mark.parametrize(
    ("silhouette", "speed", "evades", "gains_advantage"),
    [(4, 2, False, False), (4, 3, True, False), (4, 4, True, True), (5, 4, False, False), (-1, 4, True, True)],
)
def test_only_a_small_fast_ship_dogfights(silhouette, speed, evades, gains_advantage):
    values = stats({**SKIFF, "silhouette": silhouette, "speed": speed})
    assert (values["can_evade"], values["can_gain_advantage"]) == (evades, gains_advantage)


@pytest.mark.parametrize(
    ("silhouette", "speed", "guns", "allowed"),
    [(5, 0, 2, True), (5, -1, 2, True), (5, 6, 2, True), (4, 0, 2, False), (5, 0, 1, False)],
)
def test_a_barrage_takes_a_big_ship_and_two_guns_alike(silhouette, speed, guns, allowed):
    weapons = [{"name": "Laser", "damage": 4}, {"name": "Cannon", "count": guns, "damage": 9}]
    assert stats({**SKIFF, "silhouette": silhouette, "speed": speed, "weapons": weapons})["can_barrage"] == allowed


@pytest.mark.parametrize(
    ("key", "usual", "unusual"),
    [
        ("silhouette", (0, 10), (-1, 11)),
        ("speed", (0, 6), (-1, 7)),
        ("handling", (-4, 4), (-5, 5)),
        ("defense", (0, 4), (-1, 5)),
        ("armor", (0,), (-1,)),
        ("hull_trauma", (1,), (0,)),
        ("system_strain", (1,), (0,)),
    ],
)
def test_a_number_is_unusual_one_past_its_range(key, usual, unusual):
    for value in usual:
        assert judged({**SKIFF, key: value}).diagnostics == ()
    for value in unusual:
        assert rules({**SKIFF, key: value}, "warning") == ["unusual-value"]


def test_a_weapon_without_damage_is_reported_and_one_of_zero_is_not():
    build = {**SKIFF, "weapons": ["Harpoon", {"name": "Flare", "damage": 0}]}
    assert messages(build, "no-damage") == ['"Harpoon" has no damage']


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("One laser", "One laser"),
        ("Two lasers", "2 × Lasers"),
        ("Nineteen lasers", "19 × Lasers"),
        ("Ninety-nine lasers", "99 × Lasers"),
        ("Two", "Two"),
    ],
)
def test_a_count_may_be_spelt_out(typed, listed):
    assert ledger({**SKIFF, "weapons": [f"{typed} (Damage 4; Range [long])"]}) == [(listed, "4", "Long")]
