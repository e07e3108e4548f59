"""The ways in which people type numbers, counts and choices."""

import re
from collections.abc import Iterable

from shipgen.model.names import fold

_MINUS_SIGNS = str.maketrans("−–", "--")
_COUNTS = [
    re.compile(form.format(count="(?P<count>[-+−]?[0-9]+)", name="(?P<name>.+?)"))
    for form in (
        "{count} ?(?:[xX] |× ?){name}",
        "[xX×] ?{count} {name}",
        "{name}(?: [xX]| ?×) ?{count}",
        "{name} {count} ?[xX×]",
        "{count}(?:[xX]| ){name}",
    )
]
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Far past every limit, and short enough for int() and for a message.
_HUGE = 10**15


def read_number(text: str, unit: str = "") -> int | None:
    digits = re.fullmatch(rf"([-+]?) ?([0-9]+)\s*(?:{re.escape(unit)})?", text.translate(_MINUS_SIGNS), re.I)
    if digits is None:
        return None
    significant = digits[2].lstrip("0") or "0"
    size = int(significant) if len(significant) < len(str(_HUGE)) else _HUGE
    return -size if digits[1] == "-" else size


def looks_numeric(text: str) -> bool:
    return bool(re.match(r"[-+−.]?[0-9]", text))


def read_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(text.casefold())


def read_choice(text: str, choices: Iterable[object]) -> object | None:
    wanted = fold(re.sub(r"^1(?=[dD][0-9])", "", text))
    return next((choice for choice in choices if fold(str(choice)) == wanted), None)


def split_count(text: str, needs_sign: bool = False) -> tuple[str, int] | None:
    """`("Railgun", 2)` for `2x Railgun`, `Railgun ×2` and, unless it `needs_sign`, `2 Railgun`."""
    text = " ".join(text.split())
    for pattern in _COUNTS[: -1 if needs_sign else None]:
        if match := pattern.fullmatch(text):
            return match["name"], read_number(match["count"]) or 0
    return None
