"""A ship at a glance, for the catalog."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from shipgen.document.figure import Figure


@dataclass(frozen=True)
class Profile:
    """The index is for every ship, so only `legend`, for the ship's own page, names hidden homebrew."""

    figure: Figure
    numbers: Mapping[str, int]
    """A handful, by label. The index shows them and sorts by them."""
    parts: Sequence[tuple[str, int]] = ()
    """Each name, and how many."""
    chassis: str | None = None
    tier: str | None = None
    ftl: bool | None = None
    legend: Sequence[tuple[str, str, str]] = ()
    """For each mark of the figure: the mark, what is there, and what it does."""
