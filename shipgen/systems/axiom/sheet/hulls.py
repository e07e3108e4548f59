"""The outline of each hull, and where its mounts and bays are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from shipgen.document.figure import Point
from shipgen.loading.tables import read_data
from shipgen.systems.axiom.tables.parts import Chassis
from shipgen.systems.axiom.tables.rulebook import PACKAGE

# These lengths are in points. A pitch is the distance between the centres of two neighbours.
_MOUNT_PITCH = 24
_BAY_PITCH = 27
_BAY_DEPTH = 18
_MOST_HALF_WIDTH = 83


@dataclass(frozen=True)
class HullShape:
    """The starboard half of a hull's drawing. See data/hulls.toml."""

    outline: Sequence[Point]
    panels: Sequence[Sequence[Point]]
    lines: Sequence[Sequence[Point]]
    bridge: Sequence[Point]
    engines: Sequence[tuple[float, float, float]]
    mounts: Sequence[Point]
    bays: Sequence[Point]


def hull_shape(chassis: Chassis) -> HullShape:
    """Returns the drawing of that name if it has the right number of mounts and bays, or else one made to measure."""
    mount_count = sum(group.count for group in chassis.mounts)
    if drawn := read_data(PACKAGE, "hulls").get(chassis.name):
        shape = HullShape(**drawn)
        if len(both_sides(shape.mounts)) == mount_count and len(both_sides(shape.bays)) == chassis.bays:
            return shape
    return _made_to_measure(mount_count, chassis.bays)


def both_sides(half: Sequence[Point]) -> list[Point]:
    """Returns each point after its mirror image to port. A point on the keel comes only once."""
    points: list[Point] = []
    for x, y in half:
        if x != 0:
            points.append((-x, y))
        points.append((x, y))
    return points


def _made_to_measure(mount_count: int, bay_count: int) -> HullShape:
    """Draws a hull from nose to tail: a prow, a gun deck, the bridge, the holds, and swept fins beside the engines."""
    abreast = _mounts_abreast(mount_count, bay_count)
    # `side` and `fin_tip` are distances from the keel. The other lengths are distances from the nose.
    side = abreast * _MOUNT_PITCH / 2 + 7
    fin_tip = min(side + 22, _MOST_HALF_WIDTH)
    prow_end = side * 0.9 + 8
    mounts, deck_end = _in_ranks(mount_count, abreast, pitch=_MOUNT_PITCH, top=prow_end, depth=_MOUNT_PITCH)
    bays, holds_end = _in_ranks(bay_count, min(abreast, 4), pitch=_BAY_PITCH, top=deck_end + 24, depth=_BAY_DEPTH)
    stern = holds_end + 22
    fin_root = max(stern - 62, prow_end + 4)

    prow = [(0, 0), (side * 0.25, 3), (side * 0.7, prow_end * 0.55), (side, prow_end)]
    fin = [(side, fin_root), (fin_tip, stern - 22), (fin_tip, stern + 2), (side - 2, stern - 10)]
    tail = [(side - 8, stern), (0, stern)]
    return HullShape(
        outline=[*prow, *fin, *tail],
        panels=[[(0, stern - 16), (side - 12, stern - 16), (side - 14, stern - 5), (0, stern - 5)]],
        lines=[
            [(0, prow_end - 3), (side - 2, prow_end - 3)],
            [(side, fin_root), (side - 2, stern - 10)],
            [(9, deck_end + 12), (side, deck_end + 12)],
        ],
        bridge=[(0, deck_end + 4), (5, deck_end + 6), (8, deck_end + 14), (6, deck_end + 19), (0, deck_end + 19)],
        engines=[(side * 0.38, stern, side * 0.5)],
        mounts=mounts,
        bays=bays,
    )


def _mounts_abreast(mount_count: int, bay_count: int) -> int:
    if mount_count + bay_count <= 10:
        return 2
    if mount_count <= 24:
        return 4
    return 6


def _in_ranks(count: int, abreast: int, pitch: float, top: float, depth: float) -> tuple[list[Point], float]:
    """Lays out `count` sites in centred ranks, the short rank first. Returns their starboard half, and their end."""
    full_ranks, left_over = divmod(count, abreast)
    rank_sizes = [abreast] * full_ranks
    if left_over:
        rank_sizes.insert(0, left_over)
    sites: list[Point] = []
    for rank, size in enumerate(rank_sizes):
        middle = (size - 1) / 2
        y = top + (rank + 0.5) * depth
        sites += [((index - middle) * pitch, y) for index in range(size // 2, size)]
    return sites, top + len(rank_sizes) * depth
