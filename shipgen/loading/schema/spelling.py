"""The ways in which people type numbers, counts and choices."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from shipgen.words.names import fold

_MINUS_SIGNS = str.maketrans("−–", "--")
_COUNT = "(?P<count>[-+−]?[0-9]+)"
_NAME = "(?P<name>.+?)"
_MARKED_COUNTS = (
    re.compile(f"{_COUNT} ?(?:[xX] |× ?){_NAME}"),  # 2x Railgun
    re.compile(f"[xX×] ?{_COUNT} {_NAME}"),  # x2 Railgun
    re.compile(f"{_NAME}(?: [xX]| ?×) ?{_COUNT}"),  # Railgun x2
    re.compile(f"{_NAME} {_COUNT} ?[xX×]"),  # Railgun 2x
)
_LOOSE_COUNT = re.compile(f"{_COUNT}(?:[xX]| ){_NAME}")  # 2 Railguns, or 2xRailgun
# What may stand before a die without changing it: the 1 of `1d8`, or the U of the usage die `Ud8`.
_DIE_PREFIX = re.compile(r"^[1uU](?=[dD][0-9])")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Any larger number is read as this one, which is far past every limit, yet short enough for int() and for a message.
_HUGE = 10**15


class CountedName(NamedTuple):
    name: str
    quantity: int


def read_number(text: str, unit: str = "") -> int | None:
    """Returns the whole number that the text spells, perhaps followed by `unit`, or None if it spells none."""
    match = re.fullmatch(rf"([-+]?) ?([0-9]+)\s*(?:{re.escape(unit)})?", text.translate(_MINUS_SIGNS), re.IGNORECASE)
    if match is None:
        return None
    sign, digits = match.groups()
    significant = digits.lstrip("0") or "0"
    size = int(significant) if len(significant) < len(str(_HUGE)) else _HUGE
    return -size if sign == "-" else size


def read_die(text: str) -> int | None:
    """Returns the sides of a die that is written as `d8` or `1d8`, or None."""
    return read_number(text.lower().removeprefix("1").removeprefix("d"))


def looks_numeric(text: str) -> bool:
    return bool(re.match(r"[-+−.]?[0-9]", text))


def read_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(text.casefold())


def means_nothing(text: str) -> bool:
    """Returns whether a value of this text may be read as one that is left out."""
    return fold(text) in ("", "~", "null", "none")


def read_choice(text: str, choices: Iterable[object]) -> object | None:
    """Returns the choice that the text spells, whatever its case and spacing, or None."""
    wanted = fold(_DIE_PREFIX.sub("", text))
    for choice in choices:
        if fold(str(choice)) == wanted:
            return choice
    return None


def split_count(text: str) -> CountedName | None:
    """Returns the name and the count in `2x Railgun`, `Railgun ×2` or `2 Railguns`, or None if there is no count.

    It is for a name that a table will check. Any other goes to `split_free_count`.
    """
    text = " ".join(text.split())
    for pattern in (*_MARKED_COUNTS, _LOOSE_COUNT):
        if match := pattern.fullmatch(text):
            return CountedName(match["name"], read_number(match["count"]) or 0)
    return None


def without_count(text: str) -> str:
    """Returns `Railgun` for `2x Railgun`, and the text itself if it has no count."""
    counted = split_count(text)
    return counted.name if counted else text


def has_loose_comma(text: str) -> bool:
    """Returns whether the text has a comma outside round brackets."""
    return "," in re.sub(r"\([^()]*\)", "", text)
