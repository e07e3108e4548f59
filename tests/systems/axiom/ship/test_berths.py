"""Lines that name their mount or bay."""

import random
from dataclasses import replace

import pytest

from shipgen.compiler.refit import compare
from shipgen.editing.advice import find_offers
from shipgen.systems.axiom.ship.bays import lettered_bays
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.power import shots
from tests.support import compiled, judged, only_error
from tests.systems.axiom.fleet import random_build

CRUISER = "name: A\nchassis: Cruiser\npower_core: Military\nthrusters: Standard\nlife_support: Standard\n"


def mounted(ship):
    return {number: entry.part.name for placement, entry in ship.mounting.armed for number in placement.numbers}


def test_weapons_that_name_no_mount_are_seated_by_size_and_not_by_order():
    weapons = ["Mining Laser", "Autocannon", "ECM Pod", "Railgun", "{name: Pulse Laser, arc: port}"]
    for seed in range(5):
        random.Random(seed).shuffle(weapons)
        ship = compiled(f"{CRUISER}bays: Automated Turret\nweapons: [{', '.join(weapons)}]").ship
        assert mounted(ship) == {1: "Railgun", 3: "Pulse Laser", 4: "Autocannon", 5: "ECM Pod", 7: "Mining Laser"}


@pytest.mark.parametrize("seed", range(12))
def test_naming_the_mounts_that_weapons_have_changes_nothing(seed):
    ship = compiled(random_build(seed)).ship
    armed = ship.mounting.armed
    lines = [replace(entry, count=len(placement.numbers), mount=placement.numbers[0]) for placement, entry in armed]
    assert shots(ship.with_lines("weapons", reversed(lines))) == shots(ship)


def test_a_count_fills_mounts_in_a_row_and_the_others_sit_around_them():
    weapons = "[{name: Mining Laser, count: 2, mount: 4}, 2x Autocannon, {name: Empty, mount: 1}, Railgun]"
    ship = compiled(f"{CRUISER}weapons: {weapons}").ship
    assert mounted(ship) == {2: "Railgun", 3: "Autocannon", 4: "Mining Laser", 5: "Mining Laser", 6: "Autocannon"}
    assert ship.pu_volley == 7 + 2 * 3 + 2 * 2


def test_a_player_chooses_the_gun_in_a_turret():
    text = CRUISER + "bays: Automated Turret\nweapons: [Light Missile Launcher, {name: Mining Laser, mount: 7}]"
    gunners = {shot.weapon.name: shot.gunners for shot in shots(compiled(text).ship)}
    assert gunners == {"Light Missile Launcher": 1, "Mining Laser": 0}


def test_modules_and_the_core_sit_around_those_that_name_a_bay():
    text = CRUISER + "secondary_core: Standard\ncore_bay: c\nbays: [Armory, {name: Empty, bay: A}, Cryo Bay]"
    bays = lettered_bays(compiled(text).ship)
    assert [bay.entry.part.name if bay.entry else bay.has_core for bay in bays] == [
        False,
        "Armory",
        True,
        "Cryo Bay",
        False,
    ]


FAULTS = [
    ("weapons: [{name: Railgun, mount: 3}]", "too big for a Small mount", "mounts 1–2 would take it"),
    ("weapons: [{name: Railgun, mount: 7}]", "this ship has 6 mounts", "mounts 1–2 would take it"),
    ("weapons: [{name: 3x Autocannon, mount: 5}]", "mount 7: this ship has 6 mounts", "mounts 1–4 would"),
    ("weapons: [{name: Autocannon, arc: port, mount: 1}]", "needs a port arc", "mounts 3–6 would take it"),
    ("weapons: [{name: Railgun, mount: 1}, {name: Ion Cannon, mount: 1}]", "Railgun names it too", "mount 2 would"),
    ("weapons: [Railgun, Ion Cannon, {name: Autocannon, mount: 1}]", "other lines name mount 1", "take `mount: 1` off"),
    ("weapons: [2x Railgun, {name: Empty, mount: 2}]", "no mount for Railgun", "take out the `Empty` of mount 2"),
    ("weapons: [Empty]", "names no mount", "{name: Empty, mount: 2}"),
    ("bays: [{name: Armory, bay: F}]", "has only bays A–E", "name bay A, B, C, D or E"),
    ("bays: [{name: Armory, bay: aft hold}]", '"aft hold"', "name bay A"),
    ("bays: [{name: 2x Armory, bay: A}, {name: Cryo Bay, bay: B}]", "Armory names it too", "name bay C, D or E"),
    ("secondary_core: Standard\ncore_bay: H", "the secondary core cannot go in bay H", "`core_bay`"),
]


@pytest.mark.parametrize(("lines", "message", "hint"), FAULTS)
def test_a_berth_that_cannot_be_had_is_one_error_that_the_fixer_mends_with_no_part_lost(lines, message, hint):
    error = only_error(CRUISER + lines)
    assert message in error.message
    assert hint in error.help
    assert error.span.line > CRUISER.count("\n")
    (offer,) = find_offers(compiled(CRUISER + lines))
    assert len(offer.steps) == 1
    assert offer.result.verdict.legal
    assert not offer.refit.removed


def test_the_error_points_at_the_number():
    error = only_error(CRUISER + "weapons:\n  - name: Railgun\n    mount: 3\n")
    assert (error.span.line, error.span.column) == (8, 12)


def test_a_bay_that_cannot_be_read_may_be_the_missing_turret():
    errors = judged(CRUISER + "bays: [Autmated Turet]\nweapons: [{name: Mining Laser, mount: 7}]").errors
    assert [error.rule for error in errors] == ["unknown-part"]


def test_a_fix_keeps_named_mounts_and_leaves_damage_on_its_part():
    weapons = "[Siege Laser, Railgun, {name: Mining Laser, mount: 6}, {name: Empty, mount: 3}]"
    original = compiled(f"{CRUISER}budget: 72\nweapons: {weapons}\ncondition: {{offline: [mount 2]}}")
    offers = find_offers(original)
    assert any("rewriting `condition`" in offer.steps[-1] for offer in offers)
    for offer in offers:
        ship = offer.result.ship
        assert mounted(ship)[6] == "Mining Laser"
        broken = [mounted(ship)[number] for number in condition_of(ship).failures]
        assert broken == [name for name in mounted(ship).values() if name == "Railgun"]


def test_a_refit_names_a_change_of_mount_and_counts_no_empty_as_a_part():
    old = compiled(CRUISER + "weapons: [Railgun]")
    refit = compare(old, compiled(CRUISER + "weapons: [{name: Railgun, mount: 2}, {name: Empty, mount: 3}]"))
    assert not refit.added
    assert [(change.what, change.new) for change in refit.altered] == [("Railgun", "mount: 2")]


@pytest.mark.parametrize(
    ("old", "new", "moves"),
    [
        ("weapons: [Railgun]", "weapons: [Railgun, {name: Empty, mount: 1}]", [("Railgun", "mount 1", "mount 2")]),
        ("bays: [2x Armory]", "bays: [2x Armory, {name: Empty, bay: A}]", [("Armory", "bays A and B", "bays B and C")]),
        ("weapons: [Railgun]", "weapons: [Railgun, {name: Empty, mount: 2}]", []),
        ("bays: [Armory, Medical Bay]", "bays: [Medical Bay, Armory]", []),
    ],
)
def test_a_refit_names_the_parts_that_an_empty_moves(old, new, moves):
    refit = compare(compiled(CRUISER + old), compiled(CRUISER + new))
    assert [(change.what, change.old, change.new) for change in refit.altered] == moves


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("bays: [{name: Armory, mount: 3}]", "did you mean `bay`?"),
        ("weapons: [{name: Railgun, bay: C}]", "did you mean `mount`?"),
        ("weapons: [{name: Railgun, mount: heavy}]", "the number that the sheet prints"),
        ("weapons: [{name: Railgun, count: 2, mount: [1, 2]}]", "the number that the sheet prints"),
    ],
)
def test_a_berth_that_is_named_the_wrong_way_gets_a_hint_that_fits(line, hint):
    assert hint in only_error(CRUISER + line).help
