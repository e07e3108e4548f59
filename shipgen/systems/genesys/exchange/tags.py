"""GenesysRef's `{@…}` markup, turned into plain words."""

import re

from shipgen.systems.genesys.exchange.draft import UnreadableError
from shipgen.systems.genesys.exchange.symbols import (
    DIFFICULTIES,
    RESULTS,
    dice_in_words,
    difficulty_in_words,
    results_in_words,
    without_needless_ones,
)
from shipgen.words.phrases import quoted

_INNERMOST_TAG = re.compile(r"\{@(\w+)(?:\s([^{}]*))?\}")
_MOST_NESTED = 8
_STYLES = ("b", "i", "u", "title", "code")
_POWER_LEVELS = ("combat", "social", "general")
# The site also takes a die's colour, and the letter of that colour.
_DICE = {
    **dict.fromkeys(("boost", "blue", "b"), "Boost"),
    **dict.fromkeys(("setback", "black", "k"), "Setback"),
    **dict.fromkeys(("ability", "green", "g"), "Ability"),
    **dict.fromkeys(("difficulty", "purple", "p"), "Difficulty"),
    **dict.fromkeys(("proficiency", "yellow", "y"), "Proficiency"),
    **dict.fromkeys(("challenge", "red", "r"), "Challenge"),
}


def plain_words(marked: str) -> str:
    """Returns the text as the site shows it, with words for its dice and symbols."""
    text = marked
    for _ in range(_MOST_NESTED):
        text = _INNERMOST_TAG.sub(_tag_in_words, text)
    if "{@" in text:
        raise UnreadableError(
            f"The markup {quoted(text[text.index('{@') :])} is not a whole tag, such as `{{@b text}}`."
        )
    return without_needless_ones(text).strip()


def _tag_in_words(tag: re.Match[str]) -> str:
    kind, content = tag[1].lower(), tag[2] or ""
    if kind in _STYLES:
        return content
    first, second, third, *_ = (part.strip() for part in f"{content}||".split("|"))
    try:
        if kind == "dice":
            return dice_in_words(_die(first.lower()), _count(second or "1"), _count(third or "0"))
        if _is_spelling_of(kind, "symbols"):
            return re.sub(r"\w+", _symbols_in_words, first.lower())
        if _is_spelling_of(kind, "difficulty"):
            return _check_in_words(first, second, _count(third or "0"))
    except (KeyError, ValueError):
        raise UnreadableError(
            f"The markup {quoted(tag[0])} names dice or symbols that shipgen does not know."
        ) from None
    return _reference_in_words(kind, first, second)


def _is_spelling_of(typed: str, name: str) -> bool:
    """Returns whether `typed` is the name, or a slip that can mean nothing else, as the site's own files have."""
    return sorted(typed) == sorted(name) or typed == name[:-1]


def _die(name: str) -> str:
    for known, die in _DICE.items():
        if name == known or (known == die.lower() and _is_spelling_of(name, known)):
            return die
    raise ValueError(name)


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", text):
        raise ValueError(text)
    return int(text)


def _symbols_in_words(word: re.Match[str]) -> str:
    if word[0] in ("or", "and"):
        return word[0]
    if word[0].title() in RESULTS.values():
        return f"1 {word[0].title()}"
    return results_in_words(word[0])


def _check_in_words(level: str, skill: str, upgrades: int) -> str:
    level, _, rest = level.partition(" ")
    if level.lower() not in DIFFICULTIES:
        raise ValueError(level)
    check = f"{skill} check" if skill else ""
    return " ".join(filter(None, (difficulty_in_words(level, upgrades), rest, check)))


def _reference_in_words(kind: str, name: str, shown: str) -> str:
    """Returns the words of a tag of the form `{@kind name|shown|source}`, which is that of any tag not named here."""
    if kind in _POWER_LEVELS:
        return f"{kind} power level {name}"
    if kind == "s":
        return f"[struck out: {name}]"
    if kind == "image":
        return f"[picture: {name}]"
    if kind == "link" and shown:
        return f"{shown} ({name})"
    if kind == "table" and not name.startswith("Table"):
        return shown or f"Table {name}"
    return shown or name
