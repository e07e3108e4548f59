import pytest

from shipgen.systems.sta.breaches import stages
from tests.pages import print_build
from tests.support import judged, only_error, rules

CUTTER = {
    "system": "sta",
    "name": "Cutter",
    "scale": 3,
    "systems": {"engines": 9, "structure": 8, "weapons": 7},
    "departments": {"security": 2, "conn": 4},
}


@pytest.mark.parametrize(
    ("scale", "expected"),
    [
        (1, [("Disabled", 1, 1), ("Destroyed", 2, 2)]),
        (2, [("Damaged", 1, 1), ("Disabled", 2, 2), ("Destroyed", 3, 3)]),
        (5, [("Impact", 1, 2), ("Damaged", 3, 4), ("Disabled", 5, 5), ("Destroyed", 6, 6)]),
    ],
)
def test_breach_stages(scale, expected):
    assert [(stage.state, stage.first, stage.last) for stage in stages(scale)] == expected


def test_assist_targets_add_system_and_department():
    assert judged(CUTTER).stats.ledger.rows[0] == ("Engines", "9", "13", "9", "11", "9", "9")


def test_a_weapons_name_can_state_its_type():
    weapons = ["Phaser arrays", "Phaser Banks", "Quantum torpedoes", {"name": "Phaser banks", "damage": 2}]
    assert judged({**CUTTER, "weapons": weapons}).stats.values["weapon_dice"] == [5, 6, 6, 2]
    assert rules({**CUTTER, "weapons": ["Quantum beam"]}, "warning") == ["no-damage"]


@pytest.mark.parametrize(
    ("talents", "resistance", "warnings"),
    [
        (["ablative armour"], 5, []),
        ([{"Ablative Armor": "From the last refit."}], 5, []),
        (["Ablative Armor", "Ablative Armor"], 5, ["repeated-talent"]),
        (["Ablativ Armor"], 3, ["misspelt-talent"]),
        (["Advanced Sensors"], 3, []),
        (["Ablative Armour Generator"], 3, []),
    ],
)
def test_talents(talents, resistance, warnings):
    build = {**CUTTER, "talents": talents}
    assert judged(build).stats.values["resistance"] == resistance
    assert rules(build, "warning") == warnings


@pytest.mark.slow
def test_only_an_npc_ship_has_a_crew_target():
    assert "Crew target" not in print_build(CUTTER).text
    assert "Crew target 13" in print_build({**CUTTER, "crew_quality": "talented"}).text


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size", [1, 13, 10_000])
def test_any_size_of_ship_is_one_page(paper, size):
    systems = dict.fromkeys(("engines", "structure", "weapons"), size)
    build = {**CUTTER, "scale": size, "systems": systems, "crew_quality": "basic", "weapons": ["Phaser banks"] * 6}
    assert len(print_build({**build, "talents": [f"Talent {n}" for n in range(8)]}, paper).pages) == 1


PASTED = "system: Star Trek Adventures\nname: Skiff\nscale: 2\nsystems: {engines: 7, structure: 6}\n"


@pytest.mark.slow
def test_a_pasted_stat_block_is_read_and_checked():
    attacks = (
        "Attacks:\n- Phaser Banks (Energy, Range Medium, 7▲ Vicious 1, Versatile 2)\n- Tractor Beam (Strength 4)\n"
    )
    verdict = judged(PASTED + attacks + "Power: 7\nShields: 9\n")
    assert verdict.stats.values["weapon_dice"] == [7, 0]
    assert [diagnostic.help for diagnostic in verdict.diagnostics] == ["to keep 9, put `shields: 3` under `modifiers`"]
    assert "Vicious 1, Versatile 2" in print_build(PASTED + attacks).text


@pytest.mark.parametrize("line", ["weapons: Phaser Banks, Photon Torpedoes", "talents: Ablative Armor, Saucer"])
def test_names_joined_by_commas_are_refused(line):
    assert "need to be a list" in only_error(PASTED + line).message


def test_a_talent_with_its_remark_may_be_quoted():
    quoted = {**CUTTER, "talents": ["Ablative Armor: thick"]}
    unquoted = {**CUTTER, "talents": [{"Ablative Armor": "thick"}]}
    assert judged(quoted).stats == judged(unquoted).stats
    assert rules(quoted, "warning") == []
