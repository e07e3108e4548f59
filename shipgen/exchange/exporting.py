"""Turns a ship into a file for another tool."""

from dataclasses import dataclass

from shipgen.compiler.build import Compiled
from shipgen.errors import CannotRunError
from shipgen.exchange.seal import sealed_json

SUFFIXES = {"foundry": ".json"}
"""The suffix of each kind of file, by the name that `--to` takes."""


@dataclass(frozen=True)
class Export:
    content: bytes
    left_out: tuple[str, ...] = ()
    """Each thing in the build that the file does not hold, as a short phrase for the GM."""


def require_export(compiled: Compiled, kind: str) -> None:
    """Stops the command if the ship's game cannot be exported as this kind of file."""
    if compiled.system and kind not in compiled.system.exports:
        raise CannotRunError(
            f"{compiled.verdict.file} is a ship of {compiled.system.title}, which has no {kind} export"
        )


def export_ship(compiled: Compiled, kind: str) -> Export:
    """Returns a ship that was read in full as a sealed file of one of the kinds in `SUFFIXES`."""
    assert compiled.system
    exported = compiled.system.exports[kind](compiled.ship, compiled.build)
    return Export(sealed_json(exported.data), exported.left_out)
