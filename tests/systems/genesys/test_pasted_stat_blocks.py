import textwrap

import pytest

from shipgen.systems.genesys import SYSTEM

LABELS = "SILHOUETTE MAX SPEED HANDLING DEFENSE ARMOR HT THRESHOLD SS THRESHOLD"
ROW = f"{LABELS}\n4 2 –1 0 3 28 17"
COLUMN = "SILHOUETTE\n4\nMAX SPEED\n2\nHANDLING\n-1\nDEFENSE\n0\nARMOR\n3\nHT THRESHOLD\n28\nSS THRESHOLD\n17"
STATS = {"silhouette": 4, "speed": 2, "handling": -1, "defense": 0, "armor": 3, "hull_trauma": 28, "system_strain": 17}
TUG = f"""\
Mudlark Tug
A squat harbour tug that ﬁts under any gantry
and is never quite clean.
{ROW}
Control Skill: Operating.
Complement: 1 skipper, 2 deck hands and a ship-
wright (optional).
Passenger Capacity:
6
P r i c e / R a r i t y : 61,500/4.
Consumables: 9 days. FTL Range/Speed: Short/slow.
Encum-
brance Capacity: 75.
Sensor Range: Short.
Weapons: 2 rivet guns (Fire Arc Port or Star-
board; Ranged (Heavy); Damage 6; Critical 5;
Range [Short]; Auto-
ﬁre, Pierce 2). Mk. II grapple (Fire Arc Aft;
Damage –; Critical –; Range [Engaged]; holds one
barge at a time).
Tow Line: The tug may haul one vehicle of up to
silhouette 6.
"""
BUILD = {
    "name": "Mudlark Tug",
    **STATS,
    "control_skill": "Operating",
    "complement": "1 skipper, 2 deck hands and a shipwright (optional)",
    "passengers": "6",
    "consumables": "9 days",
    "encumbrance": "75",
    "ftl": "Short/slow",
    "price": 61500,
    "rarity": 4,
    "weapons": [
        {"name": "rivet guns", "count": 2, "arc": "Port or Starboard", "skill": "Ranged (Heavy)", "damage": 6}
        | {"critical": 5, "range": "Short", "qualities": ["Auto-fire", "Pierce 2"]},
        {"name": "Mk. II grapple", "arc": "Aft", "damage": "–", "critical": "–", "range": "Engaged"}
        | {"rules": "holds one barge at a time"},
    ],
    "abilities": [{"name": "Tow Line", "text": "The tug may haul one vehicle of up to silhouette 6."}],
    "description": "A squat harbour tug that fits under any gantry and is never quite clean.",
    "notes": "Sensor Range: Short.",
}


def read(text):
    [ship] = SYSTEM.ships_in_text(text)
    return ship


def after_row(text):
    return read(f"Tug\n{ROW}\n{text}")


def test_a_stat_block_becomes_a_build():
    assert read(TUG).build == BUILD
    assert read(TUG).left_out == ()
    assert read(TUG.replace("\n", "\r\n\r\n")).build == BUILD


@pytest.mark.parametrize(
    "row",
    [
        COLUMN,
        f"4 2 −1 — 3 28 17\n{LABELS}",
        "\n".join([*LABELS.split(), "4", "2", "-1", "0", "3", "28", "17"]),
        "4 2 -1\nSIL SPEED HANDLING\nDEFENCE ARMOUR\n0 3\n28 17\nHULL TRAUMA SYSTEM STRAIN",
        "Silhouette 4, Speed 2, Handling -1, Defense 0, Armor 3, HTT 28, SST 17.",
        "armor: 3\nsilhouette: 4\nspeed: 2\ncrew: 3\nhandling: -1\ndefense: 0\nhull trauma: 28\nsystem strain: 17",
        "SILHOUETTE MAX SPEED HAN-\nDLING DEFENSE ARMOR HT THRESH-\nOLD SS THRESHOLD\n4 2 -1 0 3 28 17",
        f"{ROW}\n112",
        COLUMN.replace("ARMOR\n", "ARMOR\n112\n\f") + "\nCrew: 3\n113\n\f",
    ],
)
def test_the_stat_row_may_come_in_any_order(row):
    assert read(f"Tug\n{row}").build.items() >= STATS.items()


@pytest.mark.parametrize(
    ("label", "numbers", "defense"),
    [("DEF: FORE/PORT/STARBOARD/AFT", "2 – – 1", "2/-/-/1"), ("DEFENSE", "2 / 1", "2/1")],
)
def test_defense_may_be_by_zone(label, numbers, defense):
    ship = read("Tug\n" + ROW.replace("DEFENSE", label).replace(" 0 ", f" {numbers} "))
    assert ship.build == {"name": "Tug", **STATS, "defense": defense}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{LABELS}\n4 2 -1 3 28 17", "needs 7 numbers and has 6"),
        (f"{LABELS}\n42-1032817", "not one whole number"),
        (LABELS, "has no numbers"),
        (f"{LABELS} Dock craft\n4 2 -1 0 3 28 17", '"Dock craft", which is neither'),
        ("Sil 4, Speed 2, Handling 0, Defense 0, Armor 3, HTT 28, SST 17 or so", '"or so", which is neither'),
        (f"{COLUMN}\n112", "needs 7 numbers and has 8"),
        (f"{LABELS}\n4 +2 1 0 3 28 17", "out of order"),
        ("SILHOUETTE SPEED\n4\nHANDLING\n2 1\nDEFENSE 0 ARMOR 3 HT 28 SS 17", "which is which"),
        (ROW.replace("ARMOR ", "").replace(" 3 ", " "), "lacks Armor"),
        (f"{LABELS} {ROW} 4 2 1 0 3 28 17", "side by side"),
        (f"{ROW}\nWeapons: Ram.\n\nSkiff\nWeapons: Oar.", "twice"),
        (f"{ROW}\nCrew: 2.\nBarge\nCrew: 5.", "twice"),
        (f"{ROW}\nWeapons: Gun (Fire Arc Aft; Damage 4; Critical 3", "whole pair of brackets"),
        (f"{ROW}\nWeapons: Gun (Fire Arc Aft; Damage 4; Ram (Damage 9; Critical 2)", "whole pair of brackets"),
        (f"{ROW}\nWeapons: Gun (Fire Arc Aft; Damage 112 4; Critical 3)", "Damage 112 4"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_cause(text, cause):
    refused, other = SYSTEM.ships_in_text(f"Barge\n{text}\n\n{TUG}")
    assert refused.name == "Barge"
    assert cause in refused.reason
    assert other.build == BUILD


def test_a_vehicle_needs_a_name_and_a_stat_row():
    assert "no name" in read(ROW).reason
    assert SYSTEM.ships_in_text("It has\ndefense 2.\nSpeed\n") == []


@pytest.mark.parametrize("width", [36, 47, 58, 80, 1000])
def test_several_vehicles_survive_any_wrapping_and_a_page_break_anywhere(width):
    guns = [f"{side} gun (Fire Arc {side}; Damage 3; Critical 4; Range [Long]; Linked 1)." for side in ("Port", "Aft")]
    paragraphs = [
        "It works the outer docks, where no other boat will go.",
        ROW,
        "Crew: 2.",
        f"Weapons: {guns[0]}",
        guns[1],
    ]
    block = [line for paragraph in paragraphs for part in paragraph.split("\n") for line in textwrap.wrap(part, width)]
    lines = ["TUG", *block, "Harbour barge", *block]
    expected = [ship.build for ship in SYSTEM.ships_in_text("\n".join(lines))]
    assert [(build["name"], len(build["weapons"])) for build in expected] == [("TUG", 2), ("Harbour barge", 2)]
    assert expected[0] | {"name": "Harbour barge"} == expected[1]
    for cut in range(1, len(lines)):
        pages = [
            "\n".join(["DOCK CRAFT", *page, number]) for page, number in ((lines[:cut], "41"), (lines[cut:], "42"))
        ]
        ships = SYSTEM.ships_in_text("\n\f".join(pages))
        assert [ship.build for ship in ships] == expected
        assert "DOCK CRAFT" in " ".join(ships[0].left_out)


def test_names_that_each_start_a_page_are_no_running_head():
    ships = SYSTEM.ships_in_text(f"Gull 1\n{ROW}\nCrew: 2.\n\fGull 2\n{ROW}\n\f")
    assert [(ship.build["name"], ship.left_out) for ship in ships] == [("Gull 1", ()), ("Gull 2", ())]


def test_text_before_the_first_name_is_listed():
    assert read(f"Boats come in\nmany sizes.\n\n{TUG}").left_out == ("the text before its name, on lines 1–2",)


def test_private_notes_stay_private():
    build = after_row("GM Notes: It is stolen. Crew: spies.\n\nThe Owner\n\nNote: She wants it back.\nCrew: 2").build
    assert build == {"name": "Tug", **STATS, "complement": "2"} | {
        "gm_notes": "It is stolen. Crew: spies.\n\nThe Owner\n\nNote: She wants it back."
    }


def test_headings_may_share_a_line_or_lack_their_colon():
    expected = {"name": "Tug", **STATS, "control_skill": "Driving", "complement": "2"}
    assert read(f"Tug\n{ROW} Control Skill: Driving Crew Complement: 2").build == expected
    assert after_row("CONTROL SKILL\nDriving\nComplement\n2").build == expected


def test_a_weapons_name_may_look_like_a_title():
    stats = "(Fire Arc All; Damage 6; Critical 3; Range [Close]; Linked\n1\n)."
    build = after_row(f"Weapons: Dorsal Turret\nRivet Gun {stats}\nForward Light\nFlare Tube\n{stats}").build
    assert [(weapon["name"], weapon["qualities"]) for weapon in build["weapons"]] == [
        ("Dorsal Turret Rivet Gun", ["Linked 1"]),
        ("Forward Light Flare Tube", ["Linked 1"]),
    ]


def test_a_variants_weapon_is_not_the_vehicles():
    variant = "Gunboat: Add a gun (Fire Arc All; Damage 5; Critical 3)."
    build = after_row(f"Weapons: None.\nALTERNATE VARIANTS\n{variant}").build
    assert "weapons" not in build
    assert variant in build["notes"]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("9,000 (R)/7", {"price": "9,000 (R)", "rarity": 7}),
        ("N/A/10", {"price": "N/A", "rarity": 10}),
        ("9.000 marks", {"price": "9.000 marks"}),
    ],
)
def test_a_price_is_a_number_or_stays_as_typed(typed, values):
    assert after_row(f"Price/Rarity: {typed}.").build == {"name": "Tug", **STATS, **values}


@pytest.mark.parametrize(
    ("copied", "words"),
    [
        ("Make a Hard (kkk) check.", "Make a Hard (3 Difficulty dice) check."),
        ("Spend aa or t, and add a rope.", "Spend 2 Advantage or 1 Triumph, and add a rope."),
        ("Add \U000f22b3\U000f22b4 per \U000f22b1.", "Add 1 Success and 1 Advantage per Threat."),
        (
            "Add \U000f22b8\U000f22b8, remove j or \ue901.",
            "Add [Boost or Setback dice], remove [Boost or Setback dice] or [symbol].",
        ),
    ],
)
def test_symbols_become_words_and_those_in_doubt_are_listed(copied, words):
    ship = after_row(f"Special Rules: Winch ({copied})")
    assert ship.build["abilities"] == [{"name": "Winch", "text": words}]
    assert bool(ship.left_out) == ("[" in words)


def test_lines_that_a_pdf_reader_joined_at_a_hyphen_make_no_other_line_look_short():
    rule = [
        "When the tug rams a barge that is moored or drifting, and the skipper has sounded the horn",
        "at least once before, that barge suffers at least",
        "8 hull trauma, and its crew must all hold fast or",
        "else fall over the side and into the dock's water.",
        "The tug itself takes no harm from this, unless it",
        "has lost its fenders.",
    ]
    build = after_row("Abilities:\nRam: " + "\n".join(rule)).build
    assert build == {"name": "Tug", **STATS, "abilities": [{"name": "Ram", "text": " ".join(rule)}]}


def test_the_name_of_a_die_is_made_whole():
    build = after_row("Abilities: Winch: To set it back, add a Set-\nback die.").build
    assert build["abilities"] == [{"name": "Winch", "text": "To set it back, add a Setback die."}]


def test_stats_under_a_heading_are_no_vehicle():
    secret = "It has Silhouette 5, Speed 2, Handling 0, Defense 1, Armor 3, HTT 30, SST 20."
    assert after_row(f"GM Notes: {secret}").build == {"name": "Tug", **STATS, "gm_notes": secret}


@pytest.mark.parametrize(
    ("width", "titles", "name"),
    [
        (36, "OUTER HARBOUR\nFIREFIGHTER", "OUTER HARBOUR FIREFIGHTER"),
        (36, "DOCK CRAFT\nTUG", "TUG"),
        (60, "HARBOUR CRAFT\nFIREFIGHTER", "FIREFIGHTER"),
    ],
)
def test_a_narrow_column_breaks_a_name_sooner(width, titles, name):
    prose = textwrap.fill("It works the outer docks, where no other boat will go, in any wind and at any hour.", width)
    assert read(f"{titles}\n{prose}\n{ROW}").build["name"] == name
    assert read(f"{titles}\n{ROW}").build["name"] == titles.split("\n")[-1]


def test_a_small_number_that_a_line_break_cuts_out_of_a_sentence_stays_in_it():
    (ship,) = SYSTEM.ships_in_text(TUG.replace("silhouette 6.", "silhouette\n6\nor less."))
    assert ("up to silhouette 6 or less." in str(ship.build), ship.left_out) == (True, ())


def test_a_page_number_is_listed_with_the_vehicle_that_it_stands_in():
    first, second = SYSTEM.ships_in_text(TUG + "\n" + TUG.replace("up to\n", "up to\n115\n"))
    assert (first.left_out, ['"115"' in thing for thing in second.left_out]) == ((), [True])
