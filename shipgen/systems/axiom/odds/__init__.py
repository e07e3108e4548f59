"""The odds of an Axiom fight."""

from collections.abc import Sequence

from shipgen.model.odds import Force, Matchup, Trials
from shipgen.systems.axiom.odds.combat_profile import CombatProfile
from shipgen.systems.axiom.odds.exact import attacks, volleys
from shipgen.systems.axiom.odds.simulation import simulate
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.words.phrases import listed, times


def matchup(sides: Sequence[Sequence[Force[Ship]]], trials: Trials) -> Matchup:
    kinds = [[CombatProfile(force.name, force.ship, trials.dice) for force in side] for side in sides]
    pairs = [(side, attacker, target) for side in (0, 1) for attacker in kinds[side] for target in kinds[1 - side]]
    fleets = [
        [fighter for fighter, force in zip(fighters, side, strict=True) for _ in range(force.count)]
        for fighters, side in zip(kinds, sides, strict=True)
    ]
    names = [listed(times(force.count, force.name) for force in side) for side in sides]
    return Matchup(
        tuple(attack for pair in pairs for attack in attacks(*pair)),
        tuple(volley for pair in pairs for volley in volleys(*pair)),
        simulate(fleets, names, trials),
    )
