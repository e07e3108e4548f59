"""Finds where each value and comment of a YAML text starts and ends, from the parser's own tokens.

The nodes of `loading.yaml` say what a file means. These say how it is typed, so no alias or merge is followed.
Every position is an offset into the text.
"""

from __future__ import annotations

import re
from collections import deque
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from ruamel.yaml import YAML, tokens

# Only spaces and comments lie between two tokens, so any # there starts a comment.
_COMMENT = re.compile(r"#[^\r\n]*")
_BEFORE_CONTENT = (tokens.StreamStartToken, tokens.DirectiveToken, tokens.DocumentStartToken, tokens.DocumentEndToken)


@dataclass
class Node:
    """A value as it is typed. One that is left empty starts and ends at the same place.

    The kind "other" is an alias, or a pair without braces as in `[Railgun: 2]`. Neither can be edited from within.
    """

    kind: Literal["scalar", "list", "mapping", "other"]
    start: int
    end: int
    text: str = ""
    in_brackets: bool = False
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Entry:
    """One item of a list or one pair of a mapping. It starts at its hyphen or its key."""

    start: int
    value: Node
    key: str | None = None
    indicator_end: int | None = None
    """The position just after its hyphen or its colon, if it has one."""
    comma: int | None = None

    @property
    def end(self) -> int:
        return self.value.end


@dataclass(frozen=True)
class Alias:
    """An `*alias`, with the position of the `&anchor` that it refers to."""

    name: str
    start: int
    anchor_start: int


class Outline:
    """The layout of a text that is known to parse."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.comments: dict[int, str] = {}
        self.aliases: list[Alias] = []
        self._anchor_starts: dict[str, int] = {}
        self._tokens: deque[Any] = deque(YAML(typ="base", pure=True).scan(text))
        # The end of the last token that was taken.
        self._end = 0
        while self._next_is(*_BEFORE_CONTENT):
            self._take()
        self.root = self._node()
        while self._tokens:
            self._take()
        self._note_comments(self._end, len(text))

    def comments_between(self, start: int, end: int) -> list[str]:
        return [comment for position, comment in self.comments.items() if start <= position < end]

    def _node(self, may_be_unindented_list: bool = False) -> Node:
        start = self._next_start()
        has_properties = self._next_is(tokens.AnchorToken, tokens.TagToken)
        while self._next_is(tokens.AnchorToken, tokens.TagToken):
            self._take()
        if self._next_is(tokens.ScalarToken):
            text = self._take().value
            return Node("scalar", start, self._end, text)
        if self._next_is(tokens.AliasToken):
            self._take()
            return Node("other", start, self._end)
        if self._next_is(tokens.FlowSequenceStartToken, tokens.FlowMappingStartToken):
            return self._in_brackets(start)
        if self._next_is(tokens.BlockMappingStartToken):
            self._take()
            pairs = []
            while not self._next_is(tokens.BlockEndToken):
                pairs.append(self._pair())
            self._take()
            return Node("mapping", start, self._end, entries=pairs)
        if self._next_is(tokens.BlockSequenceStartToken):
            self._take()
            node = self._hyphenated_list(start)
            self._take()
            return node
        if may_be_unindented_list and self._next_is(tokens.BlockEntryToken):
            return self._hyphenated_list(start)
        return Node("scalar", start if has_properties else self._end, self._end)

    def _hyphenated_list(self, start: int) -> Node:
        items = []
        while self._next_is(tokens.BlockEntryToken):
            hyphen = self._take()
            items.append(Entry(hyphen.start_mark.index, self._node(), indicator_end=hyphen.end_mark.index))
        return Node("list", start, self._end, entries=items)

    def _in_brackets(self, start: int) -> Node:
        is_list = isinstance(self._take(), tokens.FlowSequenceStartToken)
        entries = []
        while not self._next_is(tokens.FlowSequenceEndToken, tokens.FlowMappingEndToken):
            entry = self._item_in_brackets() if is_list else self._pair()
            if self._next_is(tokens.FlowEntryToken):
                entry.comma = self._take().start_mark.index
            entries.append(entry)
        self._take()
        return Node("list" if is_list else "mapping", start, self._end, in_brackets=True, entries=entries)

    def _item_in_brackets(self) -> Entry:
        start = self._next_start()
        if self._next_is(tokens.KeyToken):
            return Entry(start, Node("other", start, self._pair().end))
        return Entry(start, self._node())

    def _pair(self) -> Entry:
        start = self._next_start()
        if self._next_is(tokens.KeyToken):
            self._take()
        key = self._node().text
        if not self._next_is(tokens.ValueToken):
            return Entry(start, Node("scalar", self._end, self._end), key)
        colon = self._take()
        return Entry(start, self._node(may_be_unindented_list=True), key, colon.end_mark.index)

    def _next_is(self, *kinds: type) -> bool:
        return isinstance(self._tokens[0], kinds)

    def _next_start(self) -> int:
        return int(self._tokens[0].start_mark.index)

    def _take(self) -> Any:
        """Returns the next token, and notes any comment before it and any anchor or alias that it is."""
        token = self._tokens.popleft()
        start = token.start_mark.index
        # A block of text takes in the blank lines below it, which are no part of what an edit replaces.
        typed = self.text[start : token.end_mark.index].rstrip(" \t\r\n")
        if not typed:
            return token
        self._note_comments(self._end, start)
        self._end = start + len(typed)
        if isinstance(token, tokens.ScalarToken) and token.style in ("|", ">"):
            self._note_comments(start, start + len(typed.splitlines()[0]))
        elif isinstance(token, tokens.AnchorToken):
            self._anchor_starts[token.value] = start
        elif isinstance(token, tokens.AliasToken):
            self.aliases.append(Alias(token.value, start, self._anchor_starts[token.value]))
        return token

    def _note_comments(self, start: int, end: int) -> None:
        for match in _COMMENT.finditer(self.text, start, end):
            self.comments[match.start()] = match.group()


@lru_cache(maxsize=8)
def outline_of(text: str) -> Outline:
    """Returns a text's outline. One edit asks for it several times, so it is cached, and callers must not change it."""
    return Outline(text)
