"""Parses YAML text into nodes. It works from the event stream, so that each limit stops the work as it is passed."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from shipgen.loading.rules import BAD_YAML, CUT_BY_COMMENT, UnreadableError
from shipgen.loading.yaml import nodes
from shipgen.loading.yaml.slips import QUOTE_IT
from shipgen.loading.yaml.source import Source, span_of_match
from shipgen.loading.yaml.syntax import explain_not_a_mapping, explain_syntax
from shipgen.model.diagnostics import Diagnostic, Span

try:
    from _ruamel_yaml import CParser
except ImportError:  # Not every Python has a wheel of it.
    CParser = None

MAX_DEPTH = 32
MAX_VALUES = 10_000
MAX_TEXT_BYTES = 1024 * 1024

# The C parser knows YAML 1.1, which differs on anchors, tags, directives, escapes, tabs and rare line breaks.
_PARSERS_DIFFER = re.compile(r"(?:^|[\s\[{,])[&*!%?]|[\\\t\x85\u2028\u2029\ufeff]")
_NUMBERED_COMMENT = re.compile(r"\s*(#\d+)")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}


def parse(source: Source) -> tuple[nodes.Mapping, list[Diagnostic]]:
    """Returns the file's one mapping and the warnings about it, or raises `UnreadableError`."""
    if CParser is not None and not _PARSERS_DIFFER.search(source.text):
        # The C parser is twenty times as quick. A fault is left to the Python one, whose errors can be explained.
        with contextlib.suppress(YAMLError, UnreadableError, ValueError):
            composer = _Composer(source, iter(CParser(source.text).get_event, None))
            if isinstance(root := composer.document(), nodes.Mapping):
                return root, composer.warnings
    composer = _Composer(source, YAML(typ="base", pure=True).parse(source.text))
    try:
        root = composer.document()
    # The scanner raises the other three for an impossible escape or %YAML version.
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        raise UnreadableError(explain_syntax(source, error, composer.last_read)) from error
    if not isinstance(root, nodes.Mapping):
        raise UnreadableError(explain_not_a_mapping(source, root))
    return root, composer.warnings


@dataclass(frozen=True)
class _Anchored:
    """A node that has an `&anchor`, with what each alias of it counts towards the limits."""

    node: nodes.Node
    value_count: int
    text_bytes: int
    extra_depth: int


class _Composer:
    """Builds nodes from a parser's events, and enforces the limits on depth and size."""

    def __init__(self, source: Source, stream: Iterator[Any]) -> None:
        self.warnings: list[Diagnostic] = []
        self.last_read = Span()
        self._source = source
        self._events = stream
        self._anchors: dict[str, _Anchored] = {}
        self._value_count = 0
        self._text_bytes = 0
        # The greatest depth that has been reached inside the node that is being built.
        self._deepest = 0

    def document(self) -> nodes.Node | None:
        """Returns the root of the file's one document, or None if the file is empty."""
        root = None
        for event in self._events:
            if not isinstance(event, events.DocumentStartEvent):
                continue
            first = next(self._events)
            # A stray `---` at either end of the file holds nothing.
            if isinstance(first, events.ScalarEvent) and not first.value:
                continue
            if root is not None:
                advice = "keep one ship to a file: move the rest to its own file, or remove this line"
                self._refuse("a second document starts here", self._span(event), advice)
            root = self._node(first, depth=1)
        return root

    def _node(self, event: Any, depth: int) -> nodes.Node:
        """Returns the node that starts with this event, and remembers it if it has an anchor."""
        span = self._span(event)
        self.last_read = span
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, span, depth)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            self._refuse("text that starts with ! is a tag to YAML, and builds have none", span, QUOTE_IT)

        count_before = self._value_count
        bytes_before = self._text_bytes
        deepest_before = self._deepest
        self._deepest = 0
        node = self._contents(event, span, depth)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                node, self._value_count - count_before, self._text_bytes - bytes_before, self._deepest - depth
            )
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _contents(self, event: Any, span: Span, depth: int) -> nodes.Node:
        if isinstance(event, events.ScalarEvent):
            # Only lists and mappings count as levels.
            self._count(1, depth - 1, span)
            return self._scalar(event, span)
        self._count(1, depth, span)
        if isinstance(event, events.SequenceStartEvent):
            return nodes.Sequence(span, list(self._children(depth)), bracketed=bool(event.flow_style))
        return self._mapping(span, depth, bracketed=bool(event.flow_style))

    def _children(self, depth: int) -> Iterator[nodes.Node]:
        """Yields the nodes up to the end of the current list or mapping. A mapping's keys and values alternate."""
        for event in self._events:
            if isinstance(event, events.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _alias(self, name: str, span: Span, depth: int) -> nodes.Node:
        anchored = self._anchors.get(name)
        if anchored is None:
            message = "text that starts with * refers to an anchor, and no such anchor is complete above it"
            self._refuse(message, span, QUOTE_IT)
        self._count(anchored.value_count, depth + anchored.extra_depth, span)
        self._count_text(anchored.text_bytes, span)
        return anchored.node

    def _scalar(self, event: Any, span: Span) -> nodes.Scalar:
        quoted = bool(event.style)
        if not quoted:
            self._warn_if_cut_by_comment(event)
        # JSON writes an emoji as two escaped halves, which the scanner leaves apart.
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        self._count_text(len(text.encode()), span)
        return nodes.Scalar(text, span, quoted)

    def _warn_if_cut_by_comment(self, event: Any) -> None:
        """Warns of text such as `Raider #2`, whose number YAML takes for a comment."""
        line_number = event.end_mark.line + 1
        line = self._source.line(line_number)
        match = _NUMBERED_COMMENT.match(line, event.end_mark.column)
        if match is None:
            return
        comment = match[1]
        start = event.start_mark.column
        whole_text = self._source.quotable(line_number)[start:].strip()
        advice = "put quotes round the text to keep all of it"
        if whole_text.endswith(comment) and '"' not in whole_text:
            advice += f': "{whole_text}"'
        if line[:start].strip() == "-":
            advice += "; but if this is a part from a table, give the number as its `label`"
        message = "YAML takes this # for a comment, so the text stops before it"
        self.warnings.append(CUT_BY_COMMENT.report(message, span_of_match(match, line_number), advice))

    def _mapping(self, span: Span, depth: int, bracketed: bool) -> nodes.Mapping:
        mapping = nodes.Mapping(span, bracketed=bracketed)
        children = self._children(depth)
        for key in children:
            value = next(children)
            if not isinstance(key, nodes.Scalar):
                self._refuse("brackets or braces stand where a key should be", key.span, QUOTE_IT)
            if key.text == "<<" and not key.quoted:
                self._merge(mapping, value, key.span)
            else:
                mapping.pairs.append((key, value))
        return mapping

    def _merge(self, mapping: nodes.Mapping, value: nodes.Node, key_span: Span) -> None:
        """Lets a mapping inherit from the value of its `<<` key, which is one mapping or a list of them."""
        parents = value.items if isinstance(value, nodes.Sequence) else [value]
        for parent in parents:
            if not isinstance(parent, nodes.Mapping):
                self._refuse("<< can only merge keys and values", key_span, "write it as `<<: *anchor`")
            mapping.inherited += parent.all_pairs

    def _count(self, values: int, depth: int, span: Span) -> None:
        """Counts more values at this depth, and refuses the file if that passes a limit."""
        self._value_count += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            message = f"this is nested deeper than the limit of {MAX_DEPTH} levels"
            self._refuse(message, span, "a build needs only a few levels: look for stray brackets")
        if self._value_count > MAX_VALUES:
            message = f"this file is over the limit of {MAX_VALUES:,} values, once aliases are expanded"
            self._refuse(message, span, "give a count, as in `4x Railgun`, in place of repeats")

    def _count_text(self, size: int, span: Span) -> None:
        """Counts more bytes of text, and refuses the file if that passes the limit."""
        self._text_bytes += size
        if self._text_bytes > MAX_TEXT_BYTES:
            message = f"this file is over the limit of {MAX_TEXT_BYTES // 2**20} MiB of text, once aliases are expanded"
            self._refuse(message, span, "each alias repeats all of its anchor's text, so use fewer, or shorten it")

    def _span(self, event: Any) -> Span:
        """Returns the span of an event, cut off at the end of its first line."""
        start, end = event.start_mark, event.end_mark
        end_column = end.column if end.line == start.line else len(self._source.line(start.line + 1))
        return Span(start.line + 1, start.column + 1, max(end_column - start.column, 1))

    def _refuse(self, message: str, span: Span, advice: str) -> NoReturn:
        raise UnreadableError(BAD_YAML.report(message, span, advice))
