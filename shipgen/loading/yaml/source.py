"""The text of one file, and the excerpts that may be shown from it."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from shipgen.loading.rules import BAD_YAML, UnreadableError
from shipgen.model.diagnostics import Diagnostic, Severity, Span

MAX_BYTES = 256 * 1024

_LINE_END = re.compile(r"\r\n|\r|\n")
# Loose, because a misspelt key holds the same secrets.
_SECRET_KEY = re.compile(r"""\bgm['’]?s?[\s_-]*(?:not|sec)\w*["']?\s*:?""", re.IGNORECASE)
_KEY_AT_MARGIN = re.compile(r"""\s*["']?\w[\w '-]*["']?\s*:(\s|$)""")


@dataclass(frozen=True)
class Source:
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self.text)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def quotable(self, number: int) -> str:
        """The line without anything of `gm_notes`, for output that players may read."""
        return self._censored.get(number, self.line(number))

    def excerpted(self, diagnostic: Diagnostic) -> Diagnostic:
        return replace(diagnostic, excerpt=self.quotable(diagnostic.span.line))

    def in_order(self, diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """Gravest first, then down the file, each once and with its excerpt."""
        rank = list(Severity).index
        ordered = sorted(dict.fromkeys(diagnostics), key=lambda one: (rank(one.severity), one.span))
        return tuple(map(self.excerpted, ordered))

    @cached_property
    def _censored(self) -> dict[int, str]:
        # By layout and not by parsing: the secrets must also hold in a file that does not parse.
        censored: dict[int, str] = {}
        secret_indent = None
        for number, line in enumerate(self.lines, 1):
            indent = len(line) - len(line.lstrip())
            if secret_indent is not None and (indent > secret_indent or not _KEY_AT_MARGIN.match(line)):
                censored[number] = ""
            elif (key := _SECRET_KEY.search(line)) and not line.lstrip().startswith("#"):
                censored[number], secret_indent = line[: key.end()] + " …", indent
            else:
                secret_indent = None
        return censored


def end_of(text: str) -> Span:
    """The position just after this opening stretch of a file."""
    lines = _LINE_END.split(text)
    return Span(len(lines), len(lines[-1]) + 1)


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"this file cannot be opened: {error.strerror}"
        raise UnreadableError(
            BAD_YAML.report(message, Span(), "check that it is there and that you may read it")
        ) from error
    return decode_source(data)


def decode_source(data: bytes) -> Source:
    if len(data) > MAX_BYTES:
        message = f"this file is over the limit of {MAX_BYTES // 1024} KiB"
        raise UnreadableError(BAD_YAML.report(message, Span(), "keep long text in a file of its own"))
    try:
        return Source(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        span = end_of(error.object[: error.start].decode(error.encoding, "replace"))
        advice = 'save it again as plain text, with the encoding set to "UTF-8"'
        raise UnreadableError(BAD_YAML.report("this file is not saved as UTF-8", span, advice)) from error
