"""The schema for an editor: ours, with the game's names to complete and room for the short spellings."""

from collections.abc import Mapping, Sequence
from typing import Any

from shipgen.loading.schema.documents import Schema, load_schema, types_of
from shipgen.model.system import GameSystem
from shipgen.words.names import Vocabulary

_PROSE = ("title", "description", "examples", "default")


def editor_schema(systems: Sequence[GameSystem[Any]]) -> Schema:
    """A schema that picks among `systems` by a build's `system` key. The first is the default."""
    branches = [for_editor(load_schema(system.id), system.vocabularies) for system in systems]
    if len(branches) == 1:
        return branches[0]
    choice = {**branches[0]["properties"]["system"], "enum": [system.id for system in systems]}
    return {
        "$schema": branches[0]["$schema"],
        "title": "shipgen build",
        "description": "One starship, for any game that shipgen knows.",
        "type": "object",
        "properties": {"system": choice},
        "allOf": [
            {
                "if": {
                    "properties": {"system": {"const": system.id, "description": choice["description"]}},
                    "required": [] if system is systems[0] else ["system"],
                },
                "then": {key: value for key, value in branch.items() if key != "$schema"},
            }
            for system, branch in zip(systems, branches, strict=True)
        ],
    }


def for_editor(schema: Schema, vocabularies: Mapping[str, Vocabulary]) -> Schema:
    result = {key: value for key, value in schema.items() if not key.startswith("x-")}
    if "properties" in schema:
        result["properties"] = {key: for_editor(inner, vocabularies) for key, inner in schema["properties"].items()}
        for key in result["properties"].keys() - set(schema.get("required", ())):
            result["properties"][key] = _or_empty(result["properties"][key])
    if isinstance(others := schema.get("additionalProperties"), dict):
        result["additionalProperties"] = for_editor(others, vocabularies)
    if "items" in schema:
        item = for_editor(schema["items"], vocabularies)
        if schema.get("x-counted"):
            counts = {"type": "object", "additionalProperties": {"type": "integer"}}
            item = {"anyOf": [item["properties"]["name"], {**item, "type": "object"}, counts]}
        if schema["items"].get("x-titled"):
            item = {"anyOf": [item, {"type": "object", "maxProperties": 1, "additionalProperties": {"type": "string"}}]}
        return {**_prose(schema), "anyOf": [{**result, "type": "array", "items": item}, item]}
    if "x-table" in schema:
        # The names are offered and not demanded, because shipgen takes many spellings of each.
        names = {"enum": list(vocabularies[schema["x-table"]].offered)}
        return {**_prose(schema), "anyOf": [names, {key: result[key] for key in result if key not in _PROSE}]}
    if types_of(schema) == ["string"] and "enum" not in schema:
        # An editor reads the name 1701 as a number.
        result["type"] = ["string", "number", "boolean"]
    return result


def _prose(schema: Schema) -> Schema:
    return {key: schema[key] for key in _PROSE if key in schema}


def _or_empty(schema: Schema) -> Schema:
    if "anyOf" in schema:
        return {**schema, "anyOf": [*schema["anyOf"], {"type": "null"}]}
    return schema if "enum" in schema else {**schema, "type": [*types_of(schema), "null"]}
