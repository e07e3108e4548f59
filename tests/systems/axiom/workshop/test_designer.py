from collections import defaultdict
from dataclasses import replace
from itertools import combinations_with_replacement, product
from pathlib import Path

import pytest

from shipgen.model.workshop import ImpossibleError, Request
from shipgen.systems.axiom import SYSTEM
from shipgen.systems.axiom.checks.limits import LIMITS
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.reference import mountable
from shipgen.systems.axiom.tables.rulebook import SLOTS
from shipgen.systems.axiom.workshop.roles import ROLES, is_for_ships, role_named
from tests.support import compiled, report, run, write
from tests.systems.axiom.fleet import RULEBOOK

pytestmark = pytest.mark.usefixtures("folder")

LEAST_SUBSYSTEMS_BP = 6


def design(chassis, budget, *options):
    return run("design", "--chassis", chassis, "--budget", budget, *options)


def text_after(marker, text):
    _, _, rest = text.partition(marker)
    return rest


def score(ship, role):
    listed = [entry.part for entry in (*ship.weapons, *ship.bays) for _ in range(entry.count)]
    weapons = [part for part in listed if isinstance(part, Weapon)]
    total = sum(role.score_per_copy(part, ship) for part in (*ship.subsystems.values(), *listed))
    total += sum(role.score_for_having(part) for part in set(listed))
    if any(weapon.harm for weapon in weapons):
        total += role.bonus("armed")
    if any(weapon.stops_missiles for weapon in weapons):
        total += role.bonus("guard")
    return total + round(500 * role.weights["cargo"]) * ship.cargo_tons // 50


def every_choice_of_subsystems(bare):
    choices = {}
    for slot in SLOTS:
        choices[slot.key] = list(RULEBOOK.fitting(slot.table, bare.chassis))
        if not slot.required:
            choices[slot.key].append(None)
    if not bare.chassis.bays:
        choices["secondary_core"] = [None]
    for parts in product(*choices.values()):
        yield replace(bare, **dict(zip(choices, parts, strict=True)))


def every_choice_of_weapons_and_bays(bare):
    """Yields those that can be mounted and crewed, and that leave enough BP for the required subsystems."""
    hull = bare.chassis
    spare_bp = bare.bp_budget - hull.bp - LEAST_SUBSYSTEMS_BP
    for modules in choices_of_up_to(hull.bays, RULEBOOK.fitting("modules", hull)):
        bp_for_weapons = spare_bp - sum(module.bp for module in modules)
        if bp_for_weapons < 0:
            continue
        mounts = sum(group.count for group in hull.mounts) + sum(bool(module.mount) for module in modules)
        for weapons in choices_of_up_to(mounts, mountable(RULEBOOK, hull)):
            if sum(weapon.bp for weapon in weapons) <= bp_for_weapons:
                ship = replace(bare, weapons=tuple(map(Entry, weapons)), bays=tuple(map(Entry, modules)))
                if not ship.mounting.strays and ship.volley_gunners < ship.max_crew:
                    yield ship


def choices_of_up_to(most, parts):
    for count in range(most + 1):
        yield from combinations_with_replacement(parts, count)


def best_of_each_kind(ships, role, kind_of):
    """Returns the best affordable ship of each kind, since the others of its kind cannot matter."""
    by_kind = defaultdict(list)
    for ship in ships:
        if ship.bp_total <= ship.bp_budget:
            by_kind[kind_of(ship)].append(ship)
    return [max(alike, key=lambda ship: score(ship, role)) for alike in by_kind.values()]


def has_enough_weapons_for_ships(ship):
    for_ships = sum(entry.count for entry in ship.weapons if is_for_ships(entry.part))
    return 2 * for_ships >= sum(entry.count for entry in ship.weapons)


def is_sensible(ship, role):
    return (
        (ship.sensors or not ship.weapons)
        and ship.pu_volley <= ship.pu_free
        and ship.empty_bays >= role.cargo_share * ship.chassis.bays
        and not any(limit(ship) for limit in LIMITS)
    )


def best_by_brute_force(chassis, budget, role):
    """Returns the best score of any choice of subsystems, with any armament and any use of the bays."""

    def kind_of_fit(ship):
        return ship.bp_total, ship.pu_free, bool(ship.sensors), ship.life_support, ship.bays_used

    def kind_of_load(ship):
        return ship.bp_total, ship.pu_passive + ship.pu_volley, bool(ship.weapons), ship.bays_used, ship.quarters

    bare = compiled({"name": "X", "chassis": chassis, "budget": budget}).ship
    fits = best_of_each_kind(every_choice_of_subsystems(bare), role, kind_of_fit)
    every_load = every_choice_of_weapons_and_bays(bare)
    suitable = (ship for ship in every_load if not role.fights or has_enough_weapons_for_ships(ship))
    loads = best_of_each_kind(suitable, role, kind_of_load)
    ships = (
        replace(fit, weapons=load.weapons, bays=load.bays)
        for fit, load in product(fits, loads)
        if fit.bp_total + load.bp_total - bare.chassis.bp <= budget
    )
    return max(score(ship, role) for ship in ships if is_sensible(ship, role))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chassis", "budget", "role"),
    [
        *(("Frigate", budget, role) for budget, role in zip((17, 25, 45, 22, 30, 28), ROLES, strict=True)),
        ("Destroyer", 29, "warship"),
        ("Destroyer", 28, "smuggler"),
    ],
)
def test_without_a_seed_it_is_the_best_there_is(chassis, budget, role):
    ship = compiled(design(chassis, budget, "--role", role).stdout).ship
    assert score(ship, role_named(role)) == best_by_brute_force(chassis, budget, role_named(role))


@pytest.mark.parametrize("chassis", RULEBOOK.chassis)
@pytest.mark.parametrize("role", ROLES)
def test_every_role_on_every_hull_is_legal_and_sensible(chassis, role):
    seed = ["--seed", len(chassis)] if ROLES.index(role) % 2 == 1 else []
    result = compiled(design(chassis, RULEBOOK.chassis[chassis].bp * 3 + 10, "--role", role, *seed).stdout)
    assert result.verdict.diagnostics == ()
    assert result.ship.volley_gunners <= result.ship.gunners
    if role in ("warship", "escort"):
        assert result.ship.weapons
    least_tons_per_bay = 25 if role == "freighter" else 0
    assert result.ship.cargo_tons >= least_tons_per_bay * result.ship.chassis.bays


@pytest.mark.slow
def test_roles_differ_and_a_warship_has_its_defenses():
    builds = [design("Destroyer", "Fitted", "--role", role).stdout for role in ROLES]
    assert len({text_after("power_core", build) for build in builds}) == 6
    warship = compiled(design("Battleship", "Fleet Grade", "--role", "warship").stdout).ship
    assert warship.shields
    assert warship.armor
    assert "unarmed" in design("Cruiser", "Working", "--role", "warship").stderr


def test_seeds_give_the_same_ship_again_and_a_squadron_of_different_ones():
    assert design("Destroyer", "Fitted", "--seed", 7).stdout == design("Destroyer", "Fitted", "--seed", 7).stdout
    assert design("Destroyer", "Fitted", "--count", 4, "-o", "builds").exit_code == 0
    ships = report()["ships"]
    assert len({ship["name"] for ship in ships}) == 4
    assert len({text_after("\n", path.read_text()) for path in Path("builds").iterdir()}) == 4
    assert design("Destroyer", "Fitted", "--count", 4, "-o", "builds").exit_code == 2


@pytest.mark.parametrize(
    ("chassis", "options", "least"),
    [
        ("Frigate", [], 10),
        # A core that is too small is legal, and the cheapest.
        ("Cruiser", [], 38),
        ("Battlecruiser", ["--ftl"], 117),
        ("Industrial", ["--require", "3x Mining Laser", "--require", "armory"], 32),
    ],
)
def test_an_impossible_budget_is_told_the_least_that_would_do(chassis, options, least):
    refusal = design(chassis, least - 1, *options)
    assert (refusal.exit_code, refusal.stdout) == (1, "")
    assert f"A budget of {least} would do" in refusal.stderr
    assert compiled(design(chassis, least, *options).stdout).verdict.legal


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [(["--ftl"], 1, "Cat 4"), (["--require", "Railgun"], 1, "mounts"), (["--require", "Standard"], 2, "Standard Core")],
)
def test_what_no_budget_can_buy(options, status, words):
    result = design("Frigate", 999, *options)
    assert result.exit_code == status
    assert words in result.stderr


def test_it_honours_the_campaign():
    write(
        "shipgen.yaml",
        "axiom:\n"
        "  max_budget: 20\n"
        "  banned: Micro Core\n"
        "  parts:\n"
        "    weapons:\n"
        "    - {name: Star, mount: light, damage: 30, range: Far, bp: 1}\n"
        "    - {name: Secret, mount: light, damage: 99, range: Far, bp: 0, hidden: true}\n",
    )
    result = design("Frigate", "Fitted")
    assert set(result.stdout.split()) & {"Star", "Secret", "Micro"} == {"Star"}
    assert "budget: 20" in result.stdout
    assert "caps the budget" in result.stderr


def test_guns_that_are_asked_for_may_outnumber_the_gunners():
    ship = compiled(design("Frigate", 45, "--require", "2x Light Laser Cannon").stdout).ship
    assert (ship.volley_gunners, ship.gunners, bool(ship.sensors)) == (2, 1, True)


@pytest.mark.slow
@pytest.mark.parametrize("role", ["balanced", "warship", "escort"])
def test_a_fighting_ship_has_weapons_for_ships_on_every_hull_and_budget(role):
    not_for_ships = {"Point Defense Laser", "Flak Battery", "ECM Pod", "Mining Laser", "Heavy Mining Laser"}
    armed = 0
    for seed, (hull, tier) in enumerate(product(RULEBOOK.chassis, RULEBOOK.tiers)):
        try:
            found = SYSTEM.workshop.design(Request(hull, tier, role, seed if seed % 2 else None), ())
        except ImpossibleError:
            continue
        names = {weapon["name"] for weapon in found.build.get("weapons", [])}
        if names:
            assert names - not_for_ships, (hull, tier)
            armed += 1
        else:
            assert "unarmed" in " ".join(found.remarks)
    assert armed >= 20


def test_a_warship_has_point_defense_alone_only_if_it_is_asked_for():
    assert "Point Defense" not in design("Frigate", "Salvage", "--role", "warship", "--count", 2).stdout
    asked = design("Frigate", "Salvage", "--role", "warship", "--require", "Point Defense Laser")
    assert compiled(asked.stdout).verdict.diagnostics == ()
    assert "Point Defense Laser" in asked.stdout
