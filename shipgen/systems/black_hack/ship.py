"""A ship, and who sits where in it."""

from dataclasses import dataclass, field
from fractions import Fraction

from shipgen.model.fields import Fields
from shipgen.systems.black_hack.rulebook import TYPES, ShipType
from shipgen.systems.black_hack.usage import hits_to_exhaust, ladder, mean_hits


@dataclass(frozen=True)
class Ship:
    build: Fields = field(compare=False)
    type: ShipType | None
    ship_die: int
    shield_die: int
    dex_modifier: int
    gunner_seats: int
    occupants: int

    @property
    def solo(self) -> bool:
        return bool(self.type and self.type.solo)

    @property
    def has_operator(self) -> bool:
        return not self.solo and self.occupants > 1 + self.gunner_seats

    @property
    def active_roles(self) -> int:
        return 1 + self.gunner_seats + self.has_operator

    @property
    def passengers(self) -> int:
        return max(self.occupants - self.active_roles, 0)

    @property
    def steps(self) -> list[int]:
        """Every die that hits must wear through, in order."""
        return ladder(self.shield_die) + ladder(self.ship_die)

    @property
    def mean_hits(self) -> int:
        return mean_hits(self.steps)

    @property
    def likely_hits(self) -> tuple[int, int]:
        """At least eight fights in ten end within this range."""
        return hits_to_exhaust(self.steps, Fraction(1, 10)), hits_to_exhaust(self.steps, Fraction(9, 10))


def assemble(build: Fields) -> Ship:
    gunner_seats = build.get("gunner_seats", 0)
    return Ship(
        build,
        TYPES.get(build.get("type", "")),
        int(build["ship_die"].removeprefix("d")),
        int(build.get("shield_die", "d0").removeprefix("d")),
        build.get("dex_modifier", 0),
        gunner_seats,
        build.get("occupants", 1 + gunner_seats),
    )
