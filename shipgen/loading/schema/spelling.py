"""The ways in which people type numbers, counts and choices."""

import re
from collections.abc import Iterable, Mapping

from shipgen.words.names import fold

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
_BARE_COUNT = re.compile(
    r"[0-9]{1,3} (?!(?:mm|cm|in|inch|cal|calibre|caliber|pounder|lb|kg|ton|[kmgt][wjt])s?\b)", re.I
)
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
    wanted = fold(re.sub(r"^[1uU](?=[dD][0-9])", "", text))
    return next((choice for choice in choices if fold(str(choice)) == wanted), None)


def split_count(text: str, any_name: bool = False) -> tuple[str, int] | None:
    """`("Railgun", 2)` for `2x Railgun`, `Railgun ×2` or `2 Railguns`.

    Where `any_name` will do, a number that is probably a calibre or a model is not a count.
    """
    text = " ".join(text.split())
    for pattern in _COUNTS[: -1 if any_name and not _BARE_COUNT.match(text) else None]:
        if match := pattern.fullmatch(text):
            return match["name"], read_number(match["count"]) or 0
    return None


def has_loose_comma(text: str) -> bool:
    return "," in re.sub(r"\([^()]*\)", "", text)


def bracketed_terms(
    text: str, forms: Mapping[str, re.Pattern[str]], separators: str
) -> tuple[str, dict[str, str], list[str]]:
    """A line of a stat block as its name, the terms in its brackets that `forms` know, and the other terms.

    A form's first group is the value, and a group called `rest` is another term. A line with no known term is a name.
    """
    name, bracket, inside = " ".join(text.split()).removesuffix(".").rpartition("(")
    if not (name and bracket and inside.endswith(")")):
        return text, {}, []
    stated: dict[str, str] = {}
    others = []
    for term in re.split(f"[{separators}]", inside[:-1]):
        matches = ((key, form.fullmatch(term.strip())) for key, form in forms.items() if key not in stated)
        key, match = next(((key, match) for key, match in matches if match), ("", None))
        if match:
            stated[key] = match[1]
        others.append(match.groupdict().get("rest") or "" if match else term.strip())
    return (name.strip(), stated, list(filter(None, others))) if stated else (text, {}, [])
