"""Every game's outline, and how a ship with no shape in its rules gets one."""

import re
from itertools import product

import pytest

from shipgen.compiler.build import compile_file
from tests.support import ROOT, compiled

STA = {
    "system": "sta",
    "name": "Kite",
    "scale": 4,
    "systems": {"engines": 9, "structure": 9},
    "weapons": ["Phaser banks"],
}
LASER = {"name": "Laser", "arc": "Forward", "damage": 4, "critical": 3, "range": "Short"}
GENESYS = {"system": "genesys", "name": "Kite", "silhouette": 3, "speed": 3, "handling": 0, "defense": 0, "armor": 1}
GENESYS |= {"hull_trauma": 9, "system_strain": 9, "weapons": [LASER]}


def outline(build, **changes):
    ship = compiled({**build, **changes})
    return ship.system.outline(ship.ship)


def assert_is_bare_and_fills_its_box(figure):
    assert not figure.labels
    assert max(figure.width, figure.height) == pytest.approx(144)
    assert min(figure.width, figure.height) > 50
    # A token's painter draws straight lines only.
    assert all(re.fullmatch(r"[MLZ0-9. ]+", shape.path) for shape in figure.shapes)


def test_every_example_has_a_bare_outline():
    ships = [compile_file(path) for path in (ROOT / "builds").glob("*/*.yaml")]
    assert ships
    for ship in ships:
        assert_is_bare_and_fills_its_box(ship.system.outline(ship.ship))


def test_each_fact_of_an_sta_ship_changes_its_outline():
    changes = [{"scale": scale} for scale in range(1, 8)]
    changes += [{"traits": [trait]} for trait in ("Space station", "Ore freighter")]
    changes += [{"weapons": [weapon]} for weapon in ("Phaser arrays", "Disruptor banks", "Polaron banks")]
    changes += [{"small_craft": True}, {"class": "Heron"}, {"systems": {"engines": 12, "structure": 9}}]
    figures = {outline(STA, **change) for change in changes}
    assert len(figures) == len(changes)
    for figure in figures:
        assert_is_bare_and_fills_its_box(figure)


def test_sta_ships_of_one_class_share_a_hull_however_it_is_typed():
    ships = ("Kite", "Heron"), ("Wren", "heron-class"), ("Rook", "HERON Class")
    hulls = {outline(STA, name=name, **{"class": kind}).shapes[-8:] for name, kind in ships}
    assert len(hulls) == 1


def test_only_a_whole_word_of_a_trait_changes_an_sta_hull():
    assert outline(STA, traits=["Faulty transporters", "Always at battle stations"]) == outline(STA)


def test_each_fact_of_a_genesys_ship_changes_its_outline():
    changes = [{"silhouette": silhouette} for silhouette in range(1, 10)]
    changes += [{"speed": 0}, {"speed": 5}, {"control_skill": "Driving"}, {"name": "Wren"}, {"weapons": []}]
    changes += [{"weapons": [{**LASER, "arc": "All"}]}, {"silhouette": 5, "weapons": [{**LASER, "count": 4}]}]
    figures = {outline(GENESYS, **change) for change in changes}
    assert len(figures) == len(changes)
    for figure in figures:
        assert_is_bare_and_fills_its_box(figure)


def test_a_gun_above_or_below_the_hull_is_a_turret():
    turret = outline(GENESYS, weapons=[{**LASER, "arc": "All"}])
    for arc in ("Dorsal", "Ventral", "Wherever it likes"):
        assert outline(GENESYS, weapons=[{**LASER, "arc": arc}]) == turret


def test_the_largest_and_smallest_numbers_can_be_drawn():
    for silhouette, speed, skill in product((0, 99), (0, 99), ("Piloting", "Driving")):
        changes = {"silhouette": silhouette, "speed": speed, "control_skill": skill}
        assert_is_bare_and_fills_its_box(outline(GENESYS, **changes, weapons=[{**LASER, "count": 99}]))
    for scale, weapon in product((1, 30), ("Phaser cannons", "Disruptor banks", "Polaron banks")):
        assert_is_bare_and_fills_its_box(outline(STA, scale=scale, weapons=[weapon] * 9))
