from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipgen.reporting.terminal import diagnostic_text
from shipgen.systems.axiom.checks import limits
from shipgen.systems.axiom.checks.remedies import remedy
from shipgen.systems.axiom.tables.parts import Tier
from tests.support import FRIGATE, compiled, judged, load_cases, rules
from tests.systems.axiom.fleet import ARCS, RULEBOOK, random_build

CASES = load_cases("axiom")


def test_the_tables_are_whole():
    subsystems = ("cores", "thrusters", "life_support", "armor", "shields", "sensors", "computers")
    assert sum(len(RULEBOOK.table(table)) for table in subsystems) == 42
    assert [len(table) for table in (RULEBOOK.chassis, RULEBOOK.weapons, RULEBOOK.modules, RULEBOOK.tiers)] == [
        8,
        22,
        17,
        6,
    ]


def test_what_a_player_reads(snapshot):
    """Compares the first diagnostic of each rule, taken from a case with only one error where there is one."""
    first = {}
    for case in sorted(CASES.values(), key=lambda case: len(case.get("errors", ())) != 1):
        verdict = judged(case["build"])
        for diagnostic in verdict.diagnostics:
            first.setdefault(diagnostic.rule, f"{diagnostic.message}\nhelp: {diagnostic.help}")
    assert len(first) == 14
    assert first == snapshot


def test_a_diagnostic_points_at_the_value():
    verdict = judged(FRIGATE.replace("40", "15"))
    assert "\n 3 | budget: 15\n   |         " in diagnostic_text(verdict.file, verdict.errors[0])


def fits(weapon, arc, size, mount_arc):
    order = ["light", "small", "heavy"]
    if "capital" in (size, weapon.mount):
        big_enough = size == weapon.mount
    else:
        big_enough = order.index(weapon.mount) <= order.index(size)
    return big_enough and (weapon.name == "Railgun" or arc is None or mount_arc in (None, arc))


@pytest.mark.slow
@given(
    st.sampled_from(["Frigate", "Destroyer", "Cruiser", "Battlecruiser"]),
    st.lists(
        st.tuples(
            st.sampled_from(["Mining Laser", "Autocannon", "Railgun", "Siege Laser"]), st.sampled_from([None, *ARCS])
        ),
        max_size=5,
    ),
    st.integers(0, 1),
)
def test_mounting_agrees_with_brute_force(chassis, weapons, turrets):
    mounts = [(group.mount, group.arc) for group in RULEBOOK.chassis[chassis].mounts for _ in range(group.count)]
    mounts += [("light", "turret")] * turrets
    possible = any(
        all(fits(RULEBOOK.weapons[name], arc, *mount) for (name, arc), mount in zip(weapons, chosen, strict=True))
        for chosen in permutations(mounts, len(weapons))
    )
    build = {"name": "X", "chassis": chassis, "bays": ["Automated Turret"] * turrets}
    listed = [{"name": name, "arc": arc} for name, arc in weapons]
    forwards, backwards = (compiled({**build, "weapons": order}) for order in (listed, listed[::-1]))
    assert ("no-mount" not in {error.rule for error in forwards.verdict.errors}) == possible
    assert forwards.ship.mounting == backwards.ship.mounting


@pytest.mark.parametrize(("arc", "legal"), [(None, True), ("forward", True), ("turret", False), ("port", False)])
def test_the_spinal_lance_bears_only_forward(arc, legal):
    build = {**CASES["everything-titan"]["build"], "weapons": [{"name": "Spinal Lance", "arc": arc}]}
    assert judged(build).legal == legal


def test_without_a_primary_core_power_is_not_reported_too():
    assert rules(FRIGATE.replace("power_core: Compact Core\n", "")) == ["missing-subsystem"]


def test_a_second_module_adds_room_but_no_dice():
    ship = compiled({"name": "X", "chassis": "Cruiser", "bays": ["2x Medical Bay", "2x Extended Crew Quarters"]}).ship
    assert (ship.bonus_dice["medicine"], ship.max_crew, ship.pu_passive, ship.cargo_tons) == (2, 32, 6, 50)


def test_the_largest_counts_are_judged():
    build = {
        "name": "X",
        "chassis": "Titan",
        "budget": 1,
        "weapons": ["999x Mining Laser"] * 50,
        "bays": ["999x Automated Turret"] * 20,
    }
    assert set(rules(build)) == {"missing-subsystem", "no-bay", "no-mount", "over-budget"}


@pytest.mark.parametrize("seed", range(40))
def test_a_remedy_closes_its_gap_and_worsens_nothing(seed):
    ship = compiled(random_build(seed, fullness=1)).ship
    ship = replace(ship, budget=Tier(name="", bp=ship.bp_total - 1 - seed % 5))
    steps = remedy(ship, limits.bp_over)
    assert steps
    assert limits.bp_over(steps[-1].ship) == 0
    assert all(limit(steps[-1].ship) <= limit(ship) for limit in limits.LIMITS)
