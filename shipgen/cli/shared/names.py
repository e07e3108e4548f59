"""Matches a name typed on the command line to a known one."""

from typing import Any

from shipgen.errors import CannotRunError
from shipgen.model.system import GameSystem
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import listed, quoted


def look_up(typed: str, vocabulary: Vocabulary) -> str:
    """Returns the name that was meant, or stops the command with any close names and the choices."""
    if name := vocabulary.match(typed):
        return name
    message = f"there is no {vocabulary.noun} called {quoted(typed)}."
    suggestions = vocabulary.close_to(typed)
    if 0 < len(suggestions) < len(vocabulary.offered):
        message += f" Did you mean {listed(suggestions, 'or')}?"
    raise CannotRunError(f"{message}\nThe choices are {listed(vocabulary.offered)}.")


def hull_named(typed: str | None, system: GameSystem[Any]) -> str | None:
    """Returns the hull that `--chassis` names, or None if the option was not given."""
    if typed is None:
        return None
    if system.hulls is None:
        raise CannotRunError(f"{system.title} has no kinds of hull, so leave out --chassis")
    return look_up(typed, system.hulls)
