"""A campaign's rows laid over one of a game's tables."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from shipgen.loading.rules import BAD_FIELD, UNKNOWN_PART, UnreadableError
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.words.names import Vocabulary, closest, fold
from shipgen.words.phrases import listed, quoted

TableRow = dict[str, Any]

LONGEST_NAME = 60


def overlay(
    rows: Sequence[TableRow],
    entries: Iterable[Fields],
    vocabulary_of: Callable[[list[str]], Vocabulary],
    required: Collection[str] = (),
    finish: Callable[[TableRow, Fields], TableRow] = lambda row, entry: row,
) -> tuple[list[TableRow], list[Diagnostic]]:
    """Returns the table with the campaign's entries laid over its `rows`, and the diagnostics of those entries.

    A known name changes the fields given, and a new one adds a row, which needs the `required` keys.
    A faulty entry changes nothing. `finish` completes or refuses each row, once its entry's fields are in it.
    """
    table = {row["name"]: row for row in rows}
    first_lines: dict[str, int] = {}
    diagnostics = []
    for entry in entries:
        vocabulary = vocabulary_of(list(table))
        name = vocabulary.match(entry["name"]) or " ".join(entry["name"].split())
        try:
            _check_name(entry, name, first_lines)
            if name not in table:
                _check_new_row(entry, name, vocabulary, required)
            first_lines[name] = entry.span_of("name").line
            if not entry.doubtful:
                row = {**table.get(name, {}), **entry, "name": name, "homebrew": True}
                table[name] = finish(row, entry)
        except UnreadableError as error:
            diagnostics.append(error.diagnostic)
    return list(table.values()), diagnostics


def without_hidden(rows: Iterable[TableRow], standard: Iterable[TableRow]) -> list[TableRow]:
    """Returns the table as players may see it.

    A hidden change gives way to the rulebook's `standard` row, and a hidden new row is left out.
    """
    standard_by_name = {row["name"]: row for row in standard}
    visible = []
    for row in rows:
        if not row.get("hidden"):
            visible.append(row)
        elif row["name"] in standard_by_name:
            visible.append(standard_by_name[row["name"]])
    return visible


def look_up(typed: str, span: Span, vocabulary: Vocabulary, listed_by: str = "shipgen parts") -> str:
    """Returns the name that `typed` spells, or raises `UnreadableError` with a hint."""
    if name := vocabulary.match(typed):
        return name
    advice = vocabulary.hint(typed, listed_by)
    raise UnreadableError(UNKNOWN_PART.report(f"there is no {vocabulary.noun} called {quoted(typed)}", span, advice))


def refusal(message: str, span: Span, advice: str) -> UnreadableError:
    """Returns the error to raise for a faulty entry."""
    return UnreadableError(BAD_FIELD.report(message, span, advice))


def _check_name(entry: Fields, name: str, first_lines: Mapping[str, int]) -> None:
    """Refuses a name that an earlier entry has, or that a build could not use."""
    span = entry.span_of("name")
    if name in first_lines:
        raise refusal(f"{quoted(name)} is given twice: first on line {first_lines[name]}", span, "join the two rows")
    if fold(name) in ("", "none", "null") or len(name) > LONGEST_NAME:
        advice = f"give it a name of at most {LONGEST_NAME} characters that does not mean nothing"
        raise refusal(f"a build could not name {quoted(name)}", span, advice)


def _check_new_row(entry: Fields, name: str, vocabulary: Vocabulary, required: Collection[str]) -> None:
    """Refuses a new row that lacks a required key. Its name may be a slip for that of a known row."""
    missing = [key for key in required if key not in entry and key not in entry.doubtful]
    if not missing:
        return
    advice = "add it to this row" if len(missing) == 1 else "add them to this row"
    if meant := closest(name, vocabulary.close_to(name)):
        advice = f"did you mean to change {meant}? If not, {advice}"
    keys = listed(f"`{key}`" for key in missing)
    raise refusal(f"{quoted(name)} is a new {vocabulary.noun}, so it needs {keys}", entry.span_of("name"), advice)
