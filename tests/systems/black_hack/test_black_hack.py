import random
from fractions import Fraction

import pytest

from shipgen.loading.schema.documents import load_schema
from shipgen.systems.black_hack.rulebook import DICE, TYPES
from shipgen.systems.black_hack.usage import hits_to_exhaust, ladder, mean_hits
from tests.pages import print_build
from tests.support import judged, rules

BASE = {"system": "black-hack", "name": "Gnat", "ship_die": "d6"}


def test_how_long_each_die_lasts():
    assert [mean_hits(ladder(sides)) for sides in sorted(DICE)] == [2, 5, 9, 14, 20, 30]
    assert load_schema("black-hack")["properties"]["ship_die"]["enum"] == [f"d{sides}" for sides in sorted(DICE)]


def test_the_chance_of_running_out():
    # A d4 is gone after n hits with chance 1 − 1/2ⁿ; a d6 after two with chance 1/3 × 1/2.
    assert [hits_to_exhaust([4], Fraction(n, 16)) for n in (8, 9, 15)] == [1, 2, 4]
    assert [hits_to_exhaust([6, 4], chance) for chance in (Fraction(1, 6), Fraction(17, 100))] == [2, 3]


def test_spellings():
    stats = judged("System: Black Hack\nname: X\nShip Die: 1D10\nshield-die: none\nDEX modifier: −1\n").stats.values
    assert (stats["ship_die"], stats["shield_die"], stats["dex_modifier"]) == ("d10", None, -1)


@pytest.mark.parametrize(
    ("seats", "errors"),
    [
        ({"gunner_seats": 3, "occupants": 4}, []),
        ({"occupants": 0}, ["no-seat"]),
        ({"type": "Starfighter"}, []),
        ({"type": "Starfighter", "occupants": 2}, ["no-seat"]),
        ({"type": "Starfighter", "gunner_seats": 1}, ["no-seat"]),
    ],
)
def test_seats(seats, errors):
    assert rules({**BASE, **seats}) == errors


def test_the_turn_has_only_the_roles_aboard():
    small = print_build({**BASE, "gunner_seats": 1, "occupants": 2, "dex_modifier": 2}).text
    assert all(words in small for words in ("1 Pilot", "2 Gunner", "Pilot's rolls −2", "Attackers' rolls +2"))
    assert not any(role in small for role in ("Operator", "Commander"))
    assert "Either a pilot's action or a gunner's" in print_build({**BASE, "type": "Starfighter"}).text


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("seed", "gunners"), list(enumerate([0, 1, 5, 12, 9000])))
def test_any_ship_is_one_page(seed, gunners, paper):
    dice = random.Random(f"{seed}{paper}")
    build = {
        **BASE,
        "type": dice.choice([name for name, ship_type in TYPES.items() if not ship_type.solo]),
        "ship_die": f"d{dice.choice(DICE)}",
        "shield_die": f"d{dice.choice(DICE)}",
        "dex_modifier": dice.choice([-10_000, 0, 3]),
        "gunner_seats": gunners,
        "occupants": gunners + dice.choice([1, 3, 1000]),
    }
    assert len(print_build(build, paper).pages) == 1
