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
# This matches `gm_notes` loosely, because a misspelt key holds the same secrets.
_SECRET_KEY = re.compile(r"""\bgm['’]?s?[\s_-]*(?:not|sec)\w*["']?\s*:?""", re.IGNORECASE)
_KEY_AT_MARGIN = re.compile(r"""\s*["']?\w[\w '-]*["']?\s*:(\s|$)""")


@dataclass(frozen=True)
class Source:
    """The text of one file, by lines. Lines are numbered from 1."""

    text: str

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self.text)

    def line(self, number: int) -> str:
        """Returns the line, or an empty string if there is none with that number."""
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def quotable(self, number: int) -> str:
        """Returns the line without anything of `gm_notes`, for output that players may read."""
        return self._censored.get(number, self.line(number))

    def excerpted(self, diagnostic: Diagnostic) -> Diagnostic:
        """Returns the diagnostic with its line of the file as its excerpt."""
        return replace(diagnostic, excerpt=self.quotable(diagnostic.span.line))

    def in_order(self, diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """Returns the diagnostics gravest first and then down the file, each once and with its excerpt."""
        rank = list(Severity).index
        ordered = sorted(
            dict.fromkeys(diagnostics), key=lambda diagnostic: (rank(diagnostic.severity), diagnostic.span)
        )
        return tuple(map(self.excerpted, ordered))

    @cached_property
    def _censored(self) -> dict[int, str]:
        """Returns what may be shown in place of each line that holds GM notes, by line number.

        It goes by indentation, because the secrets must also be kept in a file that does not parse.
        """
        censored: dict[int, str] = {}
        secret_indent = None
        for number, line in enumerate(self.lines, 1):
            indent = len(line) - len(line.lstrip())
            if secret_indent is not None and (indent > secret_indent or not _KEY_AT_MARGIN.match(line)):
                censored[number] = ""
            elif (key := _SECRET_KEY.search(line)) and not line.lstrip().startswith("#"):
                censored[number] = line[: key.end()] + " …"
                secret_indent = indent
            else:
                secret_indent = None
        return censored


def end_of(text: str) -> Span:
    """Returns the position just after `text`, which is the opening stretch of a file."""
    lines = _LINE_END.split(text)
    return Span(len(lines), len(lines[-1]) + 1)


def span_of_match(match: re.Match[str], line_number: int) -> Span:
    """Returns the span of the first group of a match that was made on one line."""
    return Span(line_number, match.start(1) + 1, len(match[1]))


def read_source(path: Path) -> Source:
    """Reads a file, or raises `UnreadableError` if it cannot be opened or decoded."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"this file cannot be opened: {error.strerror}"
        advice = "check that it is there and that you may read it"
        raise UnreadableError(BAD_YAML.report(message, Span(), advice)) from error
    return decode_source(data)


def decode_source(data: bytes) -> Source:
    """Decodes a file's bytes, or raises `UnreadableError` if they are too many or are not Unicode."""
    if len(data) > MAX_BYTES:
        message = f"this file is over the limit of {MAX_BYTES // 1024} KiB"
        raise UnreadableError(BAD_YAML.report(message, Span(), "keep long text in a file of its own"))
    try:
        return Source(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        span = end_of(error.object[: error.start].decode(error.encoding, "replace"))
        advice = 'save it again as plain text, with the encoding set to "UTF-8"'
        raise UnreadableError(BAD_YAML.report("this file is not saved as UTF-8", span, advice)) from error
