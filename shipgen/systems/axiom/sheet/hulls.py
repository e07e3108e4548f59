"""The outline of each hull, and where its mounts and bays are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from shipgen.document.figure import Point
from shipgen.loading.tables import read_data
from shipgen.systems.axiom.tables.parts import Chassis
from shipgen.systems.axiom.tables.rulebook import PACKAGE

_MOUNT_PITCH = 24
_BAY_PITCH = 27
_BAY_DEPTH = 18
_WIDEST = 83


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
    """The book's hull of that name while its mounts and bays fit it, or else one made to measure."""
    mounts = sum(group.count for group in chassis.mounts)
    if drawn := read_data(PACKAGE, "hulls").get(chassis.name):
        hull = Hull(**drawn)
        if (len(both_sides(hull.mounts)), len(both_sides(hull.bays))) == (mounts, chassis.bays):
            return hull
    return _to_measure(mounts, chassis.bays)


def _to_measure(mounts: int, bays: int) -> Hull:
    """A prow, a gun deck, the bridge, the holds, and swept fins beside the engines."""
    across = 2 if mounts + bays <= 10 else 4 if mounts <= 24 else 6
    half = across * _MOUNT_PITCH / 2 + 7
    prow = half * 0.9 + 8
    guns, deck_end = _ranks(mounts, across, _MOUNT_PITCH, prow, _MOUNT_PITCH)
    holds, holds_end = _ranks(bays, min(across, 4), _BAY_PITCH, deck_end + 24, _BAY_DEPTH)
    stern, fin = holds_end + 22, min(half + 22, _WIDEST)
    root = max(stern - 62, prow + 4)
    outline = [(0, 0), (half * 0.25, 3), (half * 0.7, prow * 0.55), (half, prow), (half, root), (fin, stern - 22)]
    return Hull(
        outline=[*outline, (fin, stern + 2), (half - 2, stern - 10), (half - 8, stern), (0, stern)],
        panels=[[(0, stern - 16), (half - 12, stern - 16), (half - 14, stern - 5), (0, stern - 5)]],
        lines=[
            [(0, prow - 3), (half - 2, prow - 3)],
            [(half, root), (half - 2, stern - 10)],
            [(9, deck_end + 12), (half, deck_end + 12)],
        ],
        bridge=[(0, deck_end + 4), (5, deck_end + 6), (8, deck_end + 14), (6, deck_end + 19), (0, deck_end + 19)],
        engines=[(half * 0.38, stern, half * 0.5)],
        mounts=guns,
        bays=holds,
    )


def _ranks(count: int, across: int, pitch: float, top: float, depth: float) -> tuple[list[Point], float]:
    """The starboard half of `count` sites in centred ranks, the short rank first, and where they end."""
    sizes = [size for size in (count % across, *[across] * (count // across)) if size]
    sites = [
        ((index - (size - 1) / 2) * pitch, top + (rank + 0.5) * depth)
        for rank, size in enumerate(sizes)
        for index in range(size // 2, size)
    ]
    return sites, top + len(sizes) * depth


def both_sides(half: Sequence[Point]) -> list[Point]:
    """Port before starboard, with a point on the keel only once."""
    return [point for x, y in half for point in ([(-x, y), (x, y)] if x else [(x, y)])]
