import random
from pathlib import Path

import pytest

from shipgen.editing.advice import find_offers
from shipgen.systems.axiom.checks.changes import changes
from shipgen.systems.axiom.checks.limits import LIMITS
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.workshop.lists import swapped
from tests.support import FRIGATE, compiled, in_campaign, run, write
from tests.systems.axiom.fleet import RULEBOOK, legal_build

pytestmark = pytest.mark.usefixtures("folder")

TYPED = """\
# Ada's ship
Name: 007            # not a number
chassis: destroyer
budget: 40
Power Core: compact  # second-hand
thrusters: Standard
life_support: Emergency

weapons:
- Mining Laser   # for rocks
# the big one
- Mass Driver    # borrowed
sensors: Basic
notes: |
  Keep # this.
"""


def is_legal(ship):
    return not any(limit(ship) for limit in LIMITS)


def spoiled(seed):
    """Returns a legal build that may have gained a weapon, lost some budget or been given other thrusters."""
    dice = random.Random(seed)
    build = legal_build(seed, dice.choice(["Frigate", "Destroyer", "Industrial", "Cruiser"]))
    build["budget"] = compiled(build).ship.bp_total - dice.randrange(14)
    build["weapons"] += dice.sample(list(RULEBOOK.weapons), dice.randrange(2))
    # Under `notes`, the name of the thrusters does no harm.
    key = dice.choice(["thrusters", "notes"])
    build[key] = dice.choice(list(RULEBOOK.thrusters))
    return build


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_no_shorter_fix_is_missed(seed):
    original = compiled(spoiled(seed))
    found = find_offers(original)
    assert len(found) <= 3
    for offer in found:
        assert offer.result.verdict.legal
        assert (offer.result.ship.chassis, offer.result.ship.budget) == (original.ship.chassis, original.ship.budget)
    if original.verdict.legal:
        return
    too_few_changes = min(len(found[0].steps) - 1, 2) if found else 2
    ships = [original.ship]
    for _ in range(too_few_changes):
        ships = [change.ship for ship in ships for change in changes(ship)]
        assert not any(map(is_legal, ships))


@pytest.mark.parametrize(
    ("build", "steps"),
    [
        (FRIGATE + "weapons: {name: Mining Laser, arc: port}", 1),
        (FRIGATE + "crew: 9", 1),
        ("name: X\nchassis: Titan", 3),
        (FRIGATE + "weapons: 5x Mining Laser", 3),
        (FRIGATE + "weapons: 6x Mining Laser", None),
        (FRIGATE.replace("40", "9"), None),
    ],
)
def test_how_many_changes(build, steps):
    found = find_offers(compiled(build))
    assert {len(offer.steps) for offer in found} == ({steps} if steps else set())
    assert ("No fix of three changes" in run("fix", write("a.yaml", build)).stdout) == (steps is None)


def test_it_heeds_bans_and_waivers():
    campaign = "waivers: [{build: builds/ship.yaml, rule: no-mount, reason: Alien}]\naxiom: {banned: Compact Core}"
    (offer,) = find_offers(in_campaign(campaign, FRIGATE + "weapons: Railgun"))
    assert offer.steps == ("fit Micro Core in place of Compact Core",)


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_write_keeps_the_file_as_it_was_typed(encoding, ending):
    path = Path("a.yaml")
    path.write_bytes(TYPED.replace("\n", ending).encode(encoding))
    assert "shipgen fix a.yaml" in run("check", path).stdout
    assert run("fix", path).exit_code == 1
    assert run("fix", path, "--write").exit_code == 0
    fixed = TYPED.replace("Mass Driver    #", "Railgun        #")
    assert path.read_bytes() == fixed.replace("\n", ending).encode(encoding)


def test_fixes_are_listed_even_if_an_anchor_forbids_writing_them():
    text = FRIGATE.replace("sensors: Basic Sensors", "sensors: &best Military\nnotes: *best")
    path = write("a.yaml", text)
    listing = run("fix", path)
    assert (listing.exit_code, "in place of Military" in listing.stdout) == (1, True)
    refusal = run("fix", path, "--write")
    assert (refusal.exit_code, "`*best` on line 8" in refusal.stderr) == (2, True)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("budget", "step", "weapons"),
    [
        (compiled(FRIGATE).ship.bp_total, """drop Railgun (losing the label "Ol' Sal #1" and `arc: port`)""", ""),
        (40, """(losing `arc: port`, but keeping the label "Ol' Sal #1")""", "  label: 'Ol'' Sal #1'\n"),
    ],
)
def test_a_fix_says_what_becomes_of_a_label_and_an_arc(budget, step, weapons):
    unarmed = FRIGATE.replace("40", str(budget))
    path = write("a.yaml", unarmed + "weapons:\n- name: Railgun\n  arc: port\n  label: 'Ol'' Sal #1'\n")
    assert step in run("fix", path, "--write").stdout
    assert path.read_text().startswith(unarmed)
    assert path.read_text().count("#") == weapons.count("#")
    assert path.read_text().endswith(weapons)


def test_a_swap_is_not_merged_into_another_line():
    ship = FRIGATE.replace("Frigate", "Destroyer") + "weapons: [mining laser, {name: Mining Laser, arc: starboard}]"
    original = compiled(ship)
    entries = swapped(list(original.ship.weapons), 1, Entry(RULEBOOK.weapons["Mining Laser"]))
    assert [entry.count for entry in entries] == [1, 1]


ARMED = FRIGATE + "weapons: Light Laser Cannon\n"
CRUISER = "name: A\nchassis: Cruiser\npower_core: Military\nthrusters: Standard\nlife_support: Standard\n"
FAR_GUN = "axiom: {parts: {weapons: [{name: Long Tom, mount: light, damage: 10, range: Extreme, bp: 2}]}}"


@pytest.mark.parametrize(
    ("rule", "build"),
    [
        ("no-sensors", ARMED.replace("sensors: Basic Sensors\n", "")),
        ("beyond-sensors", CRUISER + "sensors: Standard\nweapons: Long Tom"),
        ("volley-shortfall", CRUISER.replace("Military", "Compact") + "sensors: Standard\nweapons: 2x Railgun"),
    ],
)
def test_it_mends_a_caution_that_the_campaign_makes_an_error(rule, build):
    original = in_campaign(f"severity: {{{rule}: error}}\n{FAR_GUN}", build)
    assert [error.rule for error in original.verdict.errors] == [rule]
    offers = find_offers(original)
    assert offers
    assert all(offer.result.verdict.legal for offer in offers)


def test_it_names_a_rule_that_it_cannot_mend():
    in_campaign("severity: {odd-condition: error}", ARMED + "condition: {hp: 999}")
    result = run("fix", "builds/ship.yaml")
    assert (result.exit_code, "cannot mend `odd-condition`" in result.stdout) == (1, True)
