"""Finds where each attack and each talent starts and ends, in the broken lines of a pasted stat block."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from shipgen.loading.pasted_text import PastedText, is_dash
from shipgen.model.fields import as_fields
from shipgen.systems.sta.exchange.draft import UnreadableShipError, without_blanks
from shipgen.systems.sta.weapons import weapon_as_keys
from shipgen.words.names import fold
from shipgen.words.phrases import quoted

# A symbol font's bullet pastes as a control character, or as one for private use.
_BULLET = re.compile(r"[•◦▪▫■□●○◆◊►▶‣⁃·\x7f-\x9f\ue000-\uf8ff\ufffd]+ ?|[-–*] ")
_LONGEST_TITLE = 70
_LONGEST_SMALL_WORD = 4
_FEW_WORDS = 4
# In lines.
_LONGEST_BRACKET = 6
_LEAD_IN = re.compile(r".* following (?:talents?|weapons?|attacks?)\b.*:", re.IGNORECASE)
_DICE = re.compile(r"\b[0-9]{1,2} ?(?:A\b|\[?CD\b|(?i:dice)\b|[▲\ue000-\uf8ff])")
_ENTRY_MARK = re.compile(r"\((?:talent|energy|torpedo|strength)\b", re.IGNORECASE)
_TALENT_MARK = re.compile(r" ?\(talent\)\.?", re.IGNORECASE)


class Section(NamedTuple):
    entries: list[str]
    prose: list[str]
    """Paragraphs that stand before or after the entries."""


def is_title(text: str) -> bool:
    """Returns whether a text is a name with capitals, and neither a sentence nor the end of one."""
    name = re.sub(r"\([^()]*\)", "", text).strip()
    if not name or len(name) > _LONGEST_TITLE or name[0].islower() or re.search(r"[():]|[.,;!?]$", name):
        return False
    long_words = [word for word in name.split() if len(word) > _LONGEST_SMALL_WORD and word != "class"]
    return not _BULLET.match(name) and any(map(str.isalpha, name)) and not any(word.islower() for word in long_words)


def is_lone_bullet(text: str) -> bool:
    return bool(_BULLET.fullmatch(text))


def attacks_in(pasted: PastedText, lines: Sequence[str]) -> Section:
    return _section(pasted, lines, _starts_attack)


def talents_in(pasted: PastedText, lines: Sequence[str]) -> Section:
    return _section(pasted, lines, _starts_talent)


def names_in(text: str) -> list[str]:
    """Splits a text at the commas, semicolons and bullets that are outside its brackets."""
    names = re.split(r"[,;•▪■●](?![^(]{0,200}\))", text.removesuffix("."))
    return [name.strip() for name in names if name.strip()]


def weapon_of(entry: str) -> dict[str, Any]:
    """Returns the keys of a line such as `Phaser Banks (Energy, Range Medium, 7A, Versatile 2)`."""
    if entry.count("(") != entry.count(")"):
        raise UnreadableShipError(f"A bracket is not closed in the attack {quoted(entry)}, so some of it is missing.")
    name, rules = _name_and_rules(entry)
    keys = weapon_as_keys(as_fields({"name": name}))
    if rules and keys.keys() == {"name"}:
        # The terms may follow a colon, as in `Phaser Banks: Energy, 7A`.
        as_terms = weapon_as_keys(as_fields({"name": f"{name} ({rules.removesuffix('.')})"}))
        if "damage" in as_terms or "strength" in as_terms:
            keys, rules = as_terms, ""
    has_loose_number = any(quality[0].isdigit() for quality in keys.get("qualities", ()))
    has_unread_dice = "damage" not in keys and (_DICE.search(keys["name"]) or _DICE.match(rules))
    if has_loose_number or has_unread_dice:
        advice = "Put one number for them in its brackets, between commas."
        raise UnreadableShipError(f"It is not clear how many dice {quoted(entry)} has. {advice}")
    return without_blanks({**keys, "rules": rules})


def _name_and_rules(entry: str) -> tuple[str, str]:
    """Splits an attack at a colon that comes before any bracket, or else after its brackets."""
    name, colon, rules = entry.partition(": ")
    if colon and "(" not in name:
        return name, rules
    if found := re.fullmatch(r"([^()]*(?:\([^()]*\) ?)+)[ .:;,–—-]*([^(].*)?", entry):
        return found[1].strip(), found[2] or ""
    return entry, ""


def talent_of(entry: str) -> dict[str, Any]:
    name, _, text = entry.partition(": ")
    if name.count("(") != name.count(")"):
        name, text = entry, ""
    return without_blanks({"name": _TALENT_MARK.sub("", name).strip(" :") or entry, "text": text})


def _section(pasted: PastedText, lines: Sequence[str], starts_entry: Callable[[str], bool]) -> Section:
    """Splits lines at their bullets or, if they have none, at each line that `starts_entry`."""
    lines = _one_to_a_line(pasted, lines)
    has_bullets = any(map(_BULLET.match, lines))
    entries: list[list[str]] = []
    prose: list[list[str]] = []
    current: list[str] = []
    after_gap = False
    for line in _without_lead_in(pasted, lines):
        if not line:
            after_gap = True
            continue
        bullet = _BULLET.match(line)
        may_end = not current or _may_end(current, line)
        if bullet or (may_end and not has_bullets and starts_entry(line)):
            current = []
            entries.append(current)
        elif not current or (may_end and after_gap):
            current = []
            prose.append(current)
        elif _is_under_title(current, line):
            current[0] += ":"
        current.append(line[bullet.end() :] if bullet else line)
        after_gap = False
    return Section(list(filter(_says_something, map(pasted.joined, entries))), list(map(pasted.joined, prose)))


def _says_something(entry: str) -> bool:
    return fold(entry.rstrip(".")) not in ("", "none") and not is_dash(entry)


def _one_to_a_line(pasted: PastedText, lines: Sequence[str]) -> Sequence[str]:
    """Returns the lines with a list that starts beside its heading, as in `Talents: A, B`, set out under bullets."""
    if not lines or not (len(names_in(lines[0])) > 1 or lines[0].endswith(",")):
        return lines
    paragraph = list(takewhile(lambda line: line and ":" not in line and not _BULLET.match(line), lines))
    return [*(f"• {name}" for name in names_in(pasted.joined(paragraph))), "", *lines[len(paragraph) :]]


def _is_under_title(lines: Sequence[str], following: str) -> bool:
    """Returns whether a line starts the sentences under a name that has a line to itself."""
    is_sentence = following[0].isupper() and not is_title(re.split("[:(]", following)[0])
    return len(lines) == 1 and is_title(lines[0]) and is_sentence


def _without_lead_in(pasted: PastedText, lines: Sequence[str]) -> Sequence[str]:
    """Takes off words such as `These ships have the following Talents:`, which are part of the heading."""
    for count in range(1, 4):
        if _LEAD_IN.fullmatch(pasted.joined(lines[:count])) and not any(map(_BULLET.match, lines[:count])):
            return lines[count:]
    return lines


def _may_end(lines: Sequence[str], following: str) -> bool:
    """Returns whether some lines may be a whole entry, and do not stop inside a bracket, a word or a sentence."""
    text = " ".join(lines[-_LONGEST_BRACKET:])
    if not text or text.rfind("(") > text.rfind(")") or text.endswith(("-", "\u00ad", ",", ":")):
        return False
    if following[0].islower() or following.startswith("("):
        return False
    is_sentence = ": " in lines[0] or len(lines) > 1
    title, colon, _ = following.partition(": ")
    if is_title(title) and (colon or text[-1].isdigit() or _ENTRY_MARK.search(title)):
        return True
    return not is_sentence or text.endswith((".", "!", "?", ")", "”"))


def _starts_attack(line: str) -> bool:
    return _is_name(re.split("[:(]", line)[0])


def _starts_talent(line: str) -> bool:
    return _is_name(line.partition(":")[0])


def _is_name(text: str) -> bool:
    """Returns whether a text is a title, or is too short to be a line of a paragraph."""
    return is_title(text) or (0 < len(text.split()) <= _FEW_WORDS and not text.endswith("."))
