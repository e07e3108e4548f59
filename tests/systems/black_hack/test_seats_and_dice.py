"""Who sits where, and how long the usage dice last."""

from fractions import Fraction
from functools import cache

import pytest

from tests.support import judged
from tests.systems.reading import advice, messages, stat_lines, stats

GNAT = {"system": "black-hack", "name": "Gnat", "ship_die": "d6"}


@cache
def chance_of_running_out(dice, hits):
    """Each hit rolls the first die, and a 1 or a 2 moves on to the next."""
    if not dice:
        return 1
    if hits == 0:
        return 0
    steps = Fraction(2, dice[0])
    return steps * chance_of_running_out(dice[1:], hits - 1) + (1 - steps) * chance_of_running_out(dice, hits - 1)


@pytest.mark.parametrize("shield", [None, 4, 12, 20])
@pytest.mark.parametrize("ship", [4, 6, 8, 10, 12, 20])
def test_likely_hits_leave_out_a_tenth_of_fights_at_each_end(ship, shield):
    dice = tuple(sides for top in (shield or 0, ship) for sides in (20, 12, 10, 8, 6, 4) if sides <= top)
    low, high = (
        next(hits for hits in range(200) if chance_of_running_out(dice, hits) >= Fraction(tenths, 10))
        for tenths in (1, 9)
    )
    build = {**GNAT, "ship_die": f"d{ship}", "shield_die": f"d{shield}" if shield else "none"}
    assert stat_lines(build)["Likely hits"][0] == f"{low}–{high}"


def test_the_working_of_the_books_ship_of_ten():
    build = {**GNAT, "ship_die": "d10", "shield_die": "d6", "dex_modifier": -1, "gunner_seats": 3, "occupants": 10}
    lines = stat_lines(build)
    assert lines["Ship die"] == ("d10", "lasts 14 hits on average")
    assert lines["Shield die"] == ("d6", "lasts 5 hits on average")
    assert lines["Hits to Critical"] == ("19", "= 5 shield + 14 ship")
    assert lines["DEX modifier"] == ("−1", "+1 to its pilot's rolls, −1 to an attacker's")
    assert lines["Active roles"] == ("5", "= 1 pilot + 1 operator + 3 gunners")
    assert lines["Passengers"] == ("5", "10 occupants, less the active roles")


def test_a_ship_that_gives_only_its_die_has_a_pilot_and_nothing_else():
    lines = stat_lines(GNAT)
    assert lines["Shield die"] == ("none", "")
    assert lines["DEX modifier"][0] == "+0"
    assert lines["Active roles"] == ("1", "= 1 pilot")
    assert (stats(GNAT)["occupants"], judged(GNAT).stats.summary) == (1, "Starship")


@pytest.mark.parametrize(
    ("seats", "roles", "passengers"),
    [
        ({"gunner_seats": 2}, 3, 0),
        ({"gunner_seats": 2, "occupants": 2}, 3, 0),
        ({"gunner_seats": 2, "occupants": 3}, 3, 0),
        ({"gunner_seats": 2, "occupants": 4}, 4, 0),
        ({"gunner_seats": 2, "occupants": 5}, 4, 1),
        ({"type": "Transport", "occupants": 2}, 2, 0),
        ({"type": "Starfighter", "occupants": 2}, 1, 1),
    ],
)
def test_the_operator_takes_the_first_spare_seat(seats, roles, passengers):
    values = stats({**GNAT, **seats})
    assert (values["active_roles"], values["passengers"]) == (roles, passengers)


def test_too_few_seats_are_counted():
    build = {**GNAT, "gunner_seats": 4, "occupants": 3}
    assert messages(build, "no-seat") == ["the pilot and 4 gunners need 5 seats, 2 more than the 3 occupants"]
    assert advice(build, "no-seat") == ["raise `occupants` to 5, or lower `gunner_seats` to 2"]
    assert advice({**GNAT, "occupants": 0}, "no-seat") == ["raise `occupants` to 1"]


def test_a_starfighter_seats_one():
    fighter = {**GNAT, "type": "Starfighter"}
    assert messages({**fighter, "occupants": 1}, "no-seat") == []
    assert advice({**fighter, "occupants": 2, "gunner_seats": 1}, "no-seat") == [
        "set `occupants` to 1, or make it a Transport, Freighter or Corvette",
        "set `gunner_seats` to 0, or make it a Transport, Freighter or Corvette",
    ]
