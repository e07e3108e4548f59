from itertools import combinations

import pytest

from shipgen.systems.axiom.checks.limits import volley_short
from shipgen.systems.axiom.ship.power import best_volley, most_for_weapons, shots, shutdown_for
from tests.support import compiled, load_cases
from tests.systems.axiom.fleet import legal_build

CASES = load_cases("axiom")


def shutdown_for_volley(ship):
    return shutdown_for(ship, ship.pu_volley)


@pytest.mark.parametrize("seed", range(30))
def test_the_best_volley_agrees_with_brute_force(seed):
    options = shots(compiled(legal_build(seed, "Battlecruiser", 1)).ship)
    pu, gunners = 5 + seed, 1 + seed % 6
    best = max(
        sum(shot.weapon.harm for shot in chosen)
        for size in range(len(options) + 1)
        for chosen in combinations(options, size)
        if sum(shot.weapon.pu for shot in chosen) <= pu and sum(shot.gunners for shot in chosen) <= gunners
    )
    volley = best_volley(options, pu, gunners)
    assert volley.damage == best
    assert volley.pu <= pu
    assert volley.gunners <= gunners


@pytest.mark.parametrize("seed", range(60))
def test_a_shutdown_frees_enough_and_spares_what_it_must(seed):
    ship = compiled(legal_build(seed, fullness=1)).ship
    shutdown = shutdown_for_volley(ship)
    assert (shutdown is None) == (most_for_weapons(ship) < ship.pu_volley)
    if shutdown:
        assert shutdown.pu >= volley_short(ship)
        assert not {ship.thrusters, ship.life_support} & set(shutdown.systems)
        assert not {bay.mount for bay in shutdown.bays} & {shot.mount for shot in shots(ship)}


def test_bays_go_before_systems():
    shutdown = shutdown_for_volley(compiled(CASES["seraphim"]["build"]).ship)
    assert ([bay.entry.part.name for bay in shutdown.bays], shutdown.systems) == (["Medical Bay", "Fighter Bay"], ())


def test_sleepers_are_the_last_to_lose_power():
    build = {**CASES["survey-destroyer"]["build"], "bays": ["Cryo Bay", "Survey Suite"]}
    assert [bay.letter for bay in shutdown_for_volley(compiled(build).ship).bays] == ["B"]


@pytest.mark.parametrize(("crew", "gunners"), [(None, 7), (1, 1), (2, 1), (5, 4)])
def test_everyone_but_the_pilot_can_shoot(crew, gunners):
    assert compiled({"name": "X", "chassis": "Destroyer", "crew": crew}).ship.gunners == gunners
