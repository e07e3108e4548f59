"""Budgets, bans, house rules and homebrew."""

import re

import pytest

from shipgen.compiler.sheets import rules_card, ship_sheet
from tests.pages import print_sheet
from tests.support import FRIGATE, ROOT, in_campaign, run

pytestmark = pytest.mark.usefixtures("folder")

CAPS = (
    "axiom:\n  max_budget: Working\n  budgets: {builds/party/*: 90, ./builds/party/cadet.yaml: 20, gm: Capital Grade}"
)
DESTROYER = FRIGATE.replace("Frigate", "Destroyer").replace("budget: 40", "budget: 80")
HOMEBREW = """\
axiom:
  parts:
    tiers: [{name: Pirate, bp: 61}]
    traits:
      - {name: Gravitic, text: "Pulls the target {value} bands.", value: 1}
      - {name: Homing, value: 4}
    chassis:
      - {name: Corvette, bp: 20, cat: 2, maneuverability: good, hp: 60, hp_increment: 10, ct: 12, bays: 3,
         min_crew: 2, max_crew: 6, mounts: [1x Heavy (forward), {mount: light, count: 2}]}
    power cores: [{name: Fusion Core, pu: 40, bp: 9}]
    thrusters: [{name: Ion Thrusters, shift: 1, pu: 2, bp: 2}]
    life_support: [{name: Algae Vats, capacity: 9, bp: 1}]
    armour: [{name: Chitin, av: 2, hp_increments: 1, dt: 3, bp: 2}]
    shields: [{name: Bubble, sp: 25, regen: 1, pu: 3, bp: 2}]
    sensors: [{name: Whiskers, rating: 3, range: Near, pu: 1, bp: 2}]
    computers: [{name: Abacus, piloting: 1, bp: 1}]
    weapons:
      - {name: Graviton Lance, mount: heavy, damage: 45, range: Far, pu: 8, bp: 15, traits: [Gravitic 2]}
      - {name: light missile launchers, bp: 5}
    bays: [{name: Shrine, bp: 1, pu: 1, text: Calms the crew}]
"""
CORVETTE = """\
name: Odd One
chassis: corvette
budget: Pirate
power_core: Fusion
thrusters: Ion
life_support: Algae Vats
armor: Chitin
shields: Bubble
sensors: Whiskers
computer: Abacus
weapons: [Graviton Lance, Light Missile Launcher]
bays: [Shrine]
"""


def errors(compiled):
    return [error.rule for error in compiled.verdict.errors]


@pytest.mark.parametrize(
    ("own", "path", "budget"),
    [
        ("", "builds/a.yaml", 45),
        ("30", "builds/a.yaml", 30),
        ("Capital Grade", "builds/a.yaml", 45),
        ("200", "builds/party/a.yaml", 90),
        ("", "builds/party/deep/a.yaml", 90),
        ("", "builds/party/cadet.yaml", 20),
        ("", "builds/partygoer.yaml", 45),
        ("", "gm/boss.yaml", None),
        ("300", "gm/boss.yaml", 300),
    ],
)
def test_the_cap_that_applies(own, path, budget):
    verdict = in_campaign(CAPS, FRIGATE.replace("40", own), path).verdict
    assert (verdict.stats.values["bp_budget"], verdict.diagnostics) == (budget, ())


def test_a_ban_is_an_error_and_no_hint_offers_the_part():
    compiled = in_campaign("axiom: {banned: [railguns, Siege Laser]}", DESTROYER + "weapons: Railgun")
    (error,) = compiled.verdict.errors
    assert (error.rule, error.span.line) == ("banned-part", 8)
    assert "Ion Cannon" in error.help
    assert "Siege Laser" not in error.help


def test_capital_mounts_may_take_anything():
    build = "name: X\nchassis: Capital\nweapons: [7x Heavy Laser Array]"
    assert "no-mount" in errors(in_campaign("", build))
    assert "no-mount" not in errors(in_campaign("axiom: {house_rules: {capital_mounts: any}}", build))


def test_a_secondary_core_may_need_its_bay():
    rule, build = "axiom: {house_rules: {secondary_core_bay: required}}", DESTROYER + "secondary_core: Compact\n"
    assert errors(in_campaign("", build)) == []
    assert errors(in_campaign(rule, build)) == ["no-bay"]
    assert errors(in_campaign(rule, build + "bays: Secondary Core Bay")) == []


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_pages_print_the_house_rules_and_not_the_default_text(paper):
    rules = (
        "axiom:\n  banned: Spinal Lance\n  house_rules: {capital_mounts: any, secondary_core_bay: required,"
        " wild_die: plain, damage_threshold: subtract, missile_bonus: extra, crits_through_shields: no}"
    )
    build = (
        (ROOT / "builds/axiom/seraphim.yaml").read_text(encoding="utf-8").replace("Railgun", "Heavy Torpedo Launcher")
    )
    build = re.sub(r"(?m)^armor:.*", "armor: Heavy Plating", build)
    texts = []
    for campaign in ("", rules):
        compiled = in_campaign(campaign, build)
        card = print_sheet(rules_card(compiled.system, compiled.campaign), paper)
        assert len(card.pages) == 2
        texts.append(f"{card.text} {print_sheet(ship_sheet(compiled), paper).text}")
    for default in ("counts twice", "none is lost", "with a missile's bonus", "even if shields took", "bounces off"):
        assert [default in text for text in texts] == [True, False], default
    for house in ("40+10", "Subtract the Damage Threshold", "Banned: Spinal Lance", "weapons of any class"):
        assert [house in text for text in texts] == [False, True], house


@pytest.mark.slow
def test_homebrew_in_every_table_is_costed_checked_and_printed():
    compiled = in_campaign(HOMEBREW, CORVETTE)
    assert compiled.campaign.diagnostics == compiled.verdict.diagnostics == ()
    expected = {"bp_total": 60, "bp_budget": 61, "hp": 70, "dt": 3, "sp": 25, "pu_free": 33, "piloting_dice": 3}
    assert {key: compiled.verdict.stats.values[key] for key in expected} == expected
    text = print_sheet(ship_sheet(compiled)).text
    for name in ("Corvette", "Fusion Core", "Chitin", "Graviton Lance", "Gravitic", "Shrine", "Launcher", "Pirate"):
        assert f"{name} (homebrew)" in text
    assert "Pulls the target 2 bands" in text
    assert "evades on Th4" in text
    assert "40 PU 35 PU" in text, "it degrades to the best of the rulebook's cores that it outdoes"
    assert errors(in_campaign(HOMEBREW, CORVETTE.replace("[Graviton", "[2x Graviton"))) == ["over-budget", "no-mount"]
    for command in ("parts", "schema"):
        assert "Graviton Lance" in run(command).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mounts", "bays", "hp", "paper"),
    [
        (0, 0, 1, "letter"),
        (1, 1, 30, "a4"),
        (7, 9, 200, "letter"),
        (25, 3, 900, "a4"),
        (48, 24, 10_000, "letter"),
        (48, 24, 10_000, "a4"),
    ],
)
def test_a_hull_of_any_size_is_drawn(mounts, bays, hp, paper):
    light_mounts = f"{mounts} Light" if mounts else ""
    weapons = f"{mounts}x Mining Laser" if mounts else ""
    row = f"{{name: Frigate, hp: {hp}, bays: {bays}, mounts: [{light_mounts}]}}"
    build = FRIGATE + f"weapons: {weapons}"
    compiled = in_campaign(f"axiom: {{parts: {{chassis: [{row}]}}}}", build)
    assert len(print_sheet(ship_sheet(compiled), paper).pages) <= 2


def test_the_lighter_games_take_homebrew():
    campaign = """\
sta: {parts: {talents: [{name: Spare Reactor, power: 3}, {name: Ablative Armor, resistance: 3}]}}
glog-astra:
  parts:
    modules: [{name: Ram, damage: d12, large: true}]
    classes: [{name: Tug, hull_dice: 3, modules: [Ram, 2x Cargo], integral: Ram}]
"""
    trek = (
        "system: sta\nname: X\nscale: 2\nsystems: {engines: 5, structure: 5}\ntalents: [spare reactor, Ablative Armor]"
    )
    values = in_campaign(campaign, trek).verdict.stats.values
    assert (values["power"], values["resistance"]) == (8, 5)
    tug = in_campaign(campaign, "system: glog-astra\nname: X\nclass: Tug")
    assert [tug.verdict.stats.values[key] for key in ("hp", "slots", "cargo")] == [10, 4, 2]
    assert "Ram (homebrew) Large, integral Deals d12." in print_sheet(ship_sheet(tug)).text
    assert errors(in_campaign(campaign, "system: glog-astra\nname: X\nclass: Tug\nmodules: Cargo")) == [
        "integral-module"
    ]
