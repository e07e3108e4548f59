"""Text with brackets in it, which may have brackets in them."""

import re
from collections.abc import Iterator

_BRACKET = re.compile(r"[()\[\]]")
_OPENING = "(["


def outer_brackets(text: str) -> Iterator[slice]:
    """Yields where each outermost pair of brackets stands. One that is never opened or never closed is passed over."""
    start = depth = 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in _OPENING:
            if depth == 0:
                start = bracket.start()
            depth += 1
        elif depth > 0:
            depth -= 1
            if depth == 0:
                yield slice(start, bracket.end())


def without_brackets(text: str) -> str:
    """Returns a text of the same length, with underscores in place of its brackets and of all that they hold."""
    letters = list(text)
    for place in outer_brackets(text):
        letters[place] = "_" * (place.stop - place.start)
    return "".join(letters)


def pieces_between(separator: str, text: str) -> list[slice]:
    """Returns where each piece of the text stands, when it is split at a pattern that is outside all brackets."""
    pieces = []
    start = 0
    for found in re.finditer(separator, without_brackets(text)):
        pieces.append(slice(start, found.start()))
        start = found.end()
    return [*pieces, slice(start, len(text))]
