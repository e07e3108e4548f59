"""The odds of a fight between two sides. The fields are the keys of `matchup`'s JSON, and so are public."""

from dataclasses import dataclass
from typing import Generic

from shipgen.model.diagnostics import ShipT


@dataclass(frozen=True)
class Force(Generic[ShipT]):
    name: str
    ship: ShipT
    count: int = 1


@dataclass(frozen=True)
class Trials:
    dice: int = 5
    """The pool of any of the crew whose dice the build does not give."""
    seed: int = 1
    fights: int | None = None


@dataclass(frozen=True)
class Attack:
    side: int
    attacker: str
    target: str
    weapon: str
    count: int
    damage: int
    critical: bool
    hit_chance: float
    expected_damage: float
    roll: str
    notes: tuple[str, ...]


@dataclass(frozen=True)
class BestVolley:
    side: int
    attacker: str
    target: str
    bays_off: bool
    weapons: dict[str, int]
    pu: int
    pu_free: int
    gunners: int
    expected_damage: float


@dataclass(frozen=True)
class SideResult:
    name: str
    win_chance: float
    margin: float
    hull_left: float | None
    """The mean share of its hull that is left when it wins."""


@dataclass(frozen=True)
class Fight:
    fights: int
    seed: int
    sides: tuple[SideResult, SideResult]
    stalemate_chance: float
    median_turns: int | None
    usual_turns: tuple[int, int] | None
    lengths: dict[int, int]
    """How many of the decided fights ended in each Turn."""
    tactic: str
    left_out: str


@dataclass(frozen=True)
class Matchup:
    attacks: tuple[Attack, ...]
    volleys: tuple[BestVolley, ...]
    fight: Fight
