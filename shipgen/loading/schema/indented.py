"""Finds keys that a slip of indentation has made part of the text above them."""

import re
from collections.abc import Iterator

from shipgen.loading.rules import KEY_IN_TEXT
from shipgen.loading.schema.documents import Schema
from shipgen.loading.yaml.source import Source, span_of_match
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields

_PRINTED_KEYS = ("description", "notes")
_INDENTED_KEY = re.compile(r"\s+(\w[\w -]{0,30}):(?:\s|$)")


def keys_in_text(build: Fields, schema: Schema, source: Source) -> Iterator[Diagnostic]:
    """Yields a warning for each line of the description or the notes that was probably meant as a key.

    Prose may well say `Crew: five`, so only the exact spelling of a key that the build lacks counts.
    """
    absent_keys = schema["properties"].keys() - build.key_spans.keys()
    for owner in _PRINTED_KEYS:
        text = build.get(owner, "")
        if ":" not in text:
            continue
        for key, span in _keys_under(build.key_spans[owner], source):
            if key in absent_keys and f"{key}:" in text:
                message = f"`{key}` is indented under `{owner}`, so it is only text"
                yield KEY_IN_TEXT.report(message, span, f"start it as far left as `{owner}`")


def _keys_under(owner: Span, source: Source) -> Iterator[tuple[str, Span]]:
    """Yields what looks like a key, with its span, on each line that is indented under the key at `owner`."""
    for number, line in enumerate(source.lines[owner.line :], owner.line + 1):
        if line[: owner.column].strip():
            return
        if match := _INDENTED_KEY.match(line):
            yield match[1], span_of_match(match, number)
