"""What to say about a key or a value that the schema or a table refuses."""

import re
from collections.abc import Mapping, Sequence

from shipgen.loading.rules import BAD_FIELD, UNKNOWN_PART
from shipgen.loading.schema.documents import Schema, key_spellings, tables_by_key, types_of
from shipgen.loading.schema.spelling import looks_numeric, read_choice, split_count
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.words.names import CLOSE, Vocabulary, fold, likeness, nearest
from shipgen.words.phrases import listed, quoted, shortened, with_article

Path = Sequence[str | int]

_MOST_WORDS = 6
# Not `split_count`, which would give the count in "ECM Pod 2x Mining Laser" to the pod.
_LEADING_COUNT = re.compile(r"^[0-9]+ ?[xX×]? ")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def unknown_key(key: str, span: Span, schema: Schema, meant: str | None) -> Diagnostic:
    advice = (
        f"did you mean `{meant}`?" if meant else f"none is like it; the keys here are {listed(schema['properties'])}"
    )
    homes = [name for name, inner in schema["properties"].items() if fold(key) in key_spellings(inner)]
    if homes:
        advice = f"indent it under {listed((f'`{home}:`' for home in homes), 'or')}"
    elif not meant and len(key.split()) > 2:
        advice = f"if it belongs to the text before it, put quotes round that text; if not, {advice}"
    return BAD_FIELD.report(f"{quoted(key)} is not a key here", span, advice)


def missing_key(key: str, fields: Fields, schema: Schema, path: Path) -> Diagnostic:
    example = f"`{key}: {_example(schema['properties'][key])}`"
    if key in fields.key_spans:
        return BAD_FIELD.report(f"`{key}` needs a value", fields.key_spans[key], f"write it as in {example}")
    where = f" from {_subject(path)}" if path else ""
    return BAD_FIELD.report(f"`{key}` is missing{where}", fields.span, f"add it, as in {example}")


def bad_value(value: object, span: Span, schema: Schema, path: Path) -> Diagnostic:
    if schema.get("x-named") and isinstance(value, str):
        return _not_a_list(value, span)
    message = f"{_subject(path)} must be {_expected(schema, value)}, not {_found(value)}"
    key = _key(path)
    choice = nearest(str(value), map(str, schema["enum"])) if "enum" in schema else ""
    if "x-advice" in schema:
        advice = schema["x-advice"]
    elif isinstance(value, str) and choice and likeness(fold(value), fold(choice)) >= CLOSE:
        advice = f"did you mean `{choice}`?"
    elif isinstance(value, list | dict) and types_of(schema) == ["string"] and not {"x-table", "enum"} & schema.keys():
        advice = f"put quotes round the text, or write `{key}: |` and indent its lines below"
    elif isinstance(value, dict) and key == "count":
        advice = "to say more about a part, write it as `{name: ..., count: 2}` with the other keys inside"
    elif isinstance(path[-1], int):
        advice = f"give each item a line of its own, as in `- {_example(schema)}`"
    else:
        advice = f"write it as in `{key}: {_example(schema)}`"
    return BAD_FIELD.report(message, span, advice)


def unknown_name(
    typed: str,
    span: Span,
    schema: Schema,
    parent: Schema,
    root: Schema,
    vocabularies: Mapping[str, Vocabulary],
    path: Path,
) -> Diagnostic:
    vocabulary = vocabularies[schema["x-table"]]
    if "integer" in types_of(schema) and looks_numeric(typed):
        return bad_value(typed, span, schema, path)
    in_list = any(isinstance(step, int) for step in path)
    if pieces := _joined_names(typed, vocabulary):
        if not in_list:
            return BAD_FIELD.report(f"{_subject(path)} takes one name, not several", span, "keep one of them")
        return _not_a_list(", ".join(pieces), span)
    split = split_count(typed)
    bare = split[0] if split else typed
    nearby = vocabulary.suggest(bare)
    advice = f"did you mean {listed(nearby, 'or')}?"
    elsewhere = [
        (table, name)
        for table, other in vocabularies.items()
        if other is not vocabulary and (name := other.match(bare)) and name in other.offered
    ]
    if len(elsewhere) == 1:
        table, name = elsewhere[0]
        home = listed((f"`{key}`" for key, its in tables_by_key(root).items() if its == table), "or") or "another key"
        alike = any(likeness(fold(bare), fold(near)) >= CLOSE or fold(bare) in fold(near) for near in nearby)
        advice = (
            f"{name} is {with_article(vocabularies[table].noun)}, so it goes under {home}" + f"; or {advice}" * alike
        )
    elif own := schema.get("x-unless"):
        advice += f" For one with other numbers or effects, give a new name and its `{own}` in braces"
    elif in_list and (remark := re.fullmatch(r"(.+?) *[(#](.*?)\)?", bare)) and (named := vocabulary.match(remark[1])):
        advice = f"to say more about it, use keys, as in `{{name: {named}, {_key_for(remark[2], parent)}}}`"
        if "(" in bare and (count := re.fullmatch(r"[xX×]? ?([0-9]{1,3}) ?[xX×]?", remark[2])):
            advice = f"write a count without brackets, as in `{count[1]}x {named}`"
    elif in_list and (named := vocabulary.match(typed.partition(" ")[2])) and fold(typed.split()[0]) in _NUMBER_WORDS:
        advice = f"write the count in digits, as in `{_NUMBER_WORDS.index(fold(typed.split()[0])) + 1}x {named}`"
    elif not in_list and split and vocabulary.match(bare):
        advice = f"{_subject(path)} takes one name, without a count: {advice}"
    return UNKNOWN_PART.report(f"there is no {vocabulary.noun} called {quoted(typed)}", span, advice)


def _not_a_list(names: str, span: Span) -> Diagnostic:
    message = "these parts are joined by commas or run together, and need to be a list"
    advice = f"put them in brackets, as in `[{shortened(names)}]`, or each on its own line after `- `"
    return BAD_FIELD.report(message, span, advice)


def _key_for(remark: str, item: Schema) -> str:
    """`arc: forward` for the remark in `Railgun (fwd)`."""
    for key, inner in item.get("properties", {}).items():
        if choice := read_choice(remark, inner.get("enum", ())):
            return f"{key}: {choice}"
    return f"label: {shortened(remark) or '...'}"


def _joined_names(typed: str, vocabulary: Vocabulary) -> list[str]:
    pieces = [piece.strip() for piece in re.split(r"[,;\n]| -| and ", typed.lstrip("-")) if piece.strip()]
    names = (vocabulary.match((split_count(piece) or (piece,))[0]) for piece in pieces)
    return pieces if len(pieces) > 1 and any(names) else _run_together(typed.split(), vocabulary)


def _run_together(words: list[str], vocabulary: Vocabulary) -> list[str]:
    """YAML makes one line of a list that lacks its dashes."""
    pieces = []
    while words:
        starts = (" ".join(words[:size]) for size in range(min(len(words), _MOST_WORDS), 0, -1))
        piece = next((one for one in starts if vocabulary.match(_LEADING_COUNT.sub("", one))), None)
        if piece is None:
            return []
        pieces.append(piece)
        words = words[len(piece.split()) :]
    return pieces if len(pieces) > 1 else []


def _key(path: Path) -> str:
    return shortened(next(step for step in reversed(path) if isinstance(step, str)))


def _subject(path: Path) -> str:
    return f"an item of `{_key(path)}`" if isinstance(path[-1], int) else f"`{_key(path)}`"


def _expected(schema: Schema, value: object) -> str:
    if "enum" in schema:
        return listed(
            (str(choice).lower() if isinstance(choice, bool) else str(choice) for choice in schema["enum"]),
            "or",
        )
    if "x-expected" in schema:
        return str(schema["x-expected"])
    bounds = f" from {schema['minimum']:,} to {schema['maximum']:,}" if "maximum" in schema else ""
    if isinstance(value, int) and bounds:
        return bounds.strip()
    kinds = {
        "string": "one name" if "x-table" in schema else "text",
        "integer": f"a whole number{bounds}",
        "boolean": "true or false",
        "array": "a list",
        "object": "keys with values",
    }
    return listed((kinds[kind] for kind in types_of(schema)), "or")


def _found(value: object) -> str:
    if isinstance(value, int):
        return f"{value:,}" if abs(value) < 10**12 else "a number this large"
    return quoted(value) if isinstance(value, str) else "a list" if isinstance(value, list) else "keys with values"


def _example(schema: Schema) -> str:
    return str(next(iter(schema.get("examples") or schema.get("enum") or [schema.get("minimum", "...")])))
