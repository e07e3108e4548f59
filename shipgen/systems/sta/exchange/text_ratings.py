"""Pairs the labels and the numbers of a pasted stat block, where the layout leaves no doubt."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from shipgen.loading.pasted_text import Line, is_dash, whole_number
from shipgen.systems.sta.exchange.draft import UnreadableShipError
from shipgen.systems.sta.rulebook import DEPARTMENTS, DERIVED, SYSTEMS
from shipgen.systems.sta.wording import titled
from shipgen.words.names import fold
from shipgen.words.phrases import counted, listed

_KEYS = {fold(key): key for key in ("scale", *(system.key for system in SYSTEMS), *DEPARTMENTS, *DERIVED)}
_KEYS.update(comms="communications", comm="communications", computer="computers", medical="medicine")
# These stand among the ratings, and say nothing more.
_HEADINGS = ("systems", "departments", "starship")
_TOKEN = re.compile(r"crew support|[^\W\d]+|[-+−–]?[0-9]+|--|[^\s:|,;=•·]", re.IGNORECASE)
# What a block may say of a number, as in `Resistance: 6 (Ablative Armor)`.
_REMARK = re.compile(r"(?<=[0-9]) ?\([^()]*\)")
_LABEL_AND_NUMBER = re.compile(rf"(?:{'|'.join(_KEYS)}|crew support) ?: ?[0-9]", re.IGNORECASE)
_ADVICE = "Type each number straight after its label."


class Token(NamedTuple):
    line: int
    key: str
    """Empty for a number."""
    value: int = 0


class Rating(NamedTuple):
    line: int
    key: str
    value: int


def tokens_of(line: Line) -> list[Token] | None:
    """Returns the labels and the numbers on a line, or None if it has anything else but a heading of theirs."""
    tokens = []
    texts = _TOKEN.findall(_REMARK.sub("", line.text))
    for text in texts:
        value = 0 if is_dash(text) else whole_number(text)
        if value is not None:
            tokens.append(Token(line.number, "", value))
        elif fold(text) in _KEYS:
            tokens.append(Token(line.number, _KEYS[fold(text)]))
        elif fold(text) not in _HEADINGS:
            return None
    return tokens if texts else None


def has_remark(line: Line) -> bool:
    return bool(_REMARK.search(line.text))


def starts_with_rating(line: Line) -> bool:
    """Returns whether a line starts as `Shields: 12` does, whatever comes next."""
    return bool(_LABEL_AND_NUMBER.match(line.text))


def ratings_in(tokens: Sequence[Token], strays: list[Token]) -> Iterator[Rating]:
    """Yields the ratings in some lines that follow one another. A number that has no label is put in `strays`."""
    runs = [list(run) for _, run in groupby(tokens, key=lambda token: bool(token.key))]
    if runs and not runs[0][0].key:
        if len(runs[0]) > 1 or (len(runs) > 1 and runs[0][0].line == runs[1][0].line):
            raise UnreadableShipError(f"Line {runs[0][0].line} has a number before any label. {_ADVICE}")
        strays += runs.pop(0)
    for index in range(0, len(runs), 2):
        labels = runs[index]
        numbers = runs[index + 1] if index + 1 < len(runs) else []
        if _ends_with_page_number(labels, numbers):
            strays.append(numbers.pop())
        _require_clear_pairs(labels, numbers)
        for label, number in zip(labels, numbers, strict=True):
            yield Rating(label.line, label.key, number.value)


def _ends_with_page_number(labels: Sequence[Token], numbers: Sequence[Token]) -> bool:
    """Returns whether one number stands on a line of its own, after a line that its labels make complete."""
    if len(numbers) != len(labels) + 1 or numbers[-1].line == numbers[-2].line:
        return False
    is_whole_row = len(labels) > 1 and _shape(numbers[:-1]) == _shape(labels) == [len(labels)]
    return is_whole_row or numbers[-2].line == labels[-1].line


def _require_clear_pairs(labels: Sequence[Token], numbers: Sequence[Token]) -> None:
    names = listed(titled(label.key) for label in labels)
    if len(numbers) != len(labels):
        found = counted(len(numbers), "number") if numbers else "no number"
        raise UnreadableShipError(f"From line {labels[0].line}, the text has {found} for {names}. {_ADVICE}")
    rows = _shape(labels)
    if len(rows) > 1 and max(rows) > 1 and rows != _shape(numbers):
        raise UnreadableShipError(
            f"From line {labels[0].line}, {names} stand in rows, but their numbers do not, so these may run "
            f"across or down. {_ADVICE}"
        )


def _shape(tokens: Sequence[Token]) -> list[int]:
    """Returns how many of the tokens are on each of their lines."""
    return [len(list(row)) for _, row in groupby(tokens, key=lambda token: token.line)]
