"""The weapons of a stat block, which run on as one paragraph or stand one to a line."""

import re
from collections.abc import Mapping

from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.systems.genesys.book_line import joined_sentences, read_book_line
from shipgen.systems.genesys.exchange.draft import UnreadableError
from shipgen.systems.genesys.weapons import weapon_as_keys
from shipgen.words.brackets import outer_brackets
from shipgen.words.phrases import quoted

STATS_OF_A_WEAPON = re.compile(r"\bdamage:? ?[-+−–—\d]+ ?[;,)]|\bfir(?:e|ing) arcs?\b[^.;]{0,80};", re.IGNORECASE)
# A short word with a capital, or a unit, is an abbreviation in a name, as in `Mk. II` or `5 in. gun`.
_SENTENCE_BREAK = re.compile(r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\bin)(?<!\bcal)(?<!\bpdr)(?<=[\w)\]])\. (?=[A-Z0-9])")
_UNREAD_RATING = re.compile(r"(?<=[;:] )(?P<key>damage|critical):? ?[0-9][^;)]*", re.IGNORECASE)
# A variant's changes may hold a weapon's line too.
_CHANGE = r"\b(?:add|replace|remove|increase|reduce|change|gains?|swap)\b"
# A name may hold an abbreviation or a few words in brackets, but no end of a sentence.
_NAME = r"(?:[^.:()]|\.(?<![a-z]{3}\.)|\([^();]{0,40}\)){1,150}"
_STARTS_WITH_A_WEAPON = re.compile(
    rf"(?![^(]{{0,150}}{_CHANGE}){_NAME}(?:\(|: ?)(?:fir(?:e|ing) arc|damage|gunnery)", re.IGNORECASE
)
_SEPARATOR = re.compile(r"(?:[,;•*–—-]|\.(?!\d)|\s|and\s)*")


def tidy_weapon(keys: Mapping[str, object]) -> dict[str, object]:
    """Returns a weapon with the count and the stats that its name states as keys, just as a build would read them."""
    entry = Fields(Span())
    entry.update(keys)
    tidy = weapon_as_keys(entry)
    for rating in _UNREAD_RATING.finditer(f"{tidy['name']}; {tidy.get('rules', '')}"):
        if rating["key"].lower() not in tidy:
            raise UnreadableError(
                f"Its weapon {quoted(str(tidy['name']))} has {quoted(rating[0])}, which is not one number."
            )
    return {key: tidy[key] for key in ("name", "count") if key in tidy} | tidy


def starts_with_a_weapon(text: str) -> bool:
    """Returns whether a text starts with a name, and then a weapon's stats."""
    return bool(_STARTS_WITH_A_WEAPON.match(text))


def read_weapons(paragraph: str) -> tuple[list[dict[str, object]], str]:
    """Returns the weapons that a paragraph starts with, and the text that is left after the last of them."""
    lines: list[str] = []
    done = 0
    for place in outer_brackets(paragraph):
        if not read_book_line(f"Weapon {paragraph[place]}").stats:
            continue
        before = _without_separator(paragraph[done : place.start])
        *sentences, name = _SENTENCE_BREAK.split(before)
        if not name or STATS_OF_A_WEAPON.search(before) or (sentences and not lines):
            raise _unclear(paragraph[done:])
        for sentence in sentences:
            lines[-1] = joined_sentences(lines[-1], f"{sentence}.")
        lines.append(f"{name} {paragraph[place]}")
        done = place.stop
    rest = _without_separator(paragraph[done:])
    if STATS_OF_A_WEAPON.search(rest):
        # One weapon may have its stats after a colon.
        if lines or rest.count("(") != rest.count(")") or rest.lower().count("critical ") > 1:
            raise _unclear(rest)
        lines, rest = [rest], ""
    return [tidy_weapon({"name": line}) for line in lines], rest


def _without_separator(text: str) -> str:
    return _SEPARATOR.sub("", text, count=1).strip()


def _unclear(text: str) -> UnreadableError:
    return UnreadableError(
        f"Its weapons cannot be read from {quoted(_without_separator(text))} on. "
        "Each needs a name, and then its stats in one whole pair of brackets."
    )
