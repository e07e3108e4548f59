"""Finds the control that each diagnostic stands beside."""

from collections.abc import Iterator, Sequence
from typing import Any

from shipgen.model.diagnostics import Diagnostic, KeyPath, Span
from shipgen.model.fields import Fields, Items
from shipgen.model.form import Control


class FaultPlacer:
    """Places the diagnostics of one build among its controls. `typed` holds its fields, faulty ones included."""

    def __init__(self, typed: Fields, controls: Sequence[Control]) -> None:
        self._controls = controls
        self._spans = list(_spans_under(typed, ()))

    def control_for(self, diagnostic: Diagnostic) -> Control | None:
        """Returns the control for the key at fault, or else for the nearest item or mapping that holds that key."""
        path = diagnostic.path or self._path_at(diagnostic.span)
        for length in range(len(path), 0, -1):
            if control := self._control_at(path[:length]):
                return control
        return None

    def _path_at(self, span: Span) -> KeyPath:
        """Returns the path of the value that is typed at `span`, or else of the last one before it on its line."""
        for path, typed_at in self._spans:
            if typed_at == span:
                return path
        before = [(typed_at, path) for path, typed_at in self._spans if typed_at.line == span.line and typed_at < span]
        return next((path for typed_at, path in reversed(before) if typed_at.column < span.column), ())

    def _control_at(self, path: KeyPath) -> Control | None:
        """Returns the control for a path, or for the item that is typed there, or the first one for a key under it."""
        # A control with a span is a game's own. Its path counts only the items that could be read, so it is no guide.
        by_path = [control for control in self._controls if control.span is None]
        spans = [typed_at for typed_path, typed_at in self._spans if typed_path == path]
        exact = (control for control in by_path if control.path == path)
        inside = (control for control in by_path if control.path[: len(path)] == path)
        # One line may fill several mounts. What is left over comes last, and is the likeliest to be at fault.
        by_span = (control for control in reversed(self._controls) if control.span in spans)
        return next(exact, None) or next(inside, None) or next(by_span, None)


def _spans_under(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Span]]:
    """Yields the path of each value with each span where it is typed. A value comes before those inside it."""
    if isinstance(value, Items):
        for index, item in enumerate(value):
            yield (*path, index), value.spans[index]
            yield from _spans_under(item, (*path, index))
    elif isinstance(value, Fields):
        for key, span in value.key_spans.items():
            yield (*path, key), span
        for key, inner in value.items():
            yield (*path, key), value.spans[key]
            yield from _spans_under(inner, (*path, key))
