"""Nodes to plain values, in the tidy spelling that the schema describes.

What cannot be made tidy is left as it was typed, for `validation` to report.
"""

from collections.abc import Mapping as Lookup

from shipgen.loading.rules import BAD_FIELD, BAD_YAML
from shipgen.loading.schema.documents import Schema, key_spellings, types_of
from shipgen.loading.schema.spelling import has_loose_comma, read_boolean, read_choice, read_number, split_count
from shipgen.loading.yaml.nodes import Mapping, Node, Scalar, Sequence
from shipgen.model.diagnostics import Diagnostic
from shipgen.model.fields import Fields, Items
from shipgen.words.names import Vocabulary, fold
from shipgen.words.phrases import quoted


class Tidier:
    def __init__(self, vocabularies: Lookup[str, Vocabulary]) -> None:
        self.diagnostics: list[Diagnostic] = []
        self._vocabularies = vocabularies

    def fields(self, node: Mapping, schema: Schema) -> Fields:
        properties = schema.get("properties", {})
        others = schema.get("additionalProperties")
        fields = Fields(node.span)
        for key, typed, value in self._pairs(node, schema, fields):
            fields.key_spans[key] = typed.span
            inner = properties.get(key, others if isinstance(others, dict) else None)
            if inner is None:
                fields.put(key, None, typed.span)
            elif not _left_out(value, inner, required=key in schema.get("required", ())):
                fields.put(key, self._value(value, inner), value.span if isinstance(value, Scalar) else typed.span)
        return fields

    def _pairs(self, node: Mapping, schema: Schema, fields: Fields) -> list[tuple[str, Scalar, Node]]:
        known = key_spellings(schema)
        pairs: dict[str, tuple[str, Scalar, Node]] = {}
        for index, (typed, value) in enumerate(node.pairs + node.inherited):
            # Where the keys are the user's own, such as paths, only the same text is the same key.
            identity = known.get(fold(typed.text), fold(typed.text)) if known else typed.text
            if identity not in pairs:
                pairs[identity] = (known.get(fold(typed.text), typed.text), typed, value)
            elif index < len(node.pairs):
                key, first, _ = pairs[identity]
                fields.doubtful.add(key)
                self._given_twice(first, typed)
        return list(pairs.values())

    def _given_twice(self, first: Scalar, again: Scalar) -> None:
        message = f"{quoted(again.text)} is given twice: first on line {first.span.line}"
        advice = "keep one of them, with everything that you want under it"
        self.diagnostics.append(BAD_YAML.report(message, again.span, advice))

    def _value(self, node: Node, schema: Schema) -> object:
        types = types_of(schema)
        if isinstance(node, Scalar) and schema.get("x-named") and not node.quoted and has_loose_comma(node.text):
            return node.text
        if "array" in types and not ("string" in types and isinstance(node, Scalar)):
            return self._items(node, schema)
        if isinstance(node, Scalar):
            return self._scalar(node, schema)
        if isinstance(node, Mapping) and "object" in types:
            return self.fields(_untitled(node, schema), schema)
        # The wrong kind of thing: only its kind matters to the message.
        return Fields(node.span) if isinstance(node, Mapping) else Items(node.span)

    def _scalar(self, node: Scalar, schema: Schema) -> object:
        text, types = node.text.strip(), types_of(schema)
        readings = (
            self._vocabularies[schema["x-table"]].match(text) if "x-table" in schema else None,
            read_number(text, schema.get("x-unit", "")) if "integer" in types else None,
            read_number(text.lower().removeprefix("1").removeprefix("d")) if "x-die" in schema else None,
            read_boolean(text) if "boolean" in types else None,
            read_choice(text, schema["enum"]) if "enum" in schema else None,
        )
        return next((reading for reading in readings if reading is not None), text)

    def _items(self, node: Node, schema: Schema) -> Items:
        inner = schema["items"]
        items = Items(node.span)
        for item in _rejoined(node.items) if isinstance(node, Sequence) else [node]:
            if _left_out(item, inner, required=False):
                continue
            if schema.get("x-counted") and not isinstance(item, Sequence):
                for mapping in self._spelled_out(item, inner):
                    entry = self._entry(mapping, inner)
                    items.put(entry, entry.span)
            else:
                items.put(self._value(item, inner), item.span)
        return items

    def _spelled_out(self, item: Scalar | Mapping, schema: Schema) -> list[Mapping]:
        """`Railgun` and `Railgun: 2` as mappings with a name and a count."""
        if isinstance(item, Scalar):
            return [Mapping(item.span, [(Scalar("name", item.span), item)])]
        if not item.pairs or _has_known_key(item, schema):
            return [item]
        return [
            Mapping(name.span, [(Scalar("name", name.span), name), (Scalar("count", name.span), count)])
            for _, name, count in self._pairs(item, schema, Fields(item.span))
        ]

    def _entry(self, node: Mapping, schema: Schema) -> Fields:
        entry = self.fields(node, schema)
        entry.span = entry.span_of("name")
        vocabulary = self._vocabularies.get(schema["properties"]["name"].get("x-table"))
        name = entry.get("name")
        if not isinstance(name, str) or not (counted := _name_and_count(name, vocabulary)):
            return entry
        if "count" in entry:
            entry.doubtful.add("count")
            message = "this part has a count in its name, and another beside it"
            self.diagnostics.append(BAD_FIELD.report(message, entry.span, "keep one of the two counts"))
        entry["name"] = counted[0]
        entry.put("count", counted[1], entry.span)
        return entry


def _rejoined(items: list[Node]) -> list[Node]:
    """In `[Heavy Shield (3, L), Cargo]`, YAML splits at the comma inside the round brackets too."""
    whole: list[Node] = []
    for item in items:
        last = whole[-1] if whole else None
        if isinstance(last, Scalar) and isinstance(item, Scalar) and _runs_on(last, item):
            whole[-1] = Scalar(f"{last.text}, {item.text}", last.span)
        else:
            whole.append(item)
    return whole


def _runs_on(first: Scalar, second: Scalar) -> bool:
    return not first.quoted and first.text.count("(") > first.text.count(")") and first.span.line == second.span.line


def _has_known_key(node: Mapping, schema: Schema) -> bool:
    known = key_spellings(schema)
    return any(fold(key.text) in known for key, _ in node.pairs + node.inherited)


def _untitled(node: Mapping, schema: Schema) -> Mapping:
    if not schema.get("x-titled") or len(node.pairs + node.inherited) != 1 or _has_known_key(node, schema):
        return node
    ((name, text),) = node.pairs + node.inherited
    return Mapping(node.span, [(Scalar("name", name.span), name), (Scalar("text", name.span), text)])


def _name_and_count(typed: str, vocabulary: Vocabulary | None) -> tuple[str, int] | None:
    if vocabulary is None:
        return split_count(typed, any_name=True)
    split = None if typed in vocabulary.names else split_count(typed)
    name = split and vocabulary.match(split[0])
    return (name, split[1]) if split and name else None


def _left_out(node: Node, schema: Schema, required: bool) -> bool:
    if not isinstance(node, Scalar):
        return False
    free_text = types_of(schema) == ["string"] and not {"x-table", "enum", "format"} & schema.keys()
    if free_text:
        # A ship may be called Null, and a faction None.
        return not node.text.strip() if required else node.is_null
    return node.is_null or (fold(node.text) == "none" and "none" not in schema.get("enum", ()))
