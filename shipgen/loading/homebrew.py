"""A campaign's rows laid over one of a game's tables."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from shipgen.loading.rules import BAD_FIELD, UNKNOWN_PART, UnreadableError
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.words.names import CLOSE, Vocabulary, fold, likeness
from shipgen.words.phrases import listed, quoted

Row = dict[str, Any]

LONGEST_NAME = 60


def overlay(
    rows: Sequence[Row],
    entries: Iterable[Fields],
    vocabulary_of: Callable[[list[str]], Vocabulary],
    required: Collection[str] = (),
    finish: Callable[[Row, Fields], Row] = lambda row, entry: row,
) -> tuple[list[Row], list[Diagnostic]]:
    """A known name changes the fields given, and a new one adds a row. A faulty entry changes nothing.

    `finish` completes or refuses each row, once its entry's fields are in it.
    """
    table = {row["name"]: row for row in rows}
    lines: dict[str, int] = {}
    faults = []
    for entry in entries:
        vocabulary = vocabulary_of(list(table))
        name = vocabulary.match(entry["name"]) or " ".join(entry["name"].split())
        try:
            _vet(entry, name, vocabulary, () if name in table else required, lines)
            lines[name] = entry.span_of("name").line
            if not entry.doubtful:
                table[name] = finish({**table.get(name, {}), **entry, "name": name, "homebrew": True}, entry)
        except UnreadableError as error:
            faults.append(error.diagnostic)
    return list(table.values()), faults


def shown(rows: Iterable[Row], standard: Iterable[Row]) -> list[Row]:
    """The table as players may see it: a hidden change gives way to the book's row, and a hidden new row is gone."""
    book = {row["name"]: row for row in standard}
    return [
        book[row["name"]] if row.get("hidden") else row for row in rows if not row.get("hidden") or row["name"] in book
    ]


def look_up(typed: str, span: Span, vocabulary: Vocabulary) -> str:
    if name := vocabulary.match(typed):
        return name
    advice = f"did you mean {listed(vocabulary.suggest(typed), 'or')}?"
    raise UnreadableError(UNKNOWN_PART.report(f"there is no {vocabulary.noun} called {quoted(typed)}", span, advice))


def refusal(message: str, span: Span, advice: str) -> UnreadableError:
    return UnreadableError(BAD_FIELD.report(message, span, advice))


def _vet(entry: Fields, name: str, vocabulary: Vocabulary, required: Collection[str], lines: Mapping[str, int]) -> None:
    span = entry.span_of("name")
    if name in lines:
        raise refusal(f"{quoted(name)} is given twice: first on line {lines[name]}", span, "join the two rows")
    if fold(name) in ("", "none", "null") or len(name) > LONGEST_NAME:
        advice = f"give it a name of at most {LONGEST_NAME} characters that does not mean nothing"
        raise refusal(f"a build could not name {quoted(name)}", span, advice)
    if missing := [key for key in required if key not in entry and key not in entry.doubtful]:
        near = vocabulary.suggest(name)[0]
        advice = f"add {'it' if len(missing) == 1 else 'them'} to this row"
        if likeness(fold(name), fold(near)) >= CLOSE:
            advice = f"did you mean to change {near}? If not, {advice}"
        keys = listed(f"`{key}`" for key in missing)
        raise refusal(f"{quoted(name)} is a new {vocabulary.noun}, so it needs {keys}", span, advice)
