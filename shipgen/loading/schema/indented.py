"""Keys that a slip of indentation has made part of the text above them."""

import re
from collections.abc import Iterator

from shipgen.loading.rules import KEY_IN_TEXT
from shipgen.loading.schema.documents import Schema
from shipgen.loading.yaml.source import Source
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.words.names import fold

_SECRET = "gm_notes"
_PRINTED = ("description", "notes")
_KEY = re.compile(r"\s+(\w[\w -]{0,30}):(?:\s|$)")


def keys_in_text(build: Fields, schema: Schema, source: Source) -> Iterator[Diagnostic]:
    """Prose may well say `Crew: five`, so only a secret counts, or the exact spelling of a key that the build lacks."""
    absent = schema["properties"].keys() - build.key_spans.keys()
    for owner in (owner for owner in _PRINTED if ":" in build.get(owner, "")):
        start = build.key_spans[owner]
        for number, line in enumerate(source.lines[start.line :], start.line + 1):
            if line[: start.column].strip():
                break
            key = _KEY.match(line)
            if key and key[1] in build[owner] and (key[1] in absent or fold(key[1]) == fold(_SECRET)):
                outcome = "printed for the players" if fold(key[1]) == fold(_SECRET) else "only text"
                yield KEY_IN_TEXT.report(
                    f"`{key[1]}` is indented under `{owner}`, so it is {outcome}",
                    Span(number, key.start(1) + 1, len(key[1])),
                    f"start it as far left as `{owner}`",
                )
