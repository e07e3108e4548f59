"""Turns a ship into a file for another tool."""

from dataclasses import dataclass

from shipgen.compiler.build import Compiled
from shipgen.errors import CannotRunError
from shipgen.exchange.seal import sealed_json, sealed_png
from shipgen.exchange.token import token_png
from shipgen.systems import all_systems
from shipgen.words.phrases import listed

_TOKEN = "token"
SUFFIXES = {_TOKEN: ".png", "foundry": ".json"}
"""The suffix of each kind of file, by the name that `--to` takes."""


@dataclass(frozen=True)
class Export:
    content: bytes
    left_out: tuple[str, ...] = ()
    """Each thing in the build that the file does not hold, as a short phrase for the GM."""


def require_export(compiled: Compiled, kind: str) -> None:
    """Stops the command if the ship's game cannot be exported as this kind of file."""
    system = compiled.system
    if system is None or kind == _TOKEN or kind in system.exports:
        return
    games = [game.title for game in all_systems() if kind in game.exports]
    raise CannotRunError(
        f"--to {kind} is only for ships of {listed(games)}, and {compiled.verdict.file} is a ship of {system.title}. "
        f"--to {_TOKEN} works in every game"
    )


def export_ship(compiled: Compiled, kind: str) -> Export:
    """Returns a ship that was read in full as a sealed file of one of the kinds in `SUFFIXES`."""
    assert compiled.system
    if kind == _TOKEN:
        return Export(sealed_png(token_png(compiled)))
    exported = compiled.system.exports[kind](compiled.ship, compiled.build)
    return Export(sealed_json(exported.data), exported.left_out)
