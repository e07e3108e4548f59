"""Shows a campaign file's changes and faults to players, without its hidden homebrew."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import replace

from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml import nodes
from shipgen.loading.yaml.parser import parse
from shipgen.loading.yaml.source import Source
from shipgen.model.diagnostics import Diagnostic
from shipgen.words.names import fold

_LINES_OF_CONTEXT = 2
_STAND_IN = "(not shown, to keep homebrew hidden)"
# This matches `hidden` loosely, because a row with a misspelt key is just as secret.
_HIDDEN_KEY = re.compile(r"""\bhid+(?:e|en|n)?["']?\s*:""", re.IGNORECASE)


class CampaignText:
    """A campaign file before and after a branch. A row that either version hides is kept out of both."""

    def __init__(self, old: Source, new: Source) -> None:
        self._old, self._new = old, new
        rows = [row for source in (old, new) for row in _mappings_in(_root_of(source))]
        self._hidden_names = {_name_of(row) for row in rows if _is_hidden(row)} - {""}
        self._hides_something = any(_HIDDEN_KEY.search(_without_comments(source)) for source in (old, new))
        self._hidden_in_new = self._hidden_lines(new)

    def patch(self) -> str:
        """Returns the change as a unified diff."""
        old_lines = self._shown_lines(self._old, self._hidden_lines(self._old))
        new_lines = self._shown_lines(self._new, self._hidden_in_new)
        # The real lines are compared, so that a change to a hidden row still shows as a change.
        matcher = difflib.SequenceMatcher(None, _lines_of(self._old), _lines_of(self._new))
        patch = []
        for hunk in matcher.get_grouped_opcodes(_LINES_OF_CONTEXT):
            _, _, _, first_line, _ = hunk[0]
            patch.append(f"@@ line {first_line + 1} @@")
            for change, old_start, old_end, new_start, new_end in hunk:
                if change == "equal":
                    patch += [f" {line}" for line in new_lines[new_start:new_end]]
                else:
                    patch += [f"-{line}" for line in old_lines[old_start:old_end]]
                    patch += [f"+{line}" for line in new_lines[new_start:new_end]]
        return "\n".join(patch)

    def censored(self, diagnostic: Diagnostic) -> Diagnostic:
        """Returns a diagnostic of the new version, without its words if they could tell of hidden homebrew."""
        words = f"{diagnostic.message} {diagnostic.help}"
        if diagnostic.span.line in self._hidden_in_new or self._names_a_hidden_row(words):
            message = "this fault is not shown, to keep homebrew hidden"
            return replace(diagnostic, message=message, help="run `shipgen check` to read it", excerpt="")
        return diagnostic

    def _shown_lines(self, source: Source, hidden: set[int]) -> list[str]:
        shown = []
        for number in range(1, len(source.lines) + 1):
            line = source.quotable(number)
            if line.strip() and (number in hidden or self._names_a_hidden_row(line)):
                line = " " * _indent(line) + _STAND_IN
            shown.append(line)
        return shown

    def _names_a_hidden_row(self, text: str) -> bool:
        return any(name in fold(text) for name in self._hidden_names)

    def _hidden_lines(self, source: Source) -> set[int]:
        """Returns the numbers of the lines that hold hidden rows. In a file that does not parse, any line may."""
        root = _root_of(source)
        if root is None:
            return set(range(1, len(source.lines) + 1)) if self._hides_something else set()
        rows = [row for row in _mappings_in(root) if _is_hidden(row) or _name_of(row) in self._hidden_names]
        return {number for row in rows for number in _lines_of_row(row, source)}


def _root_of(source: Source) -> nodes.Mapping | None:
    try:
        root, _ = parse(source)
    except UnreadableError:
        return None
    return root


def _mappings_in(node: nodes.Node | None) -> Iterator[nodes.Mapping]:
    if isinstance(node, nodes.Mapping):
        yield node
        for _, value in node.all_pairs:
            yield from _mappings_in(value)
    elif isinstance(node, nodes.Sequence):
        for item in node.items:
            yield from _mappings_in(item)


def _is_hidden(row: nodes.Mapping) -> bool:
    values = [value for key, value in row.all_pairs if _HIDDEN_KEY.match(f"{key.text}:")]
    return any(isinstance(value, nodes.Scalar) and fold(value.text) not in ("false", "no") for value in values)


def _name_of(row: nodes.Mapping) -> str:
    names = (value for key, value in row.all_pairs if fold(key.text) == "name")
    return next((fold(name.text) for name in names if isinstance(name, nodes.Scalar)), "")


def _lines_of_row(row: nodes.Mapping, source: Source) -> Iterator[int]:
    """Yields the lines of a row, of the comments just above it, and of any keys that it takes from an anchor."""
    above = row.span.line - 1
    while source.line(above).lstrip().startswith("#"):
        yield above
        above -= 1
    yield from range(row.span.line, max((key.span.line for key, _ in row.pairs), default=0))
    for first in {row.span.line, *(key.span.line for key, _ in row.all_pairs)}:
        yield from _lines_of_value(source, first)


def _lines_of_value(source: Source, first: int) -> Iterator[int]:
    """Yields a line, and those that continue it by their indentation or inside its braces."""
    margin = _indent(source.line(first))
    open_braces = 0
    for number, line in enumerate(source.lines[first - 1 :], first):
        if number > first and line.strip() and _indent(line) <= margin and open_braces <= 0:
            return
        open_braces += line.count("{") - line.count("}")
        yield number


def _lines_of(source: Source) -> list[str]:
    return source.lines if source.text else []


def _without_comments(source: Source) -> str:
    return "\n".join(line for line in source.lines if not line.lstrip().startswith("#"))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
