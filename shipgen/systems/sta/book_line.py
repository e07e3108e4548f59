"""A weapon's line in a stat block, such as `Phaser Banks (Energy, Range Medium, 7▲, Versatile 2)`."""

import re
from dataclasses import dataclass, field

from shipgen.words.brackets import outer_brackets, pieces_between

# Only the last few are tried, so that a line with thousands is still read quickly.
_MOST_BRACKETS = 8
_PLAIN_DIE = r" ?(?:▲|\[?CD\]?|(?:challenge )?dice)"
# The Challenge Die's symbol pastes as one odd character. A count, an angle or a length has a sign of its own.
_DIE = rf"""{_PLAIN_DIE}|(?-i:(?! a ) ?[^0-9 xXm×°%'"])"""
_QUALITY = (
    r"(?:area|calibration|dampening|depleting|devastating|hidden|high.?yield|jamming"
    r"|persistent|piercing|slowing|spread|versatile|vicious)\b"
)
# A book runs the first quality on from the dice. A bare number before other words is no dice, as in `2 forward`.
_AFTER_DICE = rf"(?: ?(?={_QUALITY})|(?<![0-9]) )(?P<rest>.+)"
# A term's first group is its value.
_TERMS = {
    "kind": re.compile(r"(energy|torpedo)(?:es| weapon)?", re.IGNORECASE),
    "range": re.compile(r"(?:range:? )?\[?(close|medium|long|extreme)\]?(?: range)?", re.IGNORECASE),
    "damage": re.compile(rf"(?:damage:? )?([0-9]{{1,4}})(?:{_DIE})?(?: damage)?(?:{_AFTER_DICE})?", re.IGNORECASE),
    "strength": re.compile(r"(?:strength|str\.?):? ?([0-9]{1,4})", re.IGNORECASE),
}


@dataclass
class BookLine:
    name: str
    stated: dict[str, str] = field(default_factory=dict)
    """The terms that are understood, by their keys in `_TERMS`."""
    qualities: list[str] = field(default_factory=list)
    """Every other term, as typed."""
    rules: str = ""
    """The words after the brackets."""


def read_book_line(typed: str) -> BookLine:
    """Splits a line into its name and its terms. A line that is not plainly one of a stat block is all name."""
    text = " ".join(typed.split())
    readings = []
    for place in list(outer_brackets(text))[-_MOST_BRACKETS:]:
        name, brackets, afterword = text[: place.start].strip(), text[place], text[place.stop :].lstrip(" .,;:–—-")
        line = _reading(name, brackets[1:-1])
        if afterword.startswith("(") and afterword.endswith(")"):
            line.name += f" {afterword}"
        else:
            line.rules = afterword
        # One term proves little unless it stands where a book puts it: `Type (10) phasers` is a name.
        is_where_a_book_puts_it = brackets.startswith("(") and not afterword
        if name and (len(line.stated) > 1 or "strength" in line.stated or (line.stated and is_where_a_book_puts_it)):
            readings.append(line)
    name, _, terms = text.partition(": ")
    line = _reading(name, terms.removesuffix("."))
    if name and not readings and (len(line.stated) > 1 or "strength" in line.stated):
        return line
    return max(reversed(readings), key=lambda line: len(line.stated), default=BookLine(typed))


def mentions_dice(text: str) -> bool:
    return bool(re.search(f"[0-9]{_PLAIN_DIE}", text, re.IGNORECASE))


def _reading(name: str, terms: str) -> BookLine:
    line = BookLine(name)
    for place in pieces_between("[,;]", terms):
        unexplained = terms[place].strip()
        for key, form in _TERMS.items():
            if key not in line.stated and (match := form.fullmatch(unexplained)):
                line.stated[key] = match[1]
                unexplained = match.groupdict().get("rest") or ""
                break
        if unexplained:
            line.qualities.append(unexplained)
    bare_dice = re.fullmatch("([0-9]{1,2}) ([A-Z].*)", line.qualities[0]) if line.qualities else None
    if bare_dice and "kind" in line.stated and "damage" not in line.stated:
        # The line is a book's, so these are dice without their symbol, before a quality of any name.
        line.stated["damage"], line.qualities[0] = bare_dice.groups()
    return line
