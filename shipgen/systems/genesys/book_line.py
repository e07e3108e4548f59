"""A weapon's line as a book prints it: `Twin laser (Fire Arc Forward; Gunnery; Damage 4; Critical 3; Linked 1)`.

Each term is a stat, a quality or a rule. What is neither of the first two is a rule, which is printed as typed.
"""

import re
from dataclasses import dataclass, field
from itertools import islice

from shipgen.systems.genesys.arcs import arcs_named
from shipgen.systems.genesys.rulebook import RANGES, SKILLS
from shipgen.words.brackets import outer_brackets, pieces_between, without_brackets

_RATING = r"([0-9]{1,4}|[-–—]|n/?a)"
_BAND = "|".join(RANGES)
_SKILL = rf"(?:{'|'.join(SKILLS)})(?: ?[-–:(\[]? ?(?:heavy|light)[)\]]?)?"
# In each pattern, one group holds the value.
_STATS = {
    "arc": re.compile(r"(?:fir(?:e|ing) )?arcs?:? (.+)", re.IGNORECASE),
    "skill": re.compile(rf"skill:? (.+)|({_SKILL})", re.IGNORECASE),
    "damage": re.compile(rf"(?:damage|dam|dmg)\.?:? ?{_RATING}", re.IGNORECASE),
    "critical": re.compile(rf"crit(?:ical)?\.?(?: rating)?:? ?{_RATING}", re.IGNORECASE),
    "range": re.compile(rf"range:? ?[\[(]?({_BAND})[\])]?|({_BAND}) range", re.IGNORECASE),
}
_STAT_WORD = re.compile(r"(?:damage|crit|critical|range|arc)\b", re.IGNORECASE)
_QUALITIES_HEADING = re.compile(r"(?:special|qualities): ?", re.IGNORECASE)
_QUALITY = re.compile(r"(?P<name>[^\W\d][\w'’ -]{0,60}?)(?P<rating> ?[0-9]+| ?\([0-9]+\))?")
_MOST_WORDS_IN_A_QUALITY = 3
# The stats are looked for in this many of the first pairs of brackets.
_MOST_BRACKETS = 20
# A comma, or the end of a sentence that another follows.
_BETWEEN_PIECES = r", |,(?![0-9])|\. (?=[A-Z])"


@dataclass
class BookLine:
    name: str
    stats: dict[str, str] = field(default_factory=dict)
    """The value of each stat that it gives, by the key that a weapon has for it."""
    qualities: list[str] = field(default_factory=list)
    rules: str = ""


def read_book_line(typed: str) -> BookLine:
    """Returns the parts of a line. Its stats follow a colon or stand in brackets, and without any it is all a name."""
    text = " ".join(typed.split())
    brackets = islice(outer_brackets(text), _MOST_BRACKETS)
    readings = [_reading(text[: place.start], text[place][1:-1], text[place.stop :]) for place in brackets]
    if (colon := without_brackets(text).find(": ")) > 0:
        readings.append(_reading(text[:colon], _without_stray_bracket(text[colon + 1 :])))
    understood = [line for line in readings if line.name and _has_a_headed_stat(line, text)]
    return max(understood, key=lambda line: len(line.stats), default=BookLine(typed))


def _has_a_headed_stat(line: BookLine, text: str) -> bool:
    """Returns whether a stat follows its heading. `Claw (Brawl)` and `Missile (long range)` may as well be names."""
    if line.stats.keys() - {"skill", "range"}:
        return True
    return "range" in line.stats and f"{line.stats['range']} range".lower() not in text.lower()


def _reading(name: str, terms: str, afterword: str = "") -> BookLine:
    line = BookLine(name.strip().removesuffix(":").strip())
    rules: list[str] = []
    for place in pieces_between(";", terms):
        if rule := _read_term(terms[place].strip(), line, follows_a_rule=bool(rules)):
            rules.append(rule)
    line.rules = "; ".join(rules)
    if re.search(r"\w", afterword):
        line.rules = joined_sentences(line.rules, afterword.lstrip(".,;: "))
    return line


def joined_sentences(first: str, second: str) -> str:
    if first and second and first[-1].isalnum():
        return f"{first}. {second}"
    return f"{first} {second}".strip()


def _read_term(term: str, line: BookLine, follows_a_rule: bool) -> str:
    """Puts the stats and the qualities that a term starts with into `line`, and returns the rest of it as typed."""
    if heading := _QUALITIES_HEADING.match(term):
        term = term[heading.end() :]
    places = pieces_between(_BETWEEN_PIECES, term)
    pieces = [term[place].strip().removesuffix(".") for place in places]
    # Small letters are taken for qualities only where the term cannot be a sentence.
    is_a_list = not follows_a_rule and all(_is_quality(piece, any_case=True) or _stat_in(piece) for piece in pieces)
    arc_start = None
    for place, piece in zip(places, pieces, strict=True):
        stat = _stat_in(piece)
        if stat and stat[0] not in line.stats:
            key, line.stats[key] = stat
            arc_start = place.start + term[place].rindex(line.stats[key]) if key == "arc" else None
        elif arc_start is not None and _continues_an_arc(piece):
            line.stats["arc"] = term[arc_start : place.stop].strip().removesuffix(".")
        elif _is_quality(piece, any_case=is_a_list):
            line.qualities.append(piece)
            arc_start = None
        elif re.search(r"\w", piece):
            return term[place.start :].strip()
    return ""


def _stat_in(piece: str) -> tuple[str, str] | None:
    """Returns the key and the value of the stat that a piece of a term gives."""
    for key, form in _STATS.items():
        if match := form.fullmatch(piece):
            return key, next(filter(None, match.groups()))
    return None


def _continues_an_arc(piece: str) -> bool:
    """Returns whether what follows a comma in an arc belongs to it. All does but a quality that has a rating."""
    return bool(arcs_named(piece)) or not (_is_quality(piece, any_case=True) and re.search("[0-9]", piece))


def _is_quality(piece: str, any_case: bool) -> bool:
    """Returns whether a piece is a short name with or without a rating, such as `Auto-fire` or `Limited Ammo 4`."""
    match = _QUALITY.fullmatch(piece)
    if not match or _STAT_WORD.match(piece):
        return False
    name_words = match["name"].split()
    if all(word[0].isupper() for word in name_words):
        return len(name_words) <= _MOST_WORDS_IN_A_QUALITY
    return len(name_words) < _MOST_WORDS_IN_A_QUALITY and (any_case or bool(match["rating"]))


def _without_stray_bracket(terms: str) -> str:
    """Drops a last closing bracket that nothing opened, which is left when a bracketed line is recast with a colon."""
    if without_brackets(terms).rstrip(".").endswith(")"):
        return terms.rstrip(".").removesuffix(")")
    return terms
