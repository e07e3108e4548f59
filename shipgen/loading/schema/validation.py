"""Checks tidy values against their schema and the game's tables, and takes out what fails."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from jsonschema import Draft202012Validator

from shipgen.loading.schema.complaints import bad_value, missing_key, unknown_key
from shipgen.loading.schema.documents import Schema
from shipgen.loading.schema.unknown_names import TypedName, unknown_name
from shipgen.model.diagnostics import Diagnostic, KeyPath, Span
from shipgen.model.fields import Fields, Items
from shipgen.words.names import VERY_CLOSE, Vocabulary, closest, fold, likeness, words


@dataclass(frozen=True)
class _Fault:
    """A value to take out, and what to say about it."""

    path: KeyPath
    diagnostic: Diagnostic | None
    """The diagnostic, or None if that of another fault explains this one too."""


def validate(fields: Fields, schema: Schema, vocabularies: Mapping[str, Vocabulary]) -> list[Diagnostic]:
    """Returns a diagnostic for each faulty value, and takes those values out of `fields`.

    What is left is sound, and `doubtful` names the keys that lost anything.
    """
    faults = [*_shape_faults(fields, schema), *_name_faults(fields, schema, schema, vocabularies, ())]
    _prune(fields, schema, (), {fault.path for fault in faults})
    # Read from the end, so that a value with several faults keeps its first diagnostic.
    by_path = {fault.path: fault.diagnostic for fault in reversed(faults)}
    return [replace(diagnostic, path=path) for path, diagnostic in reversed(by_path.items()) if diagnostic]


def _shape_faults(root: Fields, root_schema: Schema) -> Iterator[_Fault]:
    """Yields what jsonschema finds, in our own words."""
    for error in Draft202012Validator(root_schema).iter_errors(root):
        path = tuple(error.absolute_path)
        schema: Any = error.schema
        value: Any = error.instance
        if error.validator == "additionalProperties":
            yield from _unknown_key_faults(value, schema, path)
        elif error.validator == "required":
            yield from _missing_key_faults(value, schema, path)
        else:
            yield _Fault(path, bad_value(value, _span_at(root, path), schema, path))


def _unknown_key_faults(fields: Fields, schema: Schema, path: KeyPath) -> Iterator[_Fault]:
    for key, meant in _unknown_keys(fields, schema).items():
        if meant:
            fields.doubtful.add(meant)
        yield _Fault((*path, key), unknown_key(key, fields.key_spans[key], schema, meant))


def _missing_key_faults(fields: Fields, schema: Schema, path: KeyPath) -> Iterator[_Fault]:
    misspelt = _unknown_keys(fields, schema).values()
    for key in schema["required"]:
        if key not in fields:
            fields.doubtful.add(key)
            # A misspelt key is reported as unknown, and not also as missing.
            diagnostic = None if key in misspelt else missing_key(key, fields, schema, path)
            yield _Fault((*path, key), diagnostic)


def _span_at(root: Fields, path: KeyPath) -> Span:
    *steps, last_step = path
    parent: Any = root
    for step in steps:
        parent = parent[step]
    span: Span = parent.spans[last_step]
    return span


def _unknown_keys(fields: Fields, schema: Schema) -> dict[str, str | None]:
    """Returns each unknown key, with the key that was probably meant, or None if no key is like it."""
    properties = schema["properties"]
    key_for_word: dict[str, str] = {}
    for key, key_schema in properties.items():
        for word in (key, *key_schema.get("x-mistaken", ())):
            key_for_word[word] = key

    def meant(typed: str) -> str | None:
        folded = fold(typed)
        # An `x-mistaken` word is itself only a guess at a key, so it must be closer.
        candidates = [word for word in key_for_word if word in properties or likeness(folded, fold(word)) >= VERY_CLOSE]
        containing = (word for word in key_for_word if folded in words(word))
        guess = closest(typed, candidates) or next(containing, None)
        return key_for_word[guess] if guess else None

    return {key: meant(key) for key in fields if key not in properties}


def _name_faults(
    value: Any, schema: Schema, root_schema: Schema, vocabularies: Mapping[str, Vocabulary], path: KeyPath
) -> Iterator[_Fault]:
    """Yields a fault for each name, at any depth under `value`, that is not in its table."""
    for step, child, child_schema in _children(value, schema):
        child_path = (*path, step)
        table = child_schema.get("x-table")
        if not isinstance(child, str) or table is None:
            yield from _name_faults(child, child_schema, root_schema, vocabularies, child_path)
        elif child not in vocabularies[table].names and not _defines_itself(value, child_schema):
            typed = TypedName(child, value.spans[step], child_path, child_schema, parent_schema=schema)
            yield _Fault(child_path, unknown_name(typed, root_schema, vocabularies))


def _defines_itself(item: Any, name_schema: Schema) -> bool:
    """Returns whether an item has the `x-unless` key, which lets it go by a name of its own."""
    return isinstance(item, Fields) and name_schema.get("x-unless") in item


def _children(value: Any, schema: Schema) -> list[tuple[Any, Any, Schema]]:
    """Returns the key or index, the value and the schema of each child. An unknown key has an empty schema."""
    if isinstance(value, Items):
        return [(index, item, schema.get("items", {})) for index, item in enumerate(value)]
    if isinstance(value, Fields):
        properties = schema.get("properties", {})
        schema_of_other_keys = schema.get("additionalProperties") or {}
        return [(key, item, properties.get(key, schema_of_other_keys)) for key, item in value.items()]
    return []


def _prune(value: Any, schema: Schema, path: KeyPath, faulty_paths: set[KeyPath]) -> bool:
    """Takes out each faulty value, and each mapping left without a required key.

    Returns whether anything under `value` is in doubt.
    """
    in_doubt = False
    # Go from the end, so that taking an item out of a list does not move those still to come.
    for step, child, child_schema in reversed(_children(value, schema)):
        child_path = (*path, step)
        is_faulty = child_path in faulty_paths
        if is_faulty or _prune(child, child_schema, child_path, faulty_paths):
            in_doubt = True
            if isinstance(value, Fields) and child_schema:
                value.doubtful.add(step)
        if is_faulty or _lacks_required_key(child, child_schema):
            del value[step]
            if isinstance(value, Items):
                del value.spans[step]
    return in_doubt or (isinstance(value, Fields) and bool(value.doubtful))


def _lacks_required_key(value: Any, schema: Schema) -> bool:
    return isinstance(value, Fields) and any(key not in value for key in schema.get("required", ()))
