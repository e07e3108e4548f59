"""YAML text to nodes. Built on the event stream, so that each limit stops the work as it is passed."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from _ruamel_yaml import CParser
from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from shipgen.loading.rules import BAD_YAML, CUT_BY_COMMENT, UnreadableError
from shipgen.loading.yaml.nodes import Mapping, Node, Scalar, Sequence
from shipgen.loading.yaml.source import Source
from shipgen.loading.yaml.syntax import QUOTE_IT, explain_syntax, explain_unshaped
from shipgen.model.diagnostics import Diagnostic, Span

MAX_DEPTH = 32
MAX_VALUES = 10_000

# The C parser knows YAML 1.1, which differs on anchors, tags, directives, escapes, tabs and rare line breaks.
_PARSERS_DIFFER = re.compile(r"(?:^|[\s\[{,])[&*!%?]|[\\\t\x85\u2028\u2029\ufeff]")
_NUMBERED_COMMENT = re.compile(r"\s*(#\d+)")
_NUMBERED_PART = "; but if this is a part from a table, give the number as its `label`"
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}


def parse(source: Source) -> tuple[Mapping, list[Diagnostic]]:
    """The file's one mapping, and warnings about it."""
    if not _PARSERS_DIFFER.search(source.text):
        # Twenty times as quick. A fault is left to the Python parser, whose errors `syntax` can explain.
        with contextlib.suppress(YAMLError, UnreadableError, ValueError):
            composer = _Composer(source, iter(CParser(source.text).get_event, None))
            if isinstance(root := composer.document(), Mapping):
                return root, composer.warnings
    composer = _Composer(source, YAML(typ="base", pure=True).parse(source.text))
    try:
        root = composer.document()
    # The scanner raises the other three for an impossible escape or %YAML version.
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        raise UnreadableError(explain_syntax(source, error, composer.reached)) from error
    if not isinstance(root, Mapping):
        raise UnreadableError(explain_unshaped(source, root))
    return root, composer.warnings


@dataclass(frozen=True)
class _Anchored:
    node: Node
    values: int
    depth: int


class _Composer:
    def __init__(self, source: Source, stream: Iterator[Any]) -> None:
        self.warnings: list[Diagnostic] = []
        self.reached = Span()
        self._source = source
        self._events = stream
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node | None:
        root = None
        for event in self._events:
            if isinstance(event, events.DocumentStartEvent):
                first = next(self._events)
                # A stray `---` at either end of the file holds nothing.
                if isinstance(first, events.ScalarEvent) and not first.value:
                    continue
                if root is not None:
                    advice = "keep one ship to a file: move the rest to its own file, or remove this line"
                    self._refuse("a second document starts here", self._span(event), advice)
                root = self._node(first, 1)
        return root

    def _node(self, event: Any, depth: int) -> Node:
        span = self.reached = self._span(event)
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, span, depth)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            self._refuse("text that starts with ! is a tag to YAML, and builds have none", span, QUOTE_IT)
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        self._count(1, depth - isinstance(event, events.ScalarEvent), span)
        node: Node
        if isinstance(event, events.ScalarEvent):
            node = self._scalar(event, span)
        elif isinstance(event, events.SequenceStartEvent):
            node = Sequence(span, list(self._children(depth)))
        else:
            node = self._mapping(span, depth)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, events.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        anchored = self._anchors.get(name)
        if anchored is None:
            message = "text that starts with * refers to an anchor, and no such anchor is complete above it"
            self._refuse(message, span, QUOTE_IT)
        self._count(anchored.values, depth + anchored.depth, span)
        return anchored.node

    def _scalar(self, event: Any, span: Span) -> Scalar:
        end = event.end_mark
        if not event.style and (comment := _NUMBERED_COMMENT.match(self._source.line(end.line + 1), end.column)):
            whole = self._source.quotable(end.line + 1)[event.start_mark.column :].strip()
            listed = self._source.line(end.line + 1)[: event.start_mark.column].strip() == "-"
            example = f': "{whole}"' if whole.endswith(comment[1]) and '"' not in whole else ""
            self.warnings.append(
                CUT_BY_COMMENT.report(
                    "YAML takes this # for a comment, so the text stops before it",
                    Span(end.line + 1, comment.start(1) + 1, len(comment[1])),
                    f"put quotes round the text to keep all of it{example}" + _NUMBERED_PART * listed,
                )
            )
        # JSON writes an emoji as two escaped halves, which the scanner leaves apart.
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Scalar(text, span, quoted=bool(event.style))

    def _mapping(self, span: Span, depth: int) -> Mapping:
        mapping = Mapping(span)
        children = self._children(depth)
        for key in children:
            value = next(children)
            if not isinstance(key, Scalar):
                self._refuse("brackets or braces stand where a key should be", key.span, QUOTE_IT)
            if key.text != "<<" or key.quoted:
                mapping.pairs.append((key, value))
                continue
            for parent in value.items if isinstance(value, Sequence) else [value]:
                if not isinstance(parent, Mapping):
                    self._refuse("<< can only merge keys and values", key.span, "write it as `<<: *anchor`")
                mapping.inherited += parent.pairs + parent.inherited
        return mapping

    def _count(self, values: int, depth: int, span: Span) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            message = f"this is nested deeper than the limit of {MAX_DEPTH} levels"
            self._refuse(message, span, "a build needs only a few levels: look for stray brackets")
        if self._values > MAX_VALUES:
            message = f"this file is over the limit of {MAX_VALUES:,} values, once aliases are expanded"
            self._refuse(message, span, "give a count, as in `4x Railgun`, in place of repeats")

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        last = end.column if end.line == start.line else len(self._source.line(start.line + 1))
        return Span(start.line + 1, start.column + 1, max(last - start.column, 1))

    def _refuse(self, message: str, span: Span, advice: str) -> NoReturn:
        raise UnreadableError(BAD_YAML.report(message, span, advice))
