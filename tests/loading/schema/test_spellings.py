import pytest

from tests.support import FRIGATE, compiled, judged, only_error, rules

CRUISER = "name: Tern\nchassis: Cruiser\n"


def ship(text):
    result = compiled(text)
    assert {error.rule for error in result.verdict.errors} <= {"missing-subsystem", "wrong-size", "over-budget"}
    return result.ship


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("Power Core: standard", "power_core: Standard Core"),
        ("POWER-CORE: Standard power core", "power_core: Standard Core"),
        ("armour: capital armour", "armor: Capital Armor"),
        ("armor: Reinforced", "armor: Reinforced Hull"),
        ("thrusters: Enhanced", "thrusters: Enhanced Thrusters"),
        ("thrusters: capital_standard", "thrusters: Capital Standard Thrusters"),
        ("shields: Light Shield Array", "shields: Light Shield"),
        ("sensors: long range", "sensors: Long-Range Array"),
        ("computer: Military", "computer: Military Nav"),
        ("budget: fleet", "budget: Fleet Grade"),
        ("budget: Military", "budget: Military Spec"),
        *((f"budget: {number}", "budget: 80") for number in ('"80"', "080", "80 BP", "80bp", "+80")),
        *((f"armor: {nothing}", "") for nothing in ("", "none", "None", "~", "null", '""')),
        *((f"weapons: {nothing}", "") for nothing in ("", "none", "[]", "[none]")),
        ("bays: Smuggler’s Hold", "bays: [Smuggler's Holds]"),
        ("bays: [smugglers holds]", "bays: [Smuggler's Holds]"),
        ("bays: 2 Science Laboratories", "bays: [2x Science Laboratory]"),
        ("bays: armoury", "bays: [Armory]"),
        ("weapons: [2 Flak Batteries]", "weapons: [2x Flak Battery]"),
        ("weapons: {name: autocannon, ARC: fwd}", "weapons: [{name: Autocannon, arc: forward}]"),
        ("weapons: {Railgun: 1, Autocannon: 2}", "weapons: [Railgun, 2x Autocannon]"),
        (
            "weapons: [&a {name: Autocannon, arc: port}, {<<: *a, Arc: turret}]",
            "weapons: [{name: Autocannon, arc: port}, {name: Autocannon, arc: turret}]",
        ),
        *(
            (f"weapons:\n  - {count}", "weapons: [{name: Railgun, count: 2}]")
            for count in (
                "2x Railgun",
                "2 x Railgun",
                "2X Railguns",
                "2×Railgun",
                "2xRailgun",
                "x2 Railgun",
                "2 Railgun",
                "Railgun ×2",
                "Railgun×2",
                "Railgun x 2",
                "Railgun 2x",
                "Railgun: 2",
                "{name: 2x Railgun}",
            )
        ),
    ],
)
def test_gives_the_same_ship(typed, tidy):
    assert ship(CRUISER + typed) == ship(CRUISER + tidy)


def test_a_name_must_match_whole_but_for_its_noun():
    assert ship(CRUISER + "thrusters: Standard").thrusters.name == "Standard Thrusters"
    assert rules(FRIGATE + "weapons: Light Laser") == ["unknown-part"]
    assert rules(FRIGATE + "armor: Plating") == ["unknown-part"]


@pytest.mark.parametrize(
    "data",
    [
        FRIGATE.replace("\n", "\r\n").encode(),
        FRIGATE.encode("utf-8-sig"),
        FRIGATE.encode("utf-16"),
        b"\xfe\xff" + FRIGATE.encode("utf-16-be"),
        f"%YAML 1.1\n---\n{FRIGATE}...\n".encode(),
        f"---\n{FRIGATE}---\n".encode(),
    ],
)
def test_files_as_they_are_saved(data):
    assert judged(data) == judged(FRIGATE)


@pytest.mark.parametrize("name", ["1701", "007", "1.10", "No", "2024-01-05", "2024-13-45", "Null", "None", "0x1F"])
def test_free_text_stays_as_typed(name):
    assert judged(FRIGATE.replace("Wren", name)).name == name


def test_an_emoji_escaped_by_json_is_one_character():
    assert judged(FRIGATE.replace("Wren", r'"\ud83d\ude80"')).name == "🚀"


@pytest.mark.parametrize(
    ("name", "warnings"), [("Raider #2", ["cut-by-comment"]), ('"Raider #2"', []), ("Raider # 2", []), ("Raider#2", [])]
)
def test_a_number_lost_to_a_comment_is_a_warning(name, warnings):
    assert rules(FRIGATE.replace("Wren", name), "warning") == warnings


@pytest.mark.parametrize("number", ["80.5", "0x50", "1e2", "1_000", "10001", "-1", "9" * 5000])
def test_numbers_are_whole_decimal_and_bounded(number):
    assert only_error(FRIGATE.replace("40", number)).rule == "bad-field"
