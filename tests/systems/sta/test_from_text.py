import pytest

from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.systems.sta import SYSTEM
from tests.systems.sta.actors import DEPARTMENTS, SYSTEMS, built, dice, totals

GRID = "COMMS 08 ENGINES 09 STRUCTURE 11\nCOMPUTERS 07 SENSORS 10 WEAPONS 06"
HARRIER = f"""\
MARSH HARRIER
A patrol ship of the outer reed-
beds, seldom seen.
TRAITS: Fenland Cutter, Older than
Her Crew
SYSTEMS
{GRID}
DEPARTMENTS
COMMAND 01 SECURITY +2 SCIENCE 05
CONN 03 ENGINEERING 04 MEDICINE –
POWER: 9 SCALE: 4
SHIELDS: 14 RESISTANCE: 6
CREW: Talented (Attribute 10, Discipline 3)
ATTACKS:
• Phaser Banks (Energy, Range Medium, 7A,
Versatile 2)
• Reed Darts (Torpedo, Range Long, 4▲ Vicious 1, High
Yield)
• Tractor Beam (Strength 3)
SPECIAL RULES:
• Ablative Armor (Talent)
• Low Profile: While she keeps still, add 1 to the Difﬁ-
culty of any Task that uses
Sensors
to find her.
"""


def read(text):
    (ship,) = SYSTEM.ships_in_text(text)
    assert isinstance(ship, ImportedShip), ship
    return ship


def test_a_block_with_broken_lines_is_read_whole():
    ship = read(HARRIER)
    build = ship.build
    assert (build["name"], build["systems"], build["departments"]) == ("MARSH HARRIER", SYSTEMS, DEPARTMENTS)
    assert (build["traits"], build["crew_quality"]) == (["Fenland Cutter", "Older than Her Crew"], "talented")
    assert build["notes"] == "A patrol ship of the outer reedbeds, seldom seen."
    rule = "While she keeps still, add 1 to the Difficulty of any Task that uses Sensors to find her."
    assert build["talents"] == ["Ablative Armor", {"name": "Low Profile", "text": rule}]
    assert (totals(ship), dice(ship), ship.left_out) == ([14, 6, 9, 4], [7, 4, 0], ())
    _, darts, tractor = built(ship).ship.weapons
    assert (darts.torpedo, darts.range, darts.qualities) == (True, "Long", ("Vicious 1", "High Yield"))
    assert tractor.strength == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (GRID, GRID.replace(" ", "\n")),
        (GRID, "COMMS ENGINES STRUCTURE\n08 09 11\nCOMPUTERS SENSORS WEAPONS\n07 10 06"),
        (GRID, "COMMS ENGINES STRUCTURE\nCOMPUTERS SENSORS WEAPONS\n08 09 11\n07 10 06"),
        (GRID, "COMMS\nCOMPUTERS\nENGINES\nSENSORS\nSTRUCTURE\nWEAPONS\n08\n07\n09\n10\n11\n06"),
        (f"SYSTEMS\n{GRID}", "Systems: Communications 8, Computers 7, Engines 9, Sensors 10, Structure 11, Weapons 6"),
        ("6\nCREW", "6 CREW"),
        ("• ", ""),
        ("• ", "\uf06e\n"),
        ("• ", "- "),
        ("\n", "\r\n"),
        ("\n• ", "\n\n• "),
        ("ATTACKS:", "Weapons"),
        ("MARSH HARRIER", "MARSH\nHARRIER"),
        ("MARSH HARRIER", "Name: MARSH HARRIER"),
        ("Banks (Energy, Range Medium, 7A,\nVersatile 2)", "Banks: Energy, Range Medium, 7A,\nVersatile 2"),
        ("Profile: ", "Profile\n"),
        ("SPECIAL RULES:", "TALENTS\nShips of this class have the\nfollowing Talents:"),
    ],
)
def test_other_layouts_give_the_same_build(old, new):
    assert read(HARRIER.replace(old, new)) == read(HARRIER)


@pytest.mark.parametrize("foot", ["214", "SHIPS OF THE FENS 214"])
@pytest.mark.parametrize("before", ["DEPARTMENTS", "ATTACKS:", "• Tractor", "culty"])
def test_a_page_number_is_left_out_and_listed(before, foot):
    ship = read(HARRIER.replace(before, f"{foot}\n{before}"))
    assert ship.build == read(HARRIER).build
    assert "214" in ship.left_out[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (GRID, "COMMS ENGINES STRUCTURE\nCOMPUTERS SENSORS WEAPONS\n8\n7\n9\n10\n11\n6", "across or down"),
        (GRID, "COMMS ENGINES STRUCTURE COMPUTERS SENSORS WEAPONS\n8 9 11 7 10", "5 numbers"),
        (GRID, "08 COMMS 09 ENGINES 11 STRUCTURE", "before any label"),
        ("COMMS 08", "COMMS\n12\n08\n", "2 numbers for Communications"),
        ("SHIELDS: 14", "SHIELDS: 9/14", "Line 13"),
        ("SHIELDS: 14", "SHIELDS: 14 SCALE: 5", "Scale a second number"),
        ("SCALE: 4", "", "no number for Scale"),
        ("(Strength 3)", "(Close) 3A", "how many dice"),
        ("7A,", "7A, 9A,", "how many dice"),
        ("Strength 3)", "Strength", "bracket"),
        ("POWER: 9 SCALE: 4\nSHIELDS: 14", "SCALE: 4\nSHIELDS: 17", "second-edition"),
    ],
)
def test_a_doubtful_number_is_refused_with_its_cause(old, new, cause):
    (ship,) = SYSTEM.ships_in_text(HARRIER.replace(old, new))
    assert isinstance(ship, RefusedShip)
    assert ship.name == "MARSH HARRIER"
    assert cause in ship.reason


def test_several_ships_are_told_apart_and_one_fault_spoils_no_other():
    faulty = HARRIER.replace("MARSH HARRIER", "Bittern").replace("SCALE: 4", "")
    shuttle = HARRIER.replace("MARSH HARRIER", "DABCHICK").replace("Fenland Cutter", "Small Craft")
    first, second, third = SYSTEM.ships_in_text(f"{HARRIER}\n{faulty}{shuttle}")
    assert first == read(HARRIER)
    assert (type(second), second.name) == (RefusedShip, "Bittern")
    assert third == read(shuttle)
    assert (third.build["small_craft"], totals(third)) == (True, [14, 6, 9, 0])


def test_bullets_that_come_apart_from_their_words_are_passed_over():
    assert read(HARRIER.replace("• ", "") + "•\n•\n\n•\n") == read(HARRIER)


def test_a_list_beside_its_heading_is_split_at_its_commas():
    text = HARRIER.partition("SPECIAL")[0] + "Talents: Old Charts, Deep\nKeel (Fore, Aft), Ablative Armor"
    assert read(text).build["talents"] == ["Old Charts", "Deep Keel (Fore, Aft)", "Ablative Armor"]


def test_entries_without_bullets_or_full_stops_stay_apart():
    lists = "Attacks\nLance: Energy, 6A, Vicious 1\nDarts\n(Torpedo, 5A)\nTalents\nRam: Hits hard\nDeep Keel (Talent)"
    ship = read(HARRIER.partition("ATTACKS")[0] + lists)
    assert dice(ship) == [6, 5]
    assert ship.build["talents"] == [{"name": "Ram", "text": "Hits hard"}, "Deep Keel"]


def test_the_gms_notes_stay_private():
    ship = read(HARRIER + "GM Notes: The cook is\na spy.\n\nCapabilities: Poison.")
    assert ship.build.pop("gm_notes") == "The cook is a spy.\n\nCapabilities: Poison."
    assert ship == read(HARRIER)


def test_a_rule_keeps_a_word_that_looks_like_a_heading():
    ship = read(HARRIER.replace("Sensors\nto find", "Weapons\nto hit"))
    assert ship.build["talents"][1]["text"].endswith("uses Weapons to hit her.")


def test_a_text_without_ratings_has_no_ship():
    assert SYSTEM.ships_in_text("Dear diary,\nPower\nis a burden.\n12\n") == []


def test_a_heading_that_is_repeated_in_private_notes_stays_in_them():
    notes = "GM Notes: The mate is a spy.\nSecret Cargo\nTraits: he never eats.\n"
    alone = read(HARRIER + notes).build
    assert alone == {**read(HARRIER).build, "gm_notes": "The mate is a spy. Secret Cargo Traits: he never eats."}
    first, second = SYSTEM.ships_in_text(HARRIER + notes + HARRIER.replace("MARSH HARRIER", "BITTERN"))
    assert (first.build, second.build) == (alone, {**read(HARRIER).build, "name": "BITTERN"})


@pytest.mark.parametrize("rule", ["It has a Difficulty of\n2\nand costs Power.", "Each half has\nShields: 6 at first."])
def test_a_number_that_a_line_break_cuts_out_of_a_sentence_stays_in_it(rule):
    ship = read(f"{HARRIER}• Parting: {rule}\n")
    assert (ship.build["talents"][-1], ship.left_out) == ({"name": "Parting", "text": rule.replace("\n", " ")}, ())


def test_a_total_that_the_rules_do_not_give_is_kept_and_pointed_out():
    assert read(HARRIER.replace("SHIELDS: 14", "SHIELDS: 13")).remarks == ()
    (remark,) = read(HARRIER).remarks
    assert "Shields 14 where the rules give 13" in remark


@pytest.mark.parametrize("last_line", ["It ends in a stop.", "It ends in a word"])
def test_the_first_line_never_continues_the_last(last_line):
    (ship,) = SYSTEM.ships_in_text(f"Shields: 6 each.\n{HARRIER}{last_line}")
    assert 'Line 1, "Shields: 6 each.", is not one number to each label' in ship.reason
