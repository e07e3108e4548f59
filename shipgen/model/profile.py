"""A ship at a glance, for the catalog."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from shipgen.document.figure import Figure


@dataclass(frozen=True)
class Profile:
    """What the catalog shows of a ship.

    Only `legend` may name hidden homebrew: it is on the ship's own page, and the rest is in the index of all ships.
    """

    figure: Figure
    numbers: Mapping[str, int]
    """A few key numbers, by label. The index shows them and sorts by them."""
    parts: Sequence[tuple[str, int]] = ()
    """The name and the count of each part."""
    chassis: str | None = None
    tier: str | None = None
    tier_ceiling: int | None = None
    """The most that a ship of `tier` may cost, if there is a limit."""
    ftl: bool | None = None
    names: Sequence[str] = ()
    """What else a search finds the ship by, such as its registry and the labels of its weapons."""
    legend: Sequence[tuple[str, str, str]] = ()
    """For each mark of the figure: the mark, what is there, and what it does."""
