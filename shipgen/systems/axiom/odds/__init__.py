"""The odds of an Axiom fight."""

from collections.abc import Sequence
from itertools import product

from shipgen.model.odds import Attack, BestVolley, Force, Matchup, Trials
from shipgen.systems.axiom.odds.combat_profile import CombatProfile
from shipgen.systems.axiom.odds.exact import attacks, volleys
from shipgen.systems.axiom.odds.simulation import simulate
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.words.phrases import listed, times


def matchup(sides: Sequence[Sequence[Force[Ship]]], trials: Trials) -> Matchup:
    """Works out every attack and best volley between two sides exactly, and simulates the whole fight."""
    profiles = [[CombatProfile(force.name, force.ship, trials.dice) for force in forces] for forces in sides]

    all_attacks: list[Attack] = []
    all_volleys: list[BestVolley] = []
    for side, other_side in ((0, 1), (1, 0)):
        for attacker, target in product(profiles[side], profiles[other_side]):
            all_attacks += attacks(side, attacker, target)
            all_volleys += volleys(side, attacker, target)

    fleets = [_fleet(forces, profiles[side]) for side, forces in enumerate(sides)]
    names = [listed(times(force.count, force.name) for force in forces) for forces in sides]
    return Matchup(tuple(all_attacks), tuple(all_volleys), simulate(fleets, names, trials))


def _fleet(forces: Sequence[Force[Ship]], profiles: Sequence[CombatProfile]) -> list[CombatProfile]:
    """Returns each force's profile once for each of its ships."""
    return [profile for force, profile in zip(forces, profiles, strict=True) for _ in range(force.count)]
