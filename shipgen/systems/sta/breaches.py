"""How many breaches put a system in each state."""

from dataclasses import dataclass
from math import ceil

from shipgen.systems.sta.rulebook import CONSTANTS, EFFECTS
from shipgen.words.phrases import interval


@dataclass(frozen=True)
class Stage:
    """A state of a ship's system, and the first and last counts of breaches that leave it there."""

    state: str
    first: int
    last: int

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    @property
    def span(self) -> str:
        return interval(self.first, self.last)


def thresholds(scale: int) -> dict[str, int]:
    """Returns how many breaches leave a system damaged, disabled and destroyed."""
    return {
        "damaged": ceil(scale / CONSTANTS["damaged_divisor"]),
        "disabled": scale,
        "destroyed": scale + CONSTANTS["destroyed_past_scale"],
    }


def stages(scale: int) -> list[Stage]:
    """Returns the states that a system passes through. Where two thresholds meet, the milder state is skipped."""
    firsts = [1, *thresholds(scale).values()]
    lasts = [*(first - 1 for first in firsts[1:]), firsts[-1]]
    return [stage for stage in map(Stage, EFFECTS, firsts, lasts) if stage.size > 0]
