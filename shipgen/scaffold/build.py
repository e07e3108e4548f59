"""A commented starter build. The comments are the schema's descriptions."""

import json
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

from shipgen.editing.tidy_yaml import inline_yaml
from shipgen.loading.schema.documents import Schema, load_schema
from shipgen.model.system import GameSystem

_WIDTH = 100


def starter_text(system: GameSystem[Any], name: str, chassis: str | None, schema_path: str | None) -> str:
    values = {"name": name, "system": system.id, **system.starter(chassis)}
    schema = load_schema(system.id)
    hull = next((value for value in values.values() if system.hulls and value in system.hulls.names), None)
    lookup = f"shipgen parts --system {system.id}" + f" --chassis {json.dumps(hull, ensure_ascii=False)}" * bool(hull)
    lines = [
        *([f"# yaml-language-server: $schema={quote(schema_path)}"] if schema_path else []),
        "# To use a line that is commented out, remove its #. `shipgen check` judges the build, and",
        f"# `{lookup}` lists the game's tables.",
    ]
    for key, inner in schema["properties"].items():
        if key in values or "x-checked-only" not in inner:
            lines += ["", *textwrap.wrap(inner["description"], _WIDTH, initial_indent="# ", subsequent_indent="# ")]
            lines += _setting(key, values[key]) if key in values else [f"# {key}: {_example(inner, system)}".rstrip()]
    return "\n".join(lines) + "\n"


def _setting(key: str, value: object) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield f"{key}:"
        yield from (f"  {inner}: {inline_yaml(item)}" for inner, item in value.items())
    elif isinstance(value, list) and value:
        yield f"{key}:"
        yield from (f"  - {inline_yaml(item)}" for item in value)
    else:
        yield f"{key}: {inline_yaml(value)}"


def _example(schema: Schema, system: GameSystem[Any]) -> str:
    listed = schema.get("type") == "array"
    inner = schema["items"] if listed else schema
    example = next(iter(inner.get("examples") or inner.get("enum") or ()), None)
    # A part that suits one hull would mislead on another.
    if example is None or (system.hulls and "x-table" in inner.get("properties", {}).get("name", inner)):
        return "[]" * listed
    return inline_yaml([example] if listed else example)
