"""Words the diagnostic for a name that is not in its table, with a guess at what was meant."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from shipgen.loading.rules import BAD_FIELD, UNKNOWN_PART
from shipgen.loading.schema.complaints import bad_value, not_a_list, subject_of
from shipgen.loading.schema.documents import Schema, tables_by_key, types_of
from shipgen.loading.schema.spelling import looks_numeric, read_choice, split_count, without_count
from shipgen.model.diagnostics import Diagnostic, KeyPath, Span
from shipgen.words.names import Vocabulary, fold
from shipgen.words.phrases import listed, quoted, shortened, with_article

_MOST_WORDS_IN_A_NAME = 6
# `split_count` will not do here, since it would give the count in "ECM Pod 2x Mining Laser" to the pod.
_LEADING_COUNT = re.compile(r"^[0-9]+ ?[xX×]? ")
_NAME_SEPARATORS = re.compile(r"[,;\n]| -| and ")
_NAME_WITH_REMARK = re.compile(r"(?P<name>.[^(#]*+)[(#](?P<remark>.*?)\)?")
_COUNT_AS_REMARK = re.compile(r"[xX×]? ?(?P<count>[0-9]{1,3}) ?[xX×]?")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class TypedName:
    """A name as it was typed, and where it stands in the file and in the schema."""

    text: str
    span: Span
    path: KeyPath
    schema: Schema
    parent_schema: Schema

    @property
    def in_list(self) -> bool:
        return any(isinstance(step, int) for step in self.path)


def unknown_name(typed: TypedName, root_schema: Schema, vocabularies: Mapping[str, Vocabulary]) -> Diagnostic:
    """Returns the diagnostic for a name that the `x-table` of its schema does not have."""
    vocabulary = vocabularies[typed.schema["x-table"]]
    if "integer" in types_of(typed.schema) and looks_numeric(typed.text):
        return bad_value(typed.text, typed.span, typed.schema, typed.path)
    if names := _several_names(typed.text, vocabulary):
        if typed.in_list:
            return not_a_list(", ".join(names), typed.span)
        return BAD_FIELD.report(f"{subject_of(typed.path)} takes one name, not several", typed.span, "keep one of them")
    message = f"there is no {vocabulary.noun} called {quoted(typed.text)}"
    return UNKNOWN_PART.report(message, typed.span, _advice(typed, root_schema, vocabularies))


def _advice(typed: TypedName, root_schema: Schema, vocabularies: Mapping[str, Vocabulary]) -> str:
    vocabulary = vocabularies[typed.schema["x-table"]]
    name = without_count(typed.text)
    hint = vocabulary.hint(name)

    if move_it := _advice_for_wrong_key(name, vocabulary, root_schema, vocabularies):
        return f"{move_it}; or {hint}" if vocabulary.close_to(name) else move_it
    if own_key := typed.schema.get("x-unless"):
        return f"{hint} For one with other numbers or effects, give a new name and its `{own_key}` in braces"
    if typed.in_list:
        return (
            _advice_for_remark(name, vocabulary, typed.parent_schema)
            or _advice_for_count_in_words(typed.text, vocabulary)
            or hint
        )
    if split_count(typed.text) and vocabulary.match(name):
        return f"{subject_of(typed.path)} takes one name, without a count: {hint}"
    return hint


def _advice_for_wrong_key(
    typed: str, own_vocabulary: Vocabulary, root_schema: Schema, vocabularies: Mapping[str, Vocabulary]
) -> str | None:
    """Returns where the name belongs, if exactly one other table has it."""
    matches = []
    for table, vocabulary in vocabularies.items():
        if vocabulary is not own_vocabulary:
            name = vocabulary.match(typed)
            if name and name in vocabulary.offered:
                matches.append((table, name))
    if len(matches) != 1:
        return None
    table, name = matches[0]
    keys = [f"`{key}`" for key, table_of_key in tables_by_key(root_schema).items() if table_of_key == table]
    where = listed(keys, "or") if keys else "another key"
    return f"{name} is {with_article(vocabularies[table].noun)}, so it goes under {where}"


def _advice_for_remark(typed: str, vocabulary: Vocabulary, item_schema: Schema) -> str | None:
    """Returns how to write a known name that has a remark after it, such as `Railgun (fwd)` or `Railgun (x2)`."""
    match = _NAME_WITH_REMARK.fullmatch(typed)
    if match is None:
        return None
    name = vocabulary.match(match["name"])
    if not name:
        return None
    count = _COUNT_AS_REMARK.fullmatch(match["remark"])
    if count and "(" in typed:
        return f"write a count without brackets, as in `{count['count']}x {name}`"
    return f"to say more about it, use keys, as in `{{name: {name}, {_remark_as_key(match['remark'], item_schema)}}}`"


def _remark_as_key(remark: str, item_schema: Schema) -> str:
    """Returns `arc: forward` for the remark `fwd`. A remark that is no key's choice becomes a `label`."""
    for key, key_schema in item_schema.get("properties", {}).items():
        if choice := read_choice(remark, key_schema.get("enum", ())):
            return f"{key}: {choice}"
    return f"label: {shortened(remark) or '...'}"


def _advice_for_count_in_words(typed: str, vocabulary: Vocabulary) -> str | None:
    """Returns how to write a known name that has a count in words before it, such as `two Railguns`."""
    _, _, rest = typed.partition(" ")
    name = vocabulary.match(rest)
    if not name:
        return None
    first_word = fold(typed.split()[0])
    if first_word not in _NUMBER_WORDS:
        return None
    return f"write the count in digits, as in `{_NUMBER_WORDS.index(first_word) + 1}x {name}`"


def _several_names(typed: str, vocabulary: Vocabulary) -> list[str]:
    """Returns the names in a text that holds several, or an empty list if it does not seem to."""
    pieces = [piece.strip() for piece in _NAME_SEPARATORS.split(typed.lstrip("-")) if piece.strip()]
    if len(pieces) > 1 and any(vocabulary.match(without_count(piece)) for piece in pieces):
        return pieces
    return _names_run_together(typed.split(), vocabulary)


def _names_run_together(words: list[str], vocabulary: Vocabulary) -> list[str]:
    """Returns the two or more known names that use up all the words, or else an empty list.

    YAML makes one line of a list that lacks its hyphens.
    """
    names = []
    start = 0
    while start < len(words):
        length = _length_of_first_name(words[start : start + _MOST_WORDS_IN_A_NAME], vocabulary)
        if length == 0:
            return []
        names.append(" ".join(words[start : start + length]))
        start += length
    return names if len(names) > 1 else []


def _length_of_first_name(words: list[str], vocabulary: Vocabulary) -> int:
    """Returns how many words make up the longest known name at the start, with its count. It is 0 if there is none."""
    for length in range(len(words), 0, -1):
        if vocabulary.match(_LEADING_COUNT.sub("", " ".join(words[:length]))):
            return length
    return 0
