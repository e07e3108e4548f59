"""Takes misplaced GM notes out of a file's nodes before anything reads them, so that nothing can print or quote them.

Where it is unclear how far the notes go, more is taken for secret, and the diagnostic says how much.
"""

from bisect import bisect_left
from dataclasses import replace

from shipgen.loading.rules import BAD_FIELD, KEY_IN_TEXT
from shipgen.loading.schema.documents import Schema, key_spellings
from shipgen.loading.yaml import nodes
from shipgen.loading.yaml.source import Source
from shipgen.model.diagnostics import Diagnostic, Rule, Span
from shipgen.words.names import closest, fold

_Pair = tuple[nodes.Scalar, nodes.Node]

_KEY = "gm_notes"
_LEFT_OUT = "…"


def without_secrets(root: nodes.Mapping, schema: Schema, source: Source) -> tuple[nodes.Mapping, list[Diagnostic]]:
    """Returns the file with GM notes only where its schema has a key for them, and a diagnostic for all others."""
    sieve = _Sieve(schema, source)
    return sieve.mapping(root, schema, BAD_FIELD), sieve.diagnostics


class _Sieve:
    """Copies nodes without their misplaced notes. It changes none, because an alias shares its anchor's node."""

    def __init__(self, root_schema: Schema, source: Source) -> None:
        self.diagnostics: list[Diagnostic] = []
        self._root_schema = root_schema
        self._source = source

    def mapping(self, node: nodes.Mapping, schema: Schema, rule: Rule) -> nodes.Mapping:
        """Returns the mapping without misplaced notes. `rule` reports those that are among its own keys."""
        pairs = self._pairs(node.pairs, node.bracketed, schema, rule)
        inherited = self._pairs(node.inherited, False, schema, rule)
        return replace(node, pairs=pairs, inherited=inherited)

    def _node(self, node: nodes.Node, schema: Schema) -> nodes.Node | None:
        """Returns the node without misplaced notes, or None if it held nothing else."""
        if isinstance(node, nodes.Scalar):
            return self._text(node)
        if isinstance(node, nodes.Sequence):
            return self._list(node, schema)
        # A list of one item may be written as the item alone.
        rule = KEY_IN_TEXT if _takes_any_key(schema) else BAD_FIELD
        kept = self.mapping(node, schema.get("items", schema), rule)
        return None if node.all_pairs and not kept.all_pairs else kept

    def _text(self, node: nodes.Scalar) -> nodes.Scalar | None:
        public = self._source.before_secret(node.text)
        if public == node.text:
            return node
        message = f"`{_KEY}` is inside other text, so that text is left out from here to its end"
        self._report(KEY_IN_TEXT, message, self._secret_key_from(node.span))
        return replace(node, text=public) if public else None

    def _list(self, node: nodes.Sequence, schema: Schema) -> nodes.Sequence:
        items = []
        for item in node.items:
            if kept := self._node(item, schema):
                items.append(kept)
            may_run_on = self._is_bare_secret_key(item) or (node.bracketed and self._is_open_secret(item))
            if may_run_on and item is not node.items[-1]:
                message = f"`{_KEY}` may run on into the next items, so the rest of this list is left out"
                self._report(KEY_IN_TEXT, message, self._secret_key_from(item.span))
                break
        return replace(node, items=items)

    def _pairs(self, pairs: list[_Pair], bracketed: bool, schema: Schema, rule: Rule) -> list[_Pair]:
        spellings = key_spellings(schema)
        kept: list[_Pair] = []
        # The key of notes that the unknown keys after it may be more of.
        open_key: nodes.Scalar | None = None
        for key, value in pairs:
            known_key = spellings.get(fold(key.text))
            if known_key == _KEY or self._is_secret_key(key):
                has_place = known_key == _KEY or (schema is self._root_schema and _KEY in spellings.values())
                kept += [(key, value)] if has_place else self._misplaced(key, rule)
                # Where an unknown key is an error in any case, nothing sound is lost by taking it for notes.
                is_open = rule is BAD_FIELD or _is_empty(value) or (bracketed and _is_unquoted(value))
                open_key = key if is_open else None
            elif open_key and not known_key and not closest(key.text, spellings):
                message = f"what follows `{_KEY}` is no key here, so it is taken for more of the notes and left out"
                advice = "put quotes round all of the notes, or correct the key that follows them"
                self.diagnostics.append(rule.report(message, open_key.span, advice))
            else:
                open_key = None
                kept += self._pair(key, value, schema, known_key)
        return kept

    def _pair(self, key: nodes.Scalar, value: nodes.Node, schema: Schema, known_key: str | None) -> list[_Pair]:
        value_schema = schema["properties"][known_key] if known_key else schema.get("additionalProperties") or {}
        if kept := self._node(value, value_schema):
            return [(key, kept)]
        # A file must not turn illegal for want of the text that was taken out.
        is_optional = schema is self._root_schema and known_key not in schema.get("required", ())
        stand_in = _LEFT_OUT if isinstance(value, nodes.Scalar) and not is_optional else ""
        return [(key, nodes.Scalar(stand_in, value.span))]

    def _misplaced(self, key: nodes.Scalar, rule: Rule) -> list[_Pair]:
        """Reports a key of notes, and returns what is left of its pair: `Boat bay` of `Boat bay gm_notes: ...`."""
        self._report(rule, f"`{_KEY}` does not belong here, so it is left out", self._secret_key_from(key.span))
        public = self._source.before_secret(f"{key.text}:")
        if public in ("", f"{key.text}:"):
            return []
        return [(replace(key, text=public), nodes.Scalar("", key.span))]

    def _is_secret_key(self, key: nodes.Scalar) -> bool:
        return fold(key.text) == fold(_KEY) or self._source.has_secret(f"{key.text}:")

    def _is_bare_secret_key(self, item: nodes.Node) -> bool:
        """Returns whether an item of a list ends in a key of notes with nothing after it."""
        if not isinstance(item, nodes.Mapping) or not item.pairs:
            return False
        key, value = item.pairs[-1]
        return _is_empty(value) and self._is_secret_key(key)

    def _is_open_secret(self, item: nodes.Node) -> bool:
        """Returns whether an item in square brackets ends in notes that no quote or brace closes."""
        if isinstance(item, nodes.Scalar):
            return not item.quoted and self._source.has_secret(item.text)
        if isinstance(item, nodes.Sequence) or len(item.pairs) != 1:
            return False
        key, value = item.pairs[0]
        has_braces = item.span.column != key.span.column
        return not has_braces and _is_unquoted(value) and self._is_secret_key(key)

    def _secret_key_from(self, start: Span) -> Span:
        """Returns the span of the first key of notes at or after `start`."""
        spans = self._source.secret_keys
        index = bisect_left(spans, replace(start, length=0))
        return spans[index] if index < len(spans) else start

    def _report(self, rule: Rule, message: str, span: Span) -> None:
        if _KEY in self._root_schema["properties"]:
            advice = f"move the notes to a line of their own that starts with `{_KEY}:` at the left margin"
        else:
            advice = f"this file has no `{_KEY}`: move the notes to a build or an encounter"
        self.diagnostics.append(rule.report(message, span, advice))


def _is_empty(value: nodes.Node) -> bool:
    return isinstance(value, nodes.Scalar) and value.is_null


def _is_unquoted(value: nodes.Node) -> bool:
    return isinstance(value, nodes.Scalar) and not value.quoted


def _takes_any_key(schema: Schema) -> bool:
    """Returns whether a key here may be the user's own text, as the name is in `Boat bay: Holds four`."""
    item = schema.get("items", schema)
    if item.get("x-titled") or isinstance(item.get("additionalProperties"), dict):
        return True
    return bool(schema.get("x-counted")) and "x-table" not in item["properties"]["name"]
