"""Puts the broken lines of copied stat blocks back together as paragraphs, and sets page numbers aside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from statistics import median_low
from typing import NamedTuple

from shipgen.loading.pasted_text import Line, PastedText, is_digit_in_sentence, is_title
from shipgen.systems.genesys.exchange.armament import starts_with_a_weapon
from shipgen.systems.genesys.exchange.headings import PROSE, any_heading, known_heading

_RUNS_ON = re.compile(r"(?:[,;:/(\[\u00ad]|\w-|(?<!\S)(?:a|an|the|of|to|by|or|and|plus|with|for|in|is|per))$")
_SENTENCE_END = re.compile(r"[.!?][\"”’)\]]?$")
_BOOK_TITLE = re.compile(r"(?:\d{1,3} )?GENESYS(?: CORE RULEBOOK)?(?: \d{1,3})?")
# A line ended its paragraph if the next word would have left it under this share of a full line.
_FULL = 0.7
# How many lines on each side show how long a full line is.
_NEARBY = 8
# A line that is this many times as long as is usual was two on the page.
_JOINED = 1.4
_LINES_OF_A_WEAPON_NAME = 4
# Lines that are longer than this were not broken by a page, so each is a paragraph.
_WIDEST_COLUMN = 160
# Lines that are all shorter than this show no column's width.
_NARROWEST_COLUMN = 30
# A title has larger type, so it fills its column at this share of a full line.
_FULL_TITLE = 0.55
# A title of this length may have been broken in a column of any width.
_SHORTEST_BROKEN_TITLE = 18
# A line with more words than this, and small letters, is taken for the start of a sentence.
_MOST_WORDS_IN_A_NAME = 3


@dataclass
class Paragraph:
    lines: list[Line]
    is_title: bool
    open_brackets: int = 0
    text: str = ""


class _Setting(NamedTuple):
    """A line, and what stands round it."""

    text: str
    following: str
    after_blank: bool
    before_blank: bool
    width: int
    """The length of a full line."""
    starts_weapon: bool
    """Whether it is all or part of a name that a weapon's stats follow."""


def split_off_furniture(lines: Sequence[Line], pasted: PastedText) -> tuple[list[Line], list[Line]]:
    """Returns the lines of the text, and the page numbers and running heads that stand among them."""
    filled = [line for line in lines if line.text]
    furniture: set[Line] = set()
    before = ""
    for line, following in zip(filled, [*(line.text for line in filled[1:]), ""], strict=False):
        if _is_furniture(before, line.text, following, line in pasted.page_numbers):
            furniture.add(line)
        else:
            before = line.text
    return [line for line in lines if line not in furniture], sorted(furniture)


def _is_furniture(before: str, text: str, following: str, at_edge: bool) -> bool:
    if not text.isdecimal():
        breaks_sentence = before and not _SENTENCE_END.search(before) and following[:1].islower()
        is_running_head = breaks_sentence and text.isupper() and " " in text and text.replace(" ", "").isalnum()
        return bool(is_running_head or _BOOK_TITLE.fullmatch(text))
    if _is_bare_heading(before) or before.lower().endswith(("/", "capacity:", "rarity:")):
        return at_edge and following[:1].isdigit()
    if following.startswith((")", ";", ",")) or is_digit_in_sentence(before, text, following):
        return at_edge
    ends_value = not following or not following[0].isalnum() or known_heading(following)
    return at_edge or before.endswith(":") or not (_RUNS_ON.search(before) and ends_value)


def paragraphs_of(lines: Sequence[Line], pasted: PastedText) -> list[Paragraph]:
    """Returns the paragraphs between two stat rows."""
    filled = [line for line in lines if line.text]
    after_blank = {line for before, line in pairwise(lines) if not before.text}
    before_blank = {line for line, after in pairwise(lines) if not after.text}
    longest = _longest_on_the_page(filled)
    paragraphs: list[Paragraph] = []
    for index, line in enumerate(filled):
        following = filled[index + 1].text if index + 1 < len(filled) else ""
        lengths = [len(near.text) for near in filled[max(index - _NEARBY, 0) : index + _NEARBY]]
        width = max((length for length in lengths if length <= longest), default=max(lengths))
        ahead = pasted.joined(near.text for near in filled[index : index + _LINES_OF_A_WEAPON_NAME])
        starts_weapon = starts_with_a_weapon(ahead)
        setting = _Setting(line.text, following, line in after_blank, line in before_blank, width, starts_weapon)
        if not paragraphs or not _continues(paragraphs[-1], setting, pasted):
            starts_text = paragraphs and paragraphs[-1].is_title and not setting.after_blank and not is_title(line.text)
            paragraphs.append(Paragraph([], _is_title(setting) and not starts_text))
        last = paragraphs[-1]
        last.lines.append(line)
        last.open_brackets = max(last.open_brackets + line.text.count("(") - line.text.count(")"), 0)
    for paragraph in paragraphs:
        first, *rest = (line.text for line in paragraph.lines)
        if _is_bare_heading(first) and ":" not in first and not known_heading(pasted.joined([first, *rest])):
            first += ":"
        paragraph.text = pasted.joined([first, *rest])
        if known_heading(paragraph.text) or _SENTENCE_END.search(paragraph.text):
            paragraph.is_title = False
    return paragraphs


def _longest_on_the_page(lines: Sequence[Line]) -> float:
    """Returns the length past which a line is two that a PDF reader joined at a hyphen.

    The lines that break a sentence show how wide the column is.
    """
    broken = [len(line.text) for line, after in pairwise(lines) if after.text[0].islower()]
    return median_low(broken) * _JOINED if len(broken) > 1 else inf


def _continues(paragraph: Paragraph, line: _Setting, pasted: PastedText) -> bool:
    """Returns whether a line belongs to the paragraph before it."""
    before = paragraph.lines[-1].text
    if len(paragraph.lines) == 1 and ":" not in before and _is_broken_heading(before, line.text, pasted):
        paragraph.is_title = False
        return True
    if _starts_with_heading(line, pasted) and (not line.text[0].islower() or any_heading(paragraph.lines[0].text)):
        return False
    if len(paragraph.lines) <= 2 and _is_bare_heading(pasted.joined(part.text for part in paragraph.lines)):
        return not known_heading(line.text)
    if paragraph.is_title:
        return _continues_title(paragraph, line)
    return _continues_text(paragraph, line)


def _continues_text(paragraph: Paragraph, line: _Setting) -> bool:
    before = paragraph.lines[-1].text
    if paragraph.open_brackets and not (line.after_blank and (_SENTENCE_END.search(before) or _is_title(line))):
        return True
    if before.endswith(":") and (any_heading(line.text) or line.text[0] in "•*"):
        return False
    if _RUNS_ON.search(before) or line.text[0].islower() or line.text[0] in "([/":
        return True
    if is_digit_in_sentence(before, line.text, line.following):
        return True
    if known_heading(line.text):
        return False
    if line.starts_weapon and line.text[0] not in "•*" and before[-1] not in ".)]" and ":" not in line.text:
        return True
    if line.after_blank or line.text[0] in "•*" or len(before) + len(line.text.split()[0]) < line.width * _FULL:
        return False
    if line.width > _WIDEST_COLUMN:
        return False
    may_have_ended = _SENTENCE_END.search(before) or any_heading(paragraph.lines[0].text) or not line.following
    return not (may_have_ended and (any_heading(line.text) or _is_title(line)))


def _starts_with_heading(line: _Setting, pasted: PastedText) -> bool:
    if ":" in line.text:
        return known_heading(line.text) is not None
    return _is_broken_heading(line.text, line.following, pasted)


def _continues_title(title: Paragraph, line: _Setting) -> bool:
    before = title.lines[-1].text
    if title.open_brackets or _RUNS_ON.search(before) or line.text.startswith("("):
        return True
    is_alike = is_title(line.text) and line.text.isupper() == before.isupper() and _is_title(line)
    with_next_word = len(f"{before} {line.text.split()[0]}")
    overflows_column = line.width >= _NARROWEST_COLUMN and with_next_word > line.width * _FULL_TITLE
    return is_alike and not line.after_blank and (len(before) >= _SHORTEST_BROKEN_TITLE or overflows_column)


def _is_title(line: _Setting) -> bool:
    """Returns whether a line that starts a paragraph is a title, such as a vehicle's name."""
    text = line.text
    if known_heading(text) or ";" in text or text[0] in "•*" or text.endswith((".", ",", ":")):
        return False
    if not line.following:
        return not any_heading(text) or is_title(text)
    if text.isupper():
        return is_title(text)
    if (
        line.starts_weapon
        or line.following[0].islower()
        or any_heading(text)
        or re.match(r"\(?(?:Fir(?:e|ing)\b|Damage)|\([^)]*;", line.following)
    ):
        return False
    is_short = len(text) + len(line.following.split()[0]) < line.width * _FULL
    if is_title(text):
        return is_short or not re.search(r"(?<!\S)[a-z]+$|[a-z]{3}\. ", text)
    stands_out = is_short or (line.after_blank and line.before_blank) or len(text.split()) <= _MOST_WORDS_IN_A_NAME
    return stands_out and not text[0].islower() and not re.search("[.,] ", text) and not _RUNS_ON.search(text)


def _is_bare_heading(text: str) -> bool:
    """Returns whether a text is the heading of a particular, whose value is still to come."""
    headed = known_heading(text)
    return headed is not None and not headed.text and headed.key not in PROSE


def _is_broken_heading(first: str, second: str, pasted: PastedText) -> bool:
    """Returns whether a heading starts one line and has its colon in the next."""
    return ":" in second and ":" not in first and known_heading(pasted.joined([first, second])) is not None
