from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, product
from pathlib import Path

import pytest

from shipgen.systems.axiom.checks.limits import LIMITS
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.reference import mountable
from shipgen.systems.axiom.tables.rulebook import SLOTS
from shipgen.systems.axiom.workshop.roles import ROLES, taste_of
from tests.support import compiled, report, run, write
from tests.systems.axiom.fleet import BOOK

pytestmark = pytest.mark.usefixtures("folder")


def design(chassis, budget, *options):
    return run("design", "--chassis", chassis, "--budget", budget, *options)


def score(ship, taste):
    listed = [entry.part for entry in (*ship.weapons, *ship.bays) for _ in range(entry.count)]
    weapons = [part for part in listed if isinstance(part, Weapon)]
    return (
        sum(taste.each(part, ship) for part in (*ship.subsystems.values(), *listed))
        + sum(map(taste.first, set(listed)))
        + taste.bonus("armed") * any(weapon.harm for weapon in weapons)
        + taste.bonus("guard") * any(weapon.stops_missiles for weapon in weapons)
        + round(500 * taste.weights["cargo"]) * ship.cargo_tons // 50
    )


def best_by_brute_force(chassis, budget, taste):
    """Every choice of subsystems, against every armament and every use of the bays."""
    bare = compiled({"name": "X", "chassis": chassis, "budget": budget}).ship
    hull = bare.chassis

    def cheapest_first(ships, key):
        """Of those alike in `key`, only the best can matter."""
        best = {}
        for ship in (ship for ship in ships if ship.bp_total <= budget):
            best[key(ship)] = max(
                best.get(key(ship), (-(10**9), None)), (score(ship, taste), ship), key=lambda pair: pair[0]
            )
        return best.values()

    options = [[*BOOK.fitting(slot.table, hull), *[None] * (not slot.required)] for slot in SLOTS]
    options[1] = options[1] if hull.bays else [None]
    fits = (
        replace(bare, **{slot.key: part for slot, part in zip(SLOTS, parts, strict=True)})
        for parts in product(*options)
    )
    fits = cheapest_first(
        fits, lambda ship: (ship.bp_total, ship.pu_free, bool(ship.sensors), ship.life_support, ship.bays_used)
    )
    mounts = sum(group.count for group in hull.mounts)
    loads = (
        replace(bare, weapons=tuple(map(Entry, guns)), bays=tuple(map(Entry, modules)))
        for bays in range(hull.bays + 1)
        for modules in combinations_with_replacement(BOOK.fitting("modules", hull), bays)
        if (spare := budget - hull.bp - sum(module.bp for module in modules)) >= 0
        for count in range(mounts + 1 + sum(bool(module.mount) for module in modules))
        for guns in combinations_with_replacement(mountable(BOOK, hull), count)
        if sum(gun.bp for gun in guns) <= spare - 6
    )
    loads = cheapest_first(
        (ship for ship in loads if not ship.mounting.strays and ship.volley_gunners < ship.max_crew),
        lambda ship: (
            ship.bp_total,
            ship.pu_passive + ship.pu_volley,
            bool(ship.weapons),
            ship.bays_used,
            ship.quarters,
        ),
    )
    ships = (
        replace(fit, weapons=load.weapons, bays=load.bays)
        for (_, fit), (_, load) in product(fits, loads)
        if fit.bp_total + load.bp_total - hull.bp <= budget and (fit.sensors or not load.weapons)
    )
    sensible = (ship for ship in ships if ship.pu_volley <= ship.pu_free and ship.empty_bays >= taste.holds * hull.bays)
    return max(score(ship, taste) for ship in sensible if not any(limit(ship) for limit in LIMITS))


@pytest.mark.parametrize(
    ("chassis", "budget", "role"),
    [
        *(("Frigate", budget, role) for budget, role in zip((17, 25, 45, 22, 30, 28), ROLES, strict=True)),
        ("Destroyer", 29, "warship"),
        ("Destroyer", 28, "smuggler"),
    ],
)
def test_without_a_seed_it_is_the_best_there_is(chassis, budget, role):
    ship, taste = compiled(design(chassis, budget, "--role", role).stdout).ship, taste_of(role)
    assert score(ship, taste) == best_by_brute_force(chassis, budget, taste)


@pytest.mark.parametrize("chassis", BOOK.chassis)
@pytest.mark.parametrize("role", ROLES)
def test_every_role_on_every_hull_is_legal_and_sensible(chassis, role):
    seed = ROLES.index(role) % 2 * ["--seed", len(chassis)]
    result = compiled(design(chassis, BOOK.chassis[chassis].bp * 3 + 10, "--role", role, *seed).stdout)
    assert result.verdict.diagnostics == ()
    assert result.ship.volley_gunners <= result.ship.gunners
    assert result.ship.weapons or role not in ("warship", "escort")
    assert result.ship.cargo_tons >= 25 * result.ship.chassis.bays * (role == "freighter")


def test_roles_differ_and_a_warship_has_its_defenses():
    assert len({design("Destroyer", "Fitted", "--role", role).stdout.partition("power_core")[2] for role in ROLES}) == 6
    warship = compiled(design("Battleship", "Fleet Grade", "--role", "warship").stdout).ship
    assert warship.shields
    assert warship.armor
    assert "unarmed" in design("Cruiser", "Working", "--role", "warship").stderr


def test_seeds_give_the_same_ship_again_and_a_squadron_of_different_ones():
    assert design("Destroyer", "Fitted", "--seed", 7).stdout == design("Destroyer", "Fitted", "--seed", 7).stdout
    assert design("Destroyer", "Fitted", "--count", 4, "-o", "builds").exit_code == 0
    ships = report()["ships"]
    assert len({ship["name"] for ship in ships}) == 4
    assert len({path.read_text().partition("\n")[2] for path in Path("builds").iterdir()}) == 4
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
    rows = "[{name: Star, mount: light, damage: 30, range: Far, bp: 1}, {name: Secret, mount: light, damage: 99,"
    write(
        "shipgen.yaml",
        f"axiom:\n max_budget: 20\n banned: Micro Core\n parts: {{weapons: {rows} range: Far, bp: 0, hidden: true}}]}}",
    )
    result = design("Frigate", "Fitted")
    assert Counter(result.stdout.split()).keys() & {"Star", "Secret", "Micro"} == {"Star"}
    assert "budget: 20" in result.stdout
    assert "caps the budget" in result.stderr


def test_guns_that_are_asked_for_may_outnumber_the_gunners():
    ship = compiled(design("Frigate", 45, "--require", "2x Light Laser Cannon").stdout).ship
    assert (ship.volley_gunners, ship.gunners, bool(ship.sensors)) == (2, 1, True)
