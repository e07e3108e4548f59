"""Counts in a name that no table checks, where a number may as well be a model or a calibre."""

import re

from shipgen.loading.schema.spelling import CountedName, read_number
from shipgen.words.brackets import without_brackets

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SPELT = (*_UNITS, *_TEENS, *(f"{tens}-{unit}".strip("-") for tens in _TENS for unit in ("", *_UNITS)))
_NUMBER_WORDS = {word: number for number, word in enumerate(_SPELT, 1)}

_COUNT = "(?P<count>[-+−]?[0-9]+)"
_NAME = "(?P<name>.+?)"
# A capital X is a count only after a leading number. Elsewhere it names a model, as in `Ion cannon X7`.
_MARKED_COUNTS = (
    re.compile(f"{_COUNT} ?(?:[xX] |× ?|x(?=[A-Z][a-z])){_NAME}"),
    re.compile(f"[x×] ?{_COUNT} {_NAME}"),
    re.compile(f"{_NAME}(?: x| ?×) ?{_COUNT}"),
    re.compile(f"{_NAME} {_COUNT} ?[x×]"),
)
_MEASURE = re.compile(
    r"(?:mm|cm|in|inch|inches|foot|met(?:er|re)|cal|calibre|caliber|gauge|bore|pound|pounder|pdr|lb|kg|ton|tonne"
    r"|barrel|barrell?ed|shot|stage|phase|degree|(?:kilo|mega|giga|tera)(?:watt|joule|ton)|[kmgt][wjt])s?\.?"
)
_JOINING_WORDS = frozenset({",", "and", "&", "+", "/", "or", "plus", "with"})
_POSITIONS = frozenset({"port", "starboard", "left", "right", "forward", "fore", "aft", "rear", "dorsal", "ventral"})
# The noun of a name stands before any of these.
_AFTER_THE_NOUN = re.compile(r" (?:of|with|on|in|at|for|per|under|[-–—]) |[_:,;]")
_PLURAL = re.compile(r"[^\W\d_](?<![sui])s\W*$")
# `Cannon` is its own plural, but a large number before it is a calibre.
_MOST_CANNON = 12


def split_free_count(text: str) -> CountedName | None:
    """Returns the name and the count in `2x Laser`, `Laser ×2` or `2 lasers`, or None if the count is in any doubt.

    `X9 blaster`, `88 Flak` and `3 port and 3 starboard lasers` are names.
    """
    text = " ".join(text.split())
    if listed_counts(text):
        return None
    for pattern in _MARKED_COUNTS:
        if match := pattern.fullmatch(text):
            return None if _is_in_doubt(match) else CountedName(match["name"], read_number(match["count"]) or 0)
    first, _, name = text.partition(" ")
    if re.fullmatch("[0-9]{1,3}", first) and _are_several(int(first), name):
        return CountedName(name, int(first))
    return None


def split_spelt_count(text: str) -> CountedName | None:
    """Returns 4 of `Mass cannons` for `Four mass cannons`, or None if the count is in any doubt."""
    first, _, name = " ".join(text.split()).partition(" ")
    count = _NUMBER_WORDS.get(first.lower())
    if count is None or listed_counts(text) or not _are_several(count, name):
        return None
    if name.split()[0].lower() in _UNITS:
        # `Twenty four inch guns` may be 20 guns or 24.
        return None
    return CountedName(name[0].upper() + name[1:], count)


def listed_counts(text: str) -> list[int]:
    """Returns the counts in a name that lists several, such as `2 forward and 1 aft turrets`, and otherwise none."""
    name, *_ = without_brackets(text).lower().split(":")
    words = re.findall(r"[,&+/]|[^\s,&+/_]+", name)
    counts = []
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        count = _count_in(word)
        stands_as_a_count = not before or before in _JOINING_WORDS or after in _POSITIONS
        if count is not None and stands_as_a_count and after and not _MEASURE.fullmatch(after):
            counts.append(count)
        elif not before:
            return []
    return counts if len(counts) > 1 else []


def _is_in_doubt(marked: re.Match[str]) -> bool:
    """Returns whether a marked count is one of two, or ends a sentence that follows the name."""
    name = without_brackets(marked["name"])
    ends_a_sentence = marked.start("count") > marked.start("name") and re.search(r"_[.,;]|: ", name)
    return bool(ends_a_sentence or re.search(r"(?: x|×) ?[0-9]+(?:$|[, ])", name))


def _count_in(word: str) -> int | None:
    if digits := re.fullmatch("[x×]?([0-9]{1,3})[x×]?", word):
        return int(digits[1])
    return _NUMBER_WORDS.get(word)


def _are_several(count: int, name: str) -> bool:
    """Returns whether a bare number counts the name after it, which is then a plural and starts with no measure."""
    if count == 1 or not name or _MEASURE.fullmatch(name.split()[0].lower()):
        return False
    up_to_the_noun = _AFTER_THE_NOUN.split(without_brackets(name))[0].strip()
    if up_to_the_noun.lower().endswith("cannon"):
        return count <= _MOST_CANNON
    return bool(_PLURAL.search(up_to_the_noun))
