"""Checks tidy values against their schema and the game's tables, and takes out what fails."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from jsonschema import Draft202012Validator

from shipgen.loading.schema.complaints import bad_value, missing_key, unknown_key, unknown_name
from shipgen.loading.schema.documents import Schema
from shipgen.model.diagnostics import Diagnostic
from shipgen.model.fields import Fields, Items
from shipgen.words.names import CLOSE, Vocabulary, fold, likeness, nearest, words

Path = tuple[Any, ...]

# For a word that is itself only a mistake for a key.
_VERY_CLOSE = 0.8


@dataclass(frozen=True)
class _Fault:
    path: Path
    """The value to take out."""
    diagnostic: Diagnostic | None


def validate(fields: Fields, schema: Schema, vocabularies: Mapping[str, Vocabulary]) -> list[Diagnostic]:
    """Report every fault. What is left in `fields` is sound, and `doubtful` names the keys that lost anything."""
    faults = [*_shape_faults(fields, schema), *_name_faults(fields, schema, schema, vocabularies, ())]
    _prune(fields, schema, (), {fault.path for fault in faults})
    first_of_each = {fault.path: fault.diagnostic for fault in reversed(faults)}
    return [diagnostic for diagnostic in reversed(first_of_each.values()) if diagnostic]


def _shape_faults(root: Fields, schema: Schema) -> Iterator[_Fault]:
    for error in Draft202012Validator(schema).iter_errors(root):
        path: Path = tuple(error.absolute_path)
        inner: Any = error.schema
        value: Any = error.instance
        if error.validator == "additionalProperties":
            for key, meant in _unknown_keys(value, inner).items():
                value.doubtful.update([meant] if meant else [])
                yield _Fault((*path, key), unknown_key(key, value.key_spans[key], inner, meant))
        elif error.validator == "required":
            misspelt = _unknown_keys(value, inner).values()
            for key in inner["required"]:
                if key not in value:
                    value.doubtful.add(key)
                    yield _Fault((*path, key), None if key in misspelt else missing_key(key, value, inner, path))
        else:
            parent: Any = root
            for step in path[:-1]:
                parent = parent[step]
            yield _Fault(path, bad_value(value, parent.spans[path[-1]], inner, path))


def _unknown_keys(fields: Fields, schema: Schema) -> dict[str, str | None]:
    """Each unknown key, with the key that was probably meant."""
    known = schema["properties"]
    spellings = {spelling: key for key, inner in known.items() for spelling in (key, *inner.get("x-mistaken", ()))}

    def meant(typed: str) -> str | None:
        guess = nearest(typed, spellings)
        close = likeness(fold(typed), fold(guess)) >= (CLOSE if guess in known else _VERY_CLOSE) or fold(
            typed
        ) in words(guess)
        return spellings[guess] if close else None

    return {key: meant(key) for key in fields if key not in known}


def _name_faults(
    value: Any, schema: Schema, root: Schema, vocabularies: Mapping[str, Vocabulary], path: Path
) -> Iterator[_Fault]:
    for step, child, inner in _children(value, schema):
        table = inner.get("x-table")
        if not isinstance(child, str) or table is None:
            yield from _name_faults(child, inner, root, vocabularies, (*path, step))
        elif child not in vocabularies[table].names and not _defines_itself(value, inner):
            complaint = unknown_name(child, value.spans[step], inner, schema, root, vocabularies, (*path, step))
            yield _Fault((*path, step), complaint)


def _defines_itself(item: Any, name_schema: Schema) -> bool:
    return isinstance(item, Fields) and name_schema.get("x-unless") in item


def _children(value: Any, schema: Schema) -> list[tuple[Any, Any, Schema]]:
    if isinstance(value, Items):
        return [(index, item, schema.get("items", {})) for index, item in enumerate(value)]
    if isinstance(value, Fields):
        others = schema.get("additionalProperties") or {}
        return [(key, item, schema.get("properties", {}).get(key, others)) for key, item in value.items()]
    return []


def _prune(value: Any, schema: Schema, path: Path, faulty: set[Path]) -> bool:
    """Take out each faulty value, and each mapping left without a required key. True if anything is in doubt."""
    in_doubt = False
    for step, child, inner in reversed(_children(value, schema)):
        unsound = (*path, step) in faulty
        damaged = unsound or _prune(child, inner, (*path, step), faulty)
        if unsound or (isinstance(child, Fields) and not child.keys() >= set(inner.get("required", ()))):
            del value[step]
            if isinstance(value, Items):
                del value.spans[step]
        if damaged and isinstance(value, Fields) and inner:
            value.doubtful.add(step)
        in_doubt |= damaged
    return in_doubt or (isinstance(value, Fields) and bool(value.doubtful))
