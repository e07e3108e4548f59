"""A build written out again from its tidy fields, so without comments or anchors."""

import io
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import LiteralScalarString

from shipgen.loading.schema.documents import Schema, child_schema, load_schema

# The picture is not published as a file, so a copy that named it would not be legal.
_PRIVATE = ("gm_notes", "image")


def public_yaml(build: Mapping[str, Any], system_id: str) -> str:
    return tidy_yaml({key: value for key, value in build.items() if key not in _PRIVATE}, system_id)


def tidy_yaml(build: Mapping[str, Any], system_id: str) -> str:
    properties = load_schema(system_id)["properties"]
    yaml, text = YAML(), io.StringIO()
    yaml.indent(sequence=4, offset=2)
    yaml.width = 10_000
    yaml.dump({key: _plain(value, properties[key]) for key, value in build.items()}, text)
    return text.getvalue()


def inline_yaml(value: object) -> str:
    """On one line, quoted only where YAML needs it."""
    yaml, text = YAML(typ="rt"), io.StringIO()
    yaml.default_flow_style, yaml.width = True, 10_000
    yaml.dump({"key": value}, text)
    return text.getvalue().strip().removeprefix("{key: ").removesuffix("}")


def _plain(value: Any, schema: Schema, inline: bool = False) -> object:
    if isinstance(value, list):
        items = CommentedSeq(tidy_item(item, schema) for item in value)
        return _flowing(items) if inline else items
    if isinstance(value, dict):
        fields = CommentedMap((key, _plain(item, child_schema(schema, key), inline)) for key, item in value.items())
        return _flowing(fields) if inline else fields
    tidy_lines = isinstance(value, str) and "\n" in value and value.replace("\n", "").isprintable()
    return LiteralScalarString(value) if tidy_lines and not inline else value


def tidy_item(item: Any, schema: Schema) -> object:
    if schema.get("x-counted") and item.keys() <= {"name", "count"}:
        return f"{item['count']}x {item['name']}" if "count" in item else item["name"]
    return _plain(item, schema["items"], inline=True)


def _flowing(collection: Any) -> object:
    collection.fa.set_flow_style()
    return collection
