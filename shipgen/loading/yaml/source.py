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
_GM = r"(?<![^\W_])[gd][ ._-]?m['’.]?s?[\s_\-‐‑–—]*+"
_NOTES = "(?:notes?|ntoes|noets|secrets?)"
_COLON = r"""["'*_]*+(?:\s*+:| ++[-–—=] )"""
# A key of GM notes, wherever it stands. A key that is nearly right holds the same secrets.
_SECRET_KEY = re.compile(rf"({_GM}{_NOTES}){_COLON}", re.IGNORECASE)
# An encounter's `notes` are the GM's too. A capital after another word is a title, as in `Field Notes: Part 2`.
ENCOUNTER_SECRET_KEY = re.compile(rf"({_GM}{_NOTES}|\b(?-i:notes)|(?<!\w )\bnotes){_COLON}", re.IGNORECASE)
# Hiding an excerpt costs little, so it is enough that a line seems to speak of GM notes.
_HINT_OF_SECRET = re.compile(rf"""{_GM}(?:not|nto|noe|sec)[a-z]{{0,4}}["']?(?: *+:)?""", re.IGNORECASE)
_KEY_LINE = re.compile(r"""\s*+["']?\w[\w '-]*+["']?\s*+:(\s|$)""")


@dataclass(frozen=True)
class Source:
    """The text of one file, by lines. Lines are numbered from 1."""

    text: str
    secret_key: re.Pattern[str] = _SECRET_KEY

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self.text)

    def line(self, number: int) -> str:
        """Returns the line, or an empty string if there is none with that number."""
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def quotable(self, number: int) -> str:
        """Returns the line without anything of `gm_notes`, for output that players may read."""
        return self._censored.get(number, self.line(number))

    def has_secret(self, text: str) -> bool:
        """Returns whether some text from this file has a key of GM notes in it."""
        return self.secret_key.search(text) is not None

    @property
    def holds_gm_notes(self) -> bool:
        """Whether the file has GM notes, in their place or out of it. A key that is commented out does not count."""
        return any(self.has_secret(line) for line in self.lines if not line.lstrip().startswith("#"))

    def before_secret(self, text: str) -> str:
        """Returns some text from this file up to any key of GM notes, and without the marks that lead up to that."""
        key = self.secret_key.search(text)
        return text[: key.start()].rstrip(" \t\n-*_\"'[{(,") if key else text

    @cached_property
    def secret_keys(self) -> list[Span]:
        """The span of each key of GM notes, down the file."""
        numbered = enumerate(self.lines, 1)
        return [span_of_match(key, number) for number, line in numbered for key in self.secret_key.finditer(line)]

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

        Secrets must also be kept in a file that does not parse, so the notes run on to the next key at the margin.
        """
        key_indents = {number: _indent(line) for number, line in enumerate(self.lines, 1) if _KEY_LINE.match(line)}
        margin = min(key_indents.values(), default=0)
        censored: dict[int, str] = {}
        in_secret = False
        for number, line in enumerate(self.lines, 1):
            if in_secret and key_indents.get(number) != margin:
                censored[number] = ""
                continue
            key_ends = [key.end() for pattern in (self.secret_key, _HINT_OF_SECRET) if (key := pattern.search(line))]
            if key_ends:
                censored[number] = line[: min(key_ends)] + " …"
            in_secret = bool(key_ends) and not line.lstrip().startswith("#")
        return censored


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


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
