"""The outline of each hull, and where its mounts and bays are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from shipgen.loading.tables import read_data
from shipgen.model.figure import Point
from shipgen.systems.axiom.book import PACKAGE
from shipgen.systems.axiom.parts import Chassis


@dataclass(frozen=True)
class Hull:
    """The starboard half. See data/hulls.toml."""

    outline: Sequence[Point]
    panels: Sequence[Sequence[Point]]
    lines: Sequence[Sequence[Point]]
    bridge: Sequence[Point]
    engines: Sequence[tuple[float, float, float]]
    mounts: Sequence[Point]
    bays: Sequence[Point]


def hull_of(chassis: Chassis) -> Hull:
    return Hull(**read_data(PACKAGE, "hulls")[chassis.name])


def both_sides(half: Sequence[Point]) -> list[Point]:
    """Port before starboard, with a point on the keel only once."""
    return [point for x, y in half for point in ([(-x, y), (x, y)] if x else [(x, y)])]
