"""Writes a starter build with comments. The comments are the schema's descriptions."""

import json
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from shipgen.editing.tidy_yaml import inline_yaml
from shipgen.loading.schema.documents import Schema, load_schema
from shipgen.model.system import GameSystem

_COMMENT_WIDTH = 100


def starter_text(system: GameSystem[Any], name: str, chassis: str | None, schema_url: str | None) -> str:
    """Returns the YAML of a small legal ship. The keys that it does not use are there too, commented out."""
    values = {"name": name, "system": system.id, **system.starter(chassis)}
    lines = list(_heading(system, values, schema_url))
    for key, key_schema in load_schema(system.id)["properties"].items():
        if key not in values and "x-checked-only" in key_schema:
            continue
        lines.append("")
        lines += textwrap.wrap(key_schema["description"], _COMMENT_WIDTH, initial_indent="# ", subsequent_indent="# ")
        if key in values:
            lines += _setting(key, values[key])
        else:
            # A space after the # would be left behind as an indent, which YAML refuses.
            lines.append(f"#{key}: {_example(key_schema, system)}".rstrip())
    return "\n".join(lines) + "\n"


def _heading(system: GameSystem[Any], values: Mapping[str, object], schema_url: str | None) -> Iterator[str]:
    if schema_url:
        yield f"# yaml-language-server: $schema={schema_url}"
    command = f"shipgen parts --system {system.id}"
    # Each system has its own key for the hull, so the hull is found by its value.
    hull_names = system.hulls.names if system.hulls else ()
    hull = next((value for value in values.values() if value in hull_names), None)
    if hull:
        command += f" --chassis {json.dumps(hull, ensure_ascii=False)}"
    yield "# To use a key that has a # in front of it, remove the #. `shipgen check` judges the build, and"
    yield f"# `{command}` lists the game's tables."


def _setting(key: str, value: object) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield f"{key}:"
        yield from (f"  {inner_key}: {inline_yaml(item)}" for inner_key, item in value.items())
    elif isinstance(value, list) and value:
        yield f"{key}:"
        yield from (f"  - {inline_yaml(item)}" for item in value)
    else:
        yield f"{key}: {inline_yaml(value)}"


def _example(schema: Schema, system: GameSystem[Any]) -> str:
    """Returns an example of a key's value, as YAML. It is empty if the schema has none that suits every ship."""
    is_list = schema.get("type") == "array"
    item_schema = schema["items"] if is_list else schema
    examples = item_schema.get("examples") or item_schema.get("enum")
    # A part or a number that suits one hull would mislead on another.
    depends_on_hull = system.hulls and (_names_a_part(item_schema) or item_schema.get("type") == "integer")
    if not examples or depends_on_hull:
        return "[]" if is_list else ""
    if item_schema.get("format") == "path":
        # The user has no such file.
        return f" # such as {examples[0]}"
    return inline_yaml([examples[0]] if is_list else examples[0])


def _names_a_part(schema: Schema) -> bool:
    """Returns whether a value is the name of a part, or a mapping with such a `name`."""
    name_schema = schema.get("properties", {}).get("name", schema)
    return "x-table" in name_schema
