"""A weapon's line is understood or printed as typed, and never half read."""

import pytest

from shipgen.document.text import plain
from shipgen.systems.genesys.arcs import arcs_named
from shipgen.systems.genesys.sheet.arc_drawing import arcs
from shipgen.systems.genesys.sheet.armament import weapons
from shipgen.systems.genesys.weapons import weapon_as_keys
from tests.support import compiled, rules

HULL = "system: genesys\nname: Heron\nsilhouette: 5\nspeed: 2\nhull_trauma: 30\nsystem_strain: 20\n"
RULE = "When it hits, the target stalls; no check avoids this"


def armed_with(*lines):
    return HULL + "weapons:\n" + "".join(f"  - {line}\n" for line in lines)


def keys_of(line):
    (weapon,) = compiled(armed_with(line)).ship.weapons
    return weapon_as_keys(weapon.entry)


@pytest.mark.parametrize(
    "line",
    [
        f"Gun (Fire Arc Port, Aft; Ranged (Heavy); Damage 8; Critical 4; Range [Long]; Blast 2, Auto-fire; {RULE}).",
        f"Gun (Fire Arc Port, Aft; Ranged (Heavy); Damage 8; Critical 4; Range [Long]; Blast 2, Auto-fire). {RULE}",
        f"Gun (Fire Arc Port, Aft, Ranged (Heavy), Damage 8, Crit 4, Long range, Blast 2, Auto-fire, {RULE})",
        f"Gun (Ranged (Heavy); Damage8; Critical4; Range (Long); Arc Port, Aft, Blast 2; Auto-fire. {RULE})",
        f"Gun (Fire Arc: Port, Aft; Ranged (Heavy); Damage 8; Critical 4; Range Long; Blast 2, Auto-fire; {RULE})",
        f"Gun: Fire Arc Port, Aft; Skill Ranged (Heavy); Damage 8; Critical 4; Range Long; Blast 2; Auto-fire; {RULE}",
    ],
)
def test_each_way_to_write_a_line_gives_the_same_keys(line):
    assert keys_of(line) == {
        "name": "Gun",
        "arc": "Port, Aft",
        "skill": "Ranged (Heavy)",
        "damage": 8,
        "critical": 4,
        "range": "Long",
        "qualities": ["Blast 2", "Auto-fire"],
        "rules": RULE,
    }


def test_brackets_may_stand_in_a_name_and_in_an_arc():
    arc = "(Forward and Port) or (Aft and Port)"
    assert keys_of(f"Turret (old) (Fire Arc {arc}; Damage 4)") == {"name": "Turret (old)", "arc": arc, "damage": 4}


@pytest.mark.parametrize("line", ["Claw (Brawl)", "Missile (long range)", "Gun (Fire Arc Aft; Damage 4", "(Damage 4)"])
def test_a_line_that_is_not_understood_is_a_name(line):
    assert keys_of(line) == {"name": line}


@pytest.mark.parametrize("term", ["Damage 2 per speed", "Critical 2", "Range [Short to Long]", "Range [Orbit]"])
def test_a_stat_that_is_not_understood_or_comes_twice_is_printed_as_typed(term):
    assert keys_of(f"Ram (Critical 3; {term})") == {"name": "Ram", "critical": 3, "rules": term}


@pytest.mark.parametrize(
    ("name", "barrage"),
    [
        ("X9 blaster", False),
        ("Ion cannon X7", False),
        ("88 Flak", False),
        ("1 dorsal and 1 ventral turret", False),
        ("1 forward and 3 aft lasers", True),
    ],
)
def test_a_name_with_numbers_stays_whole(name, barrage):
    for line in (f"{name} (Damage 4)", f"{{name: {name}, damage: 4}}"):
        stats = compiled(armed_with(line)).verdict.stats
        assert stats.ledger.rows == ((name, "4"),)
        assert stats.values["can_barrage"] == barrage


def test_a_count_may_end_the_name_of_a_line():
    assert keys_of("Laser x3 (Damage 4)") == {"name": "Laser", "damage": 4, "count": 3}


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Forwards, Left, and Right", "Forward Port Starboard"),
        ("Starboard or Fire Arc Port", "Port Starboard"),
        ("(Rear and Left) or (Rear and Right)", "Aft Port Starboard"),
        ("All except aft", "Forward Port Starboard"),
        ("Ventral", "Ventral"),
        ("Broadside", "Port Starboard"),
        ("Port broadside", "Port"),
        ("Forward and spinal", ""),
        ("Forward [All when landed]", ""),
        ("All but the keel", ""),
    ],
)
def test_an_arc_is_drawn_whole_or_not_at_all(typed, drawn):
    assert arcs_named(typed) == set(drawn.split())


def test_the_sheet_tells_no_arc_from_an_arc_that_is_not_understood():
    build = armed_with("A (Arc Left; Damage 1)", "B (Damage 1)", "C (Damage 1)", "D (Arc Keel; Damage 1)")
    ship = compiled(build).ship
    assert [plain(row[0]) for row in weapons(ship).rows] == ["Left", "–", "–", "Keel"]
    assert plain(arcs(ship).caption).splitlines()[1:] == [
        "No arc is given for #2–3",
        "Arc not understood: see the table for #4",
    ]
    assert rules(build, "note") == ["unknown-arc"]


def test_a_ventral_weapon_is_drawn_under_the_circle():
    figure = arcs(compiled(armed_with("Hook (Fire Arc Ventral; Damage 1)")).ship).figure
    assert [label.text for label in figure.labels if label.y > figure.width] == ["Ventral", "#1"]


def test_a_melee_weapon_has_its_skill_and_rules_and_no_dice_for_range():
    claw = "{name: Claw, skill: Brawl, damage: 4, range: Short, rules: It holds on.}"
    rows = weapons(compiled(armed_with(claw, "Gun (Damage 2; Range Short)")).ship).rows
    assert [[plain(cell) for cell in row[2:]] for row in rows] == [
        ["Claw", "Brawl", "4", "Short", "It holds on."],
        ["Gun", "Gunnery", "2", "Short\u00a0[Difficulty die]", ""],
    ]
