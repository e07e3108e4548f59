"""A chat message gives what a fight needs, fits Discord's limit, and keeps users' text inert."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from shipgen.compiler.chat import ship_chat
from shipgen.reporting.chat.text import inert
from tests.support import EXAMPLES, FRIGATE, ROOT, compiled, in_campaign, run
from tests.systems.axiom.fleet import busiest_titan, random_build

LIVE = ["@everyone", "@here", "<@12>", "<@&12>", "<!channel>", "<#12>", "#general", ":smile:", "||", "discord.gg/a"]
LIVE += ["https://a.example", "www.a.example", "](", "&lt;"]
PIECES = [*LIVE, *"\\`*_~[]()<>#-. \na🚀", "**", "```", "<b>", "[a](b)", "\n# ", "\n> "]
STATIONS = ("pilot", "engineer", "science", "captain", "medic")
GENESYS_STATS = ("silhouette", "speed", "handling", "defense", "armor", "hull_trauma", "system_strain")
GENESYS = {"name": "Hedgehog", "system": "genesys", **dict.fromkeys(GENESYS_STATS, 1)}


def chat(build):
    return ship_chat(compiled(build))


def example(name):
    return (ROOT / "builds" / f"{name}.yaml").read_text(encoding="utf-8")


def assert_fits(message):
    assert len(message.encode("utf-16-le")) <= 2 * 2000
    assert "\n\n" not in message


def crowded_titan(seed, most_dice):
    """Returns a full Titan with a long label on each weapon, a gunner for each, and damage everywhere."""
    dice = random.Random(seed)
    build = busiest_titan(launchers=seed == 0) if seed < 2 else random_build(seed, "Titan", fullness=1)

    def words():
        return "x" + "".join(dice.choices(PIECES, k=dice.choice([2, 40]))) + "x"

    weapons = [{"name": weapon} if isinstance(weapon, str) else weapon for weapon in build["weapons"]]
    names = [weapon["name"] for weapon in weapons]
    stations = {station: {"name": words(), "dice": dice.randint(1, 30)} for station in STATIONS}
    stations["gunners"] = [{"name": words(), "dice": index % most_dice + 1} for index in range(len(weapons))]
    condition = {
        "hp": dice.choice([1, 200, 400]),
        "ammunition": {name: [n % 5 for n in range(names.count(name))] for name in names if "Launcher" in name},
        "degraded": ["shields", "thrusters", "sensors"],
        "offline": [*(f"mount {mount}" for mount in range(1, len(weapons), 2)), *(f"bay {bay}" for bay in "BDFHJL")],
    }
    labelled = [{**weapon, "label": words()} for weapon in weapons]
    return {**build, "name": words(), "weapons": labelled, "stations": stations, "condition": condition}


@pytest.mark.parametrize(("seed", "most_dice"), [(0, 30), (1, 30), *((seed, 8) for seed in range(8))])
def test_the_most_crowded_titan_fits_with_all_its_numbers(seed, most_dice):
    build = crowded_titan(seed, most_dice)
    ship = compiled(build)
    message = ship_chat(ship)
    assert_fits(message)
    assert "more line" not in message
    assert f"**Hull** {build['condition']['hp']}/{ship.verdict.stats.values['hp']}" in message
    for weapon in ship.system.inventory(ship.ship).weapons:
        count = sum(other["name"] == weapon.name for other in build["weapons"])
        heading = f"{count} × {weapon.name}" if count > 1 else weapon.name
        assert f"• {heading}: **{weapon.damage}** dmg, {weapon.range}, {weapon.numbers['pu']} PU" in message
    (gunners,) = re.findall("• Gunner: .*", message)
    if "exact crew dice" in message:
        assert gunners == f"• Gunner: {len(build['weapons'])} × 1–{most_dice}D"
    else:
        assert all(f" {pool}D" in gunners for pool in range(1, most_dice + 1))
    assert message.splitlines()[-1].startswith("*Left out to fit: rules text, labels")


def test_damage_changes_the_numbers_and_the_dice():
    message = chat(example("axiom/patient-margin"))
    for words in ("**Hull** 118/140", "**Ammunition #1** 3/4", "**Sensors** 1 (+0D", "**Degraded** Standard Sensors"):
        assert words in message
    assert "• Pilot: Ines 6D · Evasive Action 7D, Arc Control 7D\n• Gunner: Teague 7D, Moth 5D\n" in message
    wreck = chat(example("axiom/seraphim") + "condition: {hp: 59, offline: [mount 2]}\n")
    for words in ("**Shields** 0/55", "**Hull** 59/240, Emergency\n", "**Emergency.** Under 60 HP", "**#2 offline**"):
        assert words in wreck
    assert "**Hull** 119/240, Crippled (Emergency at 59)" in chat(example("axiom/seraphim") + "condition: {hp: 119}\n")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("genesys/gate-warden", ["**Hull trauma** 0/95", "**Armor** 7", "4 × Torpedo tubes: **12** dmg", "crit 2"]),
        ("sta/debt-collector", ["**Shields** 16/16", "**Resistance** 8", "Structure 12", "Security 4", "each 0/7"]),
        ("sta/debt-collector", ["**Crew target** 13", "Plasma torpedoes: **7** dice, Long, difficulty 3, Persistent"]),
        ("black-hack/writ-of-seizure", ["**Shield die** d12", "**Ship die** d20", "6 gunners"]),
        ("glog-astra/due-tuesday", ["**Hull** 10/10", "**Shield** 2", "**Missiles** 2/2", "Canon: **d6** dmg\n"]),
    ],
)
def test_each_lighter_game_gives_its_numbers(name, expected):
    message = chat(example(name))
    assert [words for words in expected if words not in message] == []


def test_traits_keep_their_numbers_without_their_text():
    titan = busiest_titan(launchers=False)
    message = chat({**titan, "weapons": titan["weapons"][:24]})
    assert "• Railgun: **40** dmg, Far, 7 PU, Penetrating 4 · 360° #10" in message
    assert message.endswith("*Left out to fit: rules text.*")


def test_zones_and_a_weapons_own_skill_are_given():
    claw = {"name": "Claw", "damage": 4, "range": "Engaged", "skill": "Brawl"}
    message = chat({**GENESYS, "defense": "2/1/1/0", "weapons": [claw]})
    assert "**Defense by zone** Forward 2, Port 1, Starboard 1, Aft 0" in message
    assert "• Claw: **4** dmg, Engaged, Brawl" in message


def test_each_ship_is_a_message_of_its_own_and_no_example_loses_anything():
    messages = run("stats", ROOT / "builds", "--format", "chat").stdout.split("\n\n")
    assert len(messages) == len(EXAMPLES)
    for message in messages:
        assert_fits(message)
        assert "Left out" not in message


def test_the_manual_shows_a_real_message():
    assert chat(example("axiom/raider")) in (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


def test_what_cannot_fit_is_counted():
    guns = [{"name": f"Gun {number} " + "🚀" * 50, "damage": 4, "critical": 3, "range": "Long"} for number in range(90)]
    message = chat({**GENESYS, "weapons": guns})
    assert_fits(message)
    assert "**Hull trauma** 1/1 left" in message
    assert message.count("🚀…: **4** dmg") + int(re.search(r"(\d+) more lines\.\*$", message)[1]) == 90


def test_a_long_name_is_cut_visibly_and_nothing_else_is():
    title, *rest = chat(FRIGATE.replace("Wren", "Wren " * 500)).splitlines()
    assert title.endswith("…** · Frigate, Cat 1 Tiny · legal")
    assert rest == chat(FRIGATE).splitlines()[1:]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join))
def test_inert_text_reads_back_as_it_was_typed(text):
    written = inert(text, 10_000)
    _, inline, _ = MarkdownIt("commonmark").enable("strikethrough").parse(f"x {written} x")
    assert {token.type for token in inline.children} == {"text"}
    shown = "".join(token.content for token in inline.children)
    assert shown.replace("\u200b", "") == f"x {' '.join(text.split())} x"
    assert [live for live in LIVE if live in written] == []


@pytest.mark.parametrize(
    "build",
    [
        FRIGATE.replace("Wren", "X") + "weapons: [{name: X, label: X}]\nstations: {pilot: X}",
        "name: X\nchassis: X",
        "name: X\nsystem: genesys\nsilhouette: 3\nspeed: 1\nhandling: 0\ndefense: 0\narmor: 1\nhull_trauma: 9\n"
        "system_strain: 9\nabilities: [X]\nweapons: [{name: X, label: X, damage: 4, range: Long, arc: X, "
        "qualities: [X], skill: X, rules: X}]",
        example("sta/firefly").split("traits:")[0] + "traits: [X]\ntalents: [X]\n",
    ],
    ids=["axiom", "unreadable", "genesys", "sta"],
)
def test_no_text_of_a_build_or_a_campaign_is_live(folder, build):
    typed = '"@everyone <!channel> **a** b.example"'
    campaign = "axiom: {parts: {weapons: [{name: X, mount: light, damage: 5, range: X, pu: 1, bp: 1}]}}"
    campaign, build = (re.sub(r"\bX\b", typed, text) for text in (campaign, build + "\ngm_notes: a traitor\n"))
    message = ship_chat(in_campaign(campaign, build))
    assert message.count("everyone") >= 2
    assert ("No stats" in message) == ("chassis: " + typed in build)
    assert [live for live in ("@everyone", "<!channel", "**a**", "b.example", "traitor") if live in message] == []


def test_a_weapon_that_rolls_for_its_damage_is_given_in_dice():
    assert "Disruptor cannons: **12** dice" in chat(example("sta/debt-collector"))


def test_a_ship_that_is_not_legal_says_why():
    message = chat(example("axiom/raider").replace("\nbudget:", "\n# budget:") + "budget: 1\n")
    title, reason, *_ = message.splitlines()
    assert "not legal" in title
    assert reason.startswith("**Error:** ")
    assert "budget" in reason
