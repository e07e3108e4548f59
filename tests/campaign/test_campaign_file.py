"""Finding and reading shipgen.yaml, its severities and its waivers."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from shipgen.campaign.file import load_campaign
from shipgen.compiler.sheets import ship_sheet
from tests.pages import print_sheet, read_pdf
from tests.support import FRIGATE, in_campaign, report, run, write

pytestmark = pytest.mark.usefixtures("folder")

BOSS = FRIGATE.replace("budget: 40", "budget: 60") + "weapons: [Railgun]\n"
WAIVER = "waivers:\n  - {build: builds/ship.yaml, rule: no-mount, reason: Alien hull}\n"
EVERYTHING = """\
name: Ki Nebula Run
paper: a4
accent: darkred
severity: {power-overdrawn: warning}
waivers: [{build: builds/ship.yaml, rule: no-mount, reason: Alien hull}]
axiom:
  max_budget: Fitted
  budgets: {builds/party/*: 90, gm/*: Capital Grade}
  banned: [Spinal Lance]
  house_rules: {damage_threshold: subtract, crits_through_shields: false}
  parts:
    weapons:
      - {name: Graviton Lance, mount: heavy, damage: 45, range: Far, pu: 8, bp: 15}
      - {name: Railgun, bp: 14}
"""


def parts(table, row):
    return f"axiom:\n  parts:\n    {table}:\n      - {row}\n"


def test_a_sound_file_has_no_fault_and_suits_its_editor_schema():
    assert load_campaign(write("shipgen.yaml", EVERYTHING)).diagnostics == ()
    schema = json.loads(run("schema", "--kind", "campaign").stdout)
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(YAML(typ="safe").load(EVERYTHING))


@pytest.mark.parametrize("text", ["", "# Nothing yet.\n", "axiom:\nwaivers:\n"])
def test_an_empty_campaign_is_sound(text):
    assert load_campaign(write("shipgen.yaml", text)).diagnostics == ()


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("name: A\n\tpaper: a4\n", 2, "tab"),
        ("papr: a4\n", 1, "`paper`"),
        ("accent: #8a1c1c\n", 1, 'accent: "#8a1c1c"'),
        ("max_budget: 50\n", 1, "indent it under `axiom:`"),
        ("waivers:\n- {build: builds/a.yaml, rule: no-budget, reason: Old, found in a wreck}\n", 2, "put quotes"),
        (parts("weapons", "{name: Railgun, damage: 40+10}"), 4, "bonus: 10"),
        ("accent: crimsn\n", 1, "crimson"),
        ("templates: ../elsewhere\n", 1, "no folder"),
        ("severity:\n  over-budgt: note\n", 2, "over-budget"),
        ("severity:\n  over-budget: fatal\n", 2, "error, warning, note or off"),
        ("severity:\n  over-budget: none\n", 2, "needs a severity"),
        ("severity:\n  over-budget: off\n  Over Budget: note\n", 3, "twice"),
        ("severity:\n  unknown-part: off\n", 2, "cannot be waived"),
        ("waivers:\n- {build: builds/a.yaml, rule: bad-yaml, reason: Please}\n", 2, "cannot be waived"),
        ("waivers:\n- {build: builds/a.yaml, rule: no-mount}\n", 2, "`reason` is missing"),
        ("waivers:\n- {build: builds/*, rule: no-mount, reason: All}\n", 2, "one build"),
        ("axiom:\n  max_budget: Fited\n", 2, "Fitted"),
        ("axiom:\n  budgets:\n    gm/*: 7.5\n", 3, "whole number"),
        ("axiom:\n  banned: [Spinal Lanse]\n", 2, "Spinal Lance"),
        ("axiom:\n  banned: [Military]\n", 2, "Military Core"),
        ("axiom:\n  banned: Railgun, Spinal Lance\n", 2, "need to be a list"),
        ("axiom:\n  house_rules: {wild_die: wild}\n", 2, "explode or plain"),
        (parts("weapons", "{name: Railgunn, bp: 14}"), 4, "did you mean to change Railgun?"),
        (parts("weapons", "{name: Railgun, cost: 14}"), 4, "`bp`"),
        (parts("weapons", "{name: Railgun, bp: 1}\n      - {name: railguns, pu: 1}"), 5, "twice"),
        (parts("weapons", "{name: Railgun, traits: [Homming]}"), 4, "Homing"),
        (parts("weapons", "{name: Railgun, traits: [Penetrating]}"), 4, "needs a number"),
        (parts("shields", "{name: Heavy, max_cat: 2}"), 4, "more than the `max_cat`"),
        (parts("chassis", "{name: Frigate, mounts: [2x Medium]}"), 4, "not a kind of mount"),
        (parts("chassis", "{name: Frigate, mounts: [99x Light]}"), 4, "limit is 48"),
        (parts("modules", "{name: None, bp: 1}"), 4, "could not name"),
        ("glog-astra:\n  parts:\n    classes: [{name: Barge, hull_dice: 2, modules: [Carg]}]\n", 3, "Cargo"),
        ("glog-astra:\n  parts:\n    classes: [{name: Fighter, integral: [Bay]}]\n", 3, "list it in both"),
    ],
)
def test_one_slip_is_one_located_error_however_many_ships(text, line, words):
    write("shipgen.yaml", text)
    for name in "abc":
        write(f"builds/{name}.yaml", FRIGATE)
    result = report()
    diagnostics = result["campaign"]["diagnostics"]
    (error,) = (diagnostic for diagnostic in diagnostics if diagnostic["rule"] != "unused-waiver")
    assert (error["severity"], error["line"]) == ("error", line)
    assert words in f"{error['message']} {error['help']}"
    assert [ship["legal"] for ship in result["ships"]] == [True] * 3
    assert run("check").exit_code == 1


@pytest.mark.parametrize("row", ["{name: Sting, mount: light}", "{name: Sting: broken"])
def test_a_ship_with_broken_homebrew_waits_and_is_not_blamed(row):
    verdict = in_campaign(parts("weapons", row), FRIGATE + "weapons: [2x Sting]").verdict
    assert ([diagnostic.rule for diagnostic in verdict.diagnostics], verdict.legal) == (["campaign-first"], False)


def test_the_nearest_campaign_above_applies_and_the_flag_overrides_it():
    write("shipgen.yaml", "axiom: {max_budget: 10}")
    write("other.yaml", "name: Lenient")
    write("builds/deep/wren.yaml", FRIGATE)
    assert run("check", "builds/deep/wren.yaml").exit_code == 1
    assert run("check", "builds", "--campaign", "other.yaml").exit_code == 0
    assert run("check", "shipgen.yaml").stdout == "The campaign file is sound.\n"


@pytest.mark.parametrize("paths", [["builds"], ["."], ["builds/a.yaml", "builds/mine/b.yaml"]])
def test_a_second_campaign_is_refused_with_both_names(paths):
    for folder in (".", "builds/mine"):
        write(f"{folder}/shipgen.yaml", "name: X")
    write("builds/a.yaml", FRIGATE)
    write("builds/mine/b.yaml", FRIGATE)
    result = run("check", *paths)
    assert result.exit_code == 2
    assert "builds/mine/shipgen.yaml" in result.stderr
    assert result.stderr.count("shipgen.yaml") == 2


@pytest.mark.parametrize(("severity", "found"), [("warning", ["warning"]), ("Note", ["note"]), ("off", [])])
def test_severity(severity, found):
    verdict = in_campaign(f"severity: {{No Mount: {severity}}}", BOSS).verdict
    assert [diagnostic.severity for diagnostic in verdict.diagnostics if diagnostic.rule == "no-mount"] == found


def test_a_waived_fault_is_a_note_for_that_build_alone_and_prints_with_its_reason():
    compiled = in_campaign(WAIVER, BOSS)
    assert [(diagnostic.severity, diagnostic.waiver) for diagnostic in compiled.verdict.diagnostics] == [
        ("note", "Alien hull")
    ]
    text = print_sheet(ship_sheet(compiled)).text
    assert "Alien hull" in text
    assert "Fire everything" in text
    assert not in_campaign(WAIVER, BOSS, "builds/other.yaml").verdict.legal


def test_waived_modules_are_still_on_the_sheet():
    compiled = in_campaign(WAIVER.replace("no-mount", "no-bay"), FRIGATE + "bays: [Armory, Cryo Bay]")
    assert compiled.verdict.legal
    assert "Cryo Bay" in print_sheet(ship_sheet(compiled)).text


def test_a_waiver_that_excuses_nothing_is_a_warning():
    def warnings(*paths):
        return [diagnostic["rule"] for diagnostic in report(*paths)["campaign"]["diagnostics"]]

    write("shipgen.yaml", WAIVER)
    write("builds/other.yaml", FRIGATE)
    assert warnings() == ["unused-waiver"]
    write("builds/ship.yaml", FRIGATE)
    assert warnings() == ["unused-waiver"]
    assert (run("check").exit_code, run("check", "--strict").exit_code) == (0, 1)
    assert warnings("builds/other.yaml") == []
    write("builds/ship.yaml", BOSS)
    assert warnings() == []


@pytest.mark.parametrize(
    ("campaign", "hints"),
    [
        ("axiom: {budgets: {party/*: 90}}", ["did you mean builds/party/*?"]),
        ("axiom: {budgets: {builds/party/wern.yaml: 90}}", ["did you mean builds/party/wren.yaml?"]),
        ("axiom: {budgets: {gm/*: 90, builds/npc/*: 90}}", []),
        ("waivers: [{build: gm/boss.yaml, rule: no-mount, reason: Alien}]", []),
    ],
)
def test_a_mistyped_path_is_told_and_an_absent_gm_folder_is_not(campaign, hints):
    write(".gitignore", "/gm/\n")
    in_campaign(campaign, FRIGATE, "builds/party/wren.yaml")
    assert [diagnostic["help"] for diagnostic in report()["campaign"]["diagnostics"]] == hints


@pytest.mark.slow
def test_pages_take_the_campaigns_name_and_paper_on_every_core(folder):
    in_campaign(EVERYTHING, BOSS)
    write("builds/second.yaml", FRIGATE)
    assert run("build", "--jobs", 2).exit_code == 0
    for file in ("sheets/ship.pdf", "cards/axiom.pdf"):
        assert "Ki Nebula Run" in read_pdf((folder / "out" / file).read_bytes(), "a4").text
