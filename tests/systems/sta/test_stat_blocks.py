"""A stat block as a book or another tool writes it is understood, or printed as typed."""

import pytest

from shipgen.catalog.comparison import compared_facts
from shipgen.catalog.disclosure import disclosure_of
from shipgen.document.text import plain
from tests.support import compiled, in_campaign, judged, only_error, rules
from tests.systems.reading import advice, stat_lines, stats

CUTTER = {
    "system": "sta",
    "name": "Cutter",
    "scale": 4,
    "systems": {"engines": 9, "structure": 8, "weapons": 9},
    "departments": {"security": 2},
}
HEAD = "system: sta\nname: Cutter\nscale: 4\n"


def inventory(build):
    result = compiled(build)
    return result.system.inventory(result.ship)


def weapon(entry):
    (listed,) = inventory({**CUTTER, "weapons": [entry]}).weapons
    return listed


def words_of(blocks):
    return " ".join(plain(getattr(block, "rows", None) or getattr(block, "paragraphs", "")) for block in blocks)


def sheet_words(result):
    rows = result.system.sheet(result.ship).rows
    return words_of(block for row in rows for stack in row.stacks for block in stack.blocks)


def brief_words(result):
    brief = result.system.brief(result.ship)
    return words_of(block for value in vars(brief).values() if isinstance(value, tuple) for block in value)


@pytest.mark.parametrize(
    ("entry", "dice", "difficulty"),
    [
        ("Micro-Torpedo", 5, 3),
        ("Microtorpedoes", 5, 3),
        ("Plasma Torpedo", 5, 3),
        ("Spatial torpedoes", 4, 3),
        ("Photonic torpedoes", 4, 3),
        ("Quantum micro-torpedoes", 6, 3),
        ("Photon torpedoes (quantum after the refit)", 5, 3),
        ("Plasma cannon", 8, 2),
        ("Antiproton spinal lance", 9, 2),
        ("Phaser banks, aft", 7, 2),
        ("Phasers (array)", 6, 2),
        ("Anti-torpedo array (Energy, Close)", 6, 2),
        ("Seeker (Torpedo, Range Long, 4▲)", 4, 3),
        ({"name": "Phaser Arrays", "type": "Energy", "damage": 9}, 9, 2),
        ({"name": "Phaser Arrays", "type": "Energy weapon"}, 6, 2),
        ({"name": "Seeker", "type": "Torpedo", "damage": "4▲"}, 4, 3),
        ({"name": "Quantum seeker", "type": "torpedoes"}, 6, 3),
        ({"name": "Tubes", "type": "Plasma torpedo"}, 5, 3),
        ({"name": "Lance", "damage": "7 CD"}, 7, 2),
    ],
)
def test_a_weapons_dice_and_difficulty(entry, dice, difficulty):
    numbers = weapon(entry).numbers
    assert (numbers["damage"], numbers["difficulty"]) == (dice, difficulty)
    assert judged({**CUTTER, "weapons": [entry]}).diagnostics == ()


def test_a_type_that_gives_no_dice_still_needs_damage():
    assert rules({**CUTTER, "weapons": [{"name": "Seeker", "type": "Torpedo"}]}, "warning") == ["no-damage"]


@pytest.mark.parametrize(
    ("entry", "dice", "text"),
    [
        ("Photon Torpedo Salvo", 6, "Spread · a salvo, for 3 Threat"),
        ("Photon torpedoes (salvo)", 6, "Spread · a salvo, for 3 Threat"),
        ({"name": "Tubes", "type": "quantum", "salvo": True}, 7, "Spread · a salvo, for 3 Threat"),
        ("Torpedo salvo (Long, 6▲ Spread, High Yield)", 6, "Spread, High Yield · a salvo, for 3 Threat"),
        ("Photon torpedoes (no salvo)", 5, ""),
        ({"name": "Photon torpedo salvo", "salvo": False}, 5, ""),
        ("Salvo cannon", 8, ""),
    ],
)
def test_a_salvo_gains_a_die_and_spread_once(entry, dice, text):
    assert (weapon(entry).numbers["damage"], weapon(entry).text) == (dice, text)


@pytest.mark.parametrize(
    "name",
    [
        "Phaser banks (2 forward, 1 aft)",
        "Phaser banks (360°)",
        "Phaser banks (2x)",
        "Phaser banks (3 Dorsal)",
        "Type (10) phaser banks",
        "Phaser banks [2]",
        "X9 phaser bank",
        "Phaser bank X7",
        "88 Flak bank",
        "2 forward and 1 aft phaser banks",
    ],
)
def test_a_number_that_is_not_dice_stays_in_the_name(name):
    assert (weapon(name).name, weapon(name).damage, weapon(name).traits) == (name, "7", ())
    assert weapon(name).count == 1


@pytest.mark.parametrize(
    ("entry", "name", "traits", "own_rules"),
    [
        ("Cannon (Energy, Close, 9▲, Hidden (cloak, dark))", "Cannon", ("Hidden (cloak, dark)",), ""),
        ("Cannon (aft) (Energy, Range [Close], 9▲).", "Cannon (aft)", (), ""),
        ("Cannon (Energy, Close, 9 Ripping)", "Cannon", ("Ripping",), ""),
        ("Cannon (Energy, Close, 9▲) (2)", "Cannon (2)", (), ""),
        ("Cannon [Energy, Close, 9▲ Area]", "Cannon", ("Area",), ""),
        ("Cannon (Close, 9▲). It fires aft (only).", "Cannon", (), "It fires aft (only)."),
        ("Cannon (Close, 9▲ or 10▲ if charged)", "Cannon", ("or 10▲ if charged",), ""),
        ({"Cannon": "Energy, Range Close, 9▲, Area"}, "Cannon", ("Area",), ""),
    ],
)
def test_a_books_line_is_read_whole(entry, name, traits, own_rules):
    listed = weapon(entry)
    assert (listed.name, listed.range, listed.damage) == (name, "Close", "9")
    assert (listed.traits, listed.rules) == (traits, own_rules)


@pytest.mark.parametrize("name", ["Phaser banks 9▲", "Phaser banks (Energy, 9 CD"])
def test_a_type_never_contradicts_dice_that_were_not_understood(name):
    assert (weapon(name).name, weapon(name).damage) == (name, "")
    assert rules({**CUTTER, "weapons": [name]}, "warning") == ["no-damage"]


@pytest.mark.parametrize(
    "dice", ["9▲ ", "9A ", "9 Δ ", "9 [CD] ", "9\uf041", "9 ", "9 challenge dice, ", "Damage: 9, "]
)
def test_dice_are_read_however_their_symbol_pastes(dice):
    listed = weapon(f"Disruptor (Energy, {dice}Vicious 1)")
    assert (listed.name, listed.damage, listed.traits) == ("Disruptor", "9", ("Vicious 1",))


@pytest.mark.parametrize(
    "entry",
    ["Tow line (Strength 3)", {"name": "Tow line", "strength": 3}, {"name": "Tow line", "strength": 3, "damage": "–"}],
)
def test_a_weapon_with_a_strength_needs_no_dice(entry):
    build = {**CUTTER, "weapons": [entry]}
    assert judged(build).diagnostics == ()
    assert stat_lines(build)["Tow line"][0] == "Strength 3"
    assert (weapon(entry).text, weapon(entry).numbers["difficulty"]) == ("Strength 3", None)


@pytest.mark.parametrize("dash", ["–", "—", "−", "'-'"])
def test_a_dash_is_zero_or_nothing(dash):
    numbers = f"systems: {{engines: 9, structure: 8, weapons: {dash}}}\ndepartments: {{conn: +1, security: {dash}}}\n"
    build = HEAD + numbers + f"modifiers: {{power: {dash}}}\nweapons: {dash}\ntalents: {dash}\ntraits: {dash}\n"
    assert judged(build).diagnostics == ()
    assert (stats(build)["shields"], stats(build)["weapon_dice"]) == (8, [])
    assert {part.kind for part in inventory(build).parts} == {"system", "department"}


@pytest.mark.parametrize(
    ("weapons", "warnings"), [([], []), (["Tractor beam"], []), (["Phaser bank"], ["unusual-value"])]
)
def test_only_an_unarmed_ship_may_have_weapons_0(weapons, warnings):
    build = {**CUTTER, "systems": {"engines": 5, "structure": 5, "weapons": 0}, "weapons": weapons}
    assert rules(build, "warning") == warnings


@pytest.mark.parametrize(
    ("talent", "power", "printed"),
    [
        ("Secondary Reactors [x2]", 19, "Secondary Reactors ×2  +10 Power"),
        ("secondary reactors (Rank 3)", 24, "Secondary Reactors ×3  +15 Power"),
        ("Secondary Reactors ×2", 19, "Secondary Reactors ×2  +10 Power"),
        ("2x Secondary Reactors", 19, "Secondary Reactors ×2  +10 Power"),
        ({"name": "Secondary Reactors", "rank": 2}, 19, "Secondary Reactors ×2  +10 Power"),
        ("Secondary Reactors [x2]: They hum.", 19, "Secondary Reactors ×2  +10 Power. They hum."),
        ("Secondary Reactors (2371 refit, x2)", 19, "Secondary Reactors ×2 (2371 refit)  +10 Power"),
        ("Secondary Reactors (Refit)", 14, "Secondary Reactors (Refit)  +5 Power"),
        ("Secondary Reactors (+5 Power)", 14, "Secondary Reactors  +5 Power"),
        ("Spare Nacelle [x2] (port)", 9, "Spare Nacelle [x2] (port)"),
    ],
)
def test_a_talents_rank_counts_and_its_remark_prints(talent, power, printed):
    result = compiled({**CUTTER, "talents": [talent]})
    assert (result.verdict.stats.values["power"], result.verdict.diagnostics) == (power, ())
    assert printed in sheet_words(result)


@pytest.mark.parametrize("remark", ["(2)", "(+3 Power)", "[x0]", "[x2] [x3]"])
def test_an_amount_after_a_talent_that_is_no_rank_is_reported(remark):
    build = {**CUTTER, "talents": [f"Secondary Reactors {remark}"]}
    assert (stats(build)["power"], rules(build, "warning")) == (9, ["misspelt-talent"])


def test_a_bare_hyphen_is_told_what_to_write():
    error = only_error(HEAD + "systems: {engines: 9, structure: 8}\ndepartments:\n  command: -\n  conn: 1\n")
    assert (error.span.line, error.help) == (6, "write 0 for a number, or leave the value out")


def test_talents_of_one_name_all_print():
    result = compiled({**CUTTER, "talents": [{"Backup": "For Engines."}, {"Backup": "For Sensors."}]})
    assert result.verdict.diagnostics == ()
    for words in (sheet_words(result), brief_words(result)):
        assert "For Engines." in words
        assert "For Sensors." in words


def test_a_bonus_that_is_listed_twice_counts_once_and_loses_no_text():
    build = {**CUTTER, "talents": [{"Ablative Armor": "Fore."}, {"Ablative Armor": "Aft."}]}
    assert stats(build)["resistance"] == 6
    assert [part.text for part in inventory(build).parts if part.kind == "talent"] == ["+2 Resistance. Fore.", "Aft."]
    assert "`Ablative Armor [x2]`" in advice(build, "repeated-talent")[0]


@pytest.mark.parametrize(
    ("stated", "hinted"),
    [
        ({"shields": 14}, [True]),
        ({"shields": 14, "resistance": 3}, [True, True]),
        ({"shields": 19, "talents": ["Advanced Shields"]}, [True]),
        ({"shields": 14, "small_craft": True, "scale": 4, "power": 1}, [True, False]),
        ({"resistance": 3}, [True]),
        ({"shields": 13}, [False]),
        ({"shields": 10, "resistance": 3}, [False]),
        ({"resistance": 5, "systems": {"engines": 9, "structure": 11}}, [False]),
    ],
)
def test_second_edition_numbers_are_recognised(stated, hinted):
    assert ["second-edition" in hint for hint in advice({**CUTTER, **stated}, "stated-differently")] == hinted


def test_the_sheet_and_the_brief_show_rules_a_salvo_and_the_campaigns_qualities(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaign = (
        "sta:\n  parts:\n    qualities:\n    - Spread: Hits again.\n    - Vicious: Adds {value}.\n    - Area: Unused.\n"
    )
    weapons = (
        "weapons:\n- Photon torpedo salvo\n- {name: Fore cannon, qualities: Vicious 2, rules: Runs hot.}\n"
        "- {name: Aft cannon, rules: Runs hot.}\n"
    )
    result = in_campaign(campaign, HEAD + "systems: {engines: 9, structure: 8}\n" + weapons)
    for words in (sheet_words(result), brief_words(result)):
        assert "Spread · a salvo, for 3 Threat" in words
        assert "Fore cannon, Aft cannon  Runs hot." in words
        assert "Spread  Hits again." in words
        assert "Vicious 2  Adds 2." in words
        assert "Unused" not in words
    listed = result.system.inventory(result.ship)
    assert [term.name for term in listed.reminders[-1].terms] == ["Spread", "Vicious 2"]
    assert set(result.system.definitions(result.ship)) == {"Spread", "Vicious"}


@pytest.mark.parametrize("choice", ["Area or Spread", "Area/Spread"])
def test_both_sides_of_a_choice_of_qualities_are_explained(choice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaign = "sta: {parts: {qualities: [Area: Wide., Spread: Again.]}}"
    build = HEAD + f"systems: {{engines: 9, structure: 8}}\nweapons: [{{name: Array, qualities: {choice}}}]"
    words = sheet_words(in_campaign(campaign, build))
    assert (words.count("Area  Wide."), words.count("Spread  Again.")) == (1, 1)


def test_compare_shows_a_salvo_a_strength_rules_and_a_rank():
    weapons = ["Photon torpedo salvo", "Tow line (Strength 3)", {"name": "Cannon", "rules": "Runs hot."}]
    result = compiled({**CUTTER, "weapons": weapons, "talents": ["Secondary Reactors [x2]"]})
    profile = result.system.profile(result.ship)
    facts = compared_facts(result, profile, disclosure_of(result, profile))
    details = {fact.label: " ".join(fact.details) for fact in facts}
    assert "salvo" in details["Photon torpedo salvo"]
    assert details["Tow line"].lower().count("strength 3") == 1
    assert "Runs hot." in details["Cannon"]
    assert details["Secondary Reactors"] == "rank 2"


def test_a_sheet_with_torpedoes_and_no_salvo_says_how_to_fire_one():
    reminder = "Torpedoes gain 1 more damage die and Spread, for 3 Threat."
    assert reminder in sheet_words(compiled({**CUTTER, "weapons": ["Photon torpedoes"]}))
    assert reminder not in sheet_words(compiled({**CUTTER, "weapons": ["Phaser banks"]}))


def test_a_tractor_beams_strength_may_follow_a_colon_in_its_name():
    listed = weapon({"name": "Tractor Beam: Strength 3"})
    assert (listed.name, listed.numbers["strength"]) == ("Tractor Beam", 3)


def test_words_in_the_place_of_a_count_are_told_where_to_go():
    error = only_error({**CUTTER, "weapons": [{"Tractor Beam": "Strength 3"}]})
    assert "Tractor Beam (Strength 3)" in error.help


@pytest.mark.parametrize(
    ("name", "kind", "warnings"),
    [
        ("Plasma beam", "plasma", ["conflicting-type"]),
        ("Photon torpedoes", "bank", ["conflicting-type"]),
        ("Plasma torpedoes", "plasma", []),
        ("Old Faithful", "plasma", []),
        ("Plasma beam", "cannon", []),
    ],
)
def test_a_type_that_contradicts_a_weapons_name_is_reported(name, kind, warnings):
    assert rules({**CUTTER, "weapons": [{"name": name, "type": kind}]}, "warning") == warnings


def test_different_talents_of_one_name_are_not_counted_as_ranks():
    texts = ["The ship ignores one breach to Engines.", "The ship ignores one breach to Sensors."]
    result = compiled({**CUTTER, "talents": [{"name": "Spares", "text": text} for text in texts]})
    parts = result.system.fight_inventory(result.ship).parts
    assert [(part.count, part.label) for part in parts if part.kind == "talent"] == [(1, "Engines."), (1, "Sensors.")]
    assert dict(result.system.profile(result.ship).parts) == {"Spares": 1}


def test_the_sheet_names_a_modifier_that_takes_a_talents_bonus_away():
    result = compiled({**CUTTER, "talents": ["Ablative Armor"], "modifiers": {"resistance": -2}})
    blocks = [block for row in result.system.sheet(result.ship).rows for stack in row.stacks for block in stack.blocks]
    (talents,) = (block for block in blocks if getattr(block, "title", "") == "Talents")
    assert talents.note.endswith("as is this ship's −2 Resistance")
