"""Ships on their way in from other tools' files, and on their way out."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ImportedShip:
    """One ship that a game has read from another tool's file, or from a stat block."""

    build: dict[str, object]
    """Its build as plain data, with the tidy keys of the game's schema, and without `system`."""
    left_out: tuple[str, ...] = ()
    """Each thing in the source that the build does not hold, as a short phrase for the GM, such as `its picture`.

    Ships with the same phrase are listed together. A phrase is printed, so it never quotes a private note.
    """
    stated: Mapping[str, int] = field(default_factory=dict)
    """The numbers that the source gives and the game derives, by their keys in `StatBlock.values`.

    shipgen compares each with what it derives from the build, and points out any that differs.
    """
    remarks: tuple[str, ...] = ()
    """Each doubt about the source's numbers, as a warning for the GM."""


@dataclass(frozen=True)
class RefusedShip:
    """Something in a game's own format that cannot become a build, such as a ship of another edition."""

    name: str
    reason: str
    """Why, in whole sentences."""


@dataclass(frozen=True)
class ExportedShip:
    """A ship in another tool's format."""

    data: object
    """The whole file, as plain data to be written as JSON."""
    left_out: tuple[str, ...] = ()
    """Each thing in the build that the file does not hold, as a short phrase for the GM."""
