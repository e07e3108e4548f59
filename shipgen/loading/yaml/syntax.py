"""Why YAML could not read a file, in a player's words.

The parser often stops a line after the slip and speaks of tokens, so this looks at the lines themselves.
"""

import re

from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from shipgen.loading.rules import BAD_YAML
from shipgen.loading.yaml.nodes import Node, Sequence
from shipgen.loading.yaml.source import Source, end_of
from shipgen.model.diagnostics import Diagnostic, Span

QUOTE_IT = "if this is meant as text, put quotes round it"
_CLOSE_IT = "add the closing quote; if the mark is part of the text, put the other kind of quotes round it all"

_KEY = r"\s*(?:- +)?\w[\w '’-]*"
# Group 1 of each pattern is what to point at. The first that matches wins.
_SLIPS = [
    (re.compile(pattern), message, advice)
    for pattern, message, advice in (
        (
            r"\s*(```|~~~)",
            "this is a code fence, copied from a chat or a web page",
            "delete both fence lines",
        ),
        (
            r"(<{7}|={7}|>{7})",
            "this is a git conflict marker",
            "keep one version, and delete the marker lines",
        ),
        (r"({\\rtf)", "this file is saved as rich text", "save it again as plain text"),
        (r"[^\t#]*(\t)", "there is a tab here, and YAML allows only spaces", "replace the tab with spaces"),
        (
            rf"(?:\s*-?|{_KEY}:)([\u00a0\u2000-\u200b\u202f\u3000])",
            "this is a special space, as pasted from a web page or a word processor",
            "delete it and type an ordinary space",
        ),
        (
            r"\s*([•–—]|\*(?= ))",
            "a list's items start with a hyphen, not this mark",
            "write `- ` before each item",
        ),
        (r"\s*(-)[^\s-]", "this hyphen needs a space after it", "write `- ` before each item"),
        (rf"{_KEY}(:)\S", "this colon needs a space after it", "write it as `key: value`"),
        (
            rf"{_KEY}: +(-) ",
            "a list cannot start on its key's line",
            "put each `- item` on a line of its own",
        ),
        (
            rf"""{_KEY}: +[^\s"'\[{{&*!|>#][^#]*?(:)(?:\s|$)""",
            "this text has a colon in it, which YAML takes for another key",
            'put quotes round the text, as in `name: "Vengeance: Reborn"`',
        ),
        (
            rf"""{_KEY}: +(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!')) *([^\s#,}}\]])""",
            "the text goes on after its closing quote",
            "put one pair of quotes round all of it, of the kind that it does not contain",
        ),
        (
            rf"{_KEY}: +([@`%,?*&!|>])(?![-+\d]*\s*(?:#|$))(?!\w+\s*$)",
            "text cannot start with this sign",
            QUOTE_IT,
        ),
        (rf"{_KEY}: +([@`%])", "text cannot start with this sign", QUOTE_IT),
        (rf"{_KEY}: +(\[)[^\]]*\] *[^\s#]", "text that starts with a bracket is a list to YAML", QUOTE_IT),
    )
]


def explain_syntax(source: Source, error: Exception, reached: Span) -> Diagnostic:
    """`reached` is the last value that the parser did read."""
    if isinstance(error, ReaderError):
        message = f"this file has an invisible control character (U+{error.character:04X})"
        advice = "delete it, and check that the file is saved as plain UTF-8 text"
        return BAD_YAML.report(message, end_of(source.text[: error.position]), advice)
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        advice = "look for a backslash inside double quotes, or a %YAML line, and remove it"
        return BAD_YAML.report("YAML cannot read on from here", reached, advice)
    stopped = Span(error.problem_mark.line + 1, error.problem_mark.column + 1)
    opened = Span(error.context_mark.line + 1, error.context_mark.column + 1) if error.context_mark else stopped
    context = error.context or ""
    if "quoted scalar" in context:
        if "escape" in (error.problem or ""):
            advice = "use single quotes round this text, or write / in place of \\"
            return BAD_YAML.report("a backslash inside double quotes starts an escape", stopped, advice)
        return BAD_YAML.report("this quote is never closed", opened, _CLOSE_IT)
    if "flow" in context and "\t" not in source.line(stopped.line):
        return _explain_brackets(source, stopped, opened, reached, context)
    suspect = opened if "simple key" in context else stopped
    return _slip(source, suspect.line, reached.line, _first_line(source)) or _explain_layout(source, suspect, reached)


def explain_unshaped(source: Source, root: Node | None) -> Diagnostic:
    """The file is YAML, but not keys and values."""
    advice = "give each key a line of its own, as in `name: Stellarhawk`"
    if root is None:
        return BAD_YAML.report("this file is empty", Span(), advice)
    if isinstance(root, Sequence):
        advice = "keep one ship or campaign to a file, with no hyphen before its keys"
        return BAD_YAML.report("this file is a list, not keys and values", root.span, advice)
    return _slip(source, root.span.line) or BAD_YAML.report("this file has text, but no keys", root.span, advice)


def _first_line(source: Source) -> int:
    return next((number for number, line in enumerate(source.lines, 1) if line.strip()), 1)


def _slip(source: Source, *lines: int) -> Diagnostic | None:
    for number in lines:
        for pattern, message, advice in _SLIPS:
            if match := pattern.match(source.line(number)[:2000]):
                return BAD_YAML.report(message, Span(number, match.start(1) + 1, len(match[1])), advice)
    return None


def _explain_brackets(source: Source, stopped: Span, opened: Span, reached: Span, context: str) -> Diagnostic:
    if "node" in context:
        return BAD_YAML.report("a value is missing in these brackets, or they are never closed", reached, QUOTE_IT)
    closer = "]" if "sequence" in context else "}"
    if stopped.line == opened.line and closer in source.line(stopped.line)[stopped.column - 1 :]:
        advice = "put a comma between the items, and quotes round text that has a colon or a bracket in it"
        return BAD_YAML.report(f"a comma or {closer} should come before this", stopped, advice)
    return BAD_YAML.report("this bracket is never closed", opened, f"add the closing {closer}")


def _explain_layout(source: Source, suspect: Span, reached: Span) -> Diagnostic:
    line = source.line(suspect.line)
    start = Span(suspect.line, len(line) - len(line.lstrip()) + 1, len(line.strip()))
    if reached.line < suspect.line and reached.length and source.line(reached.line)[reached.column - 1 :][:1] in "\"'":
        opening = source.line(reached.line)[reached.column - 1 :]
        if opening and opening.count(opening[0]) == 1:
            return BAD_YAML.report("this quote is not closed on its line", reached, _CLOSE_IT)
    if reached.line < suspect.line and ":" not in source.line(reached.line) and reached.column == 1:
        line, start = source.line(reached.line), reached
    if ":" not in line and not line.lstrip().startswith("-") and source.line(start.line - 1).lstrip().startswith("- "):
        return BAD_YAML.report(
            "this item of a list has no hyphen", start, "write `- ` before it, in line with the others"
        )
    if ":" not in line and not line.lstrip().startswith("-"):
        advice = "write it as `key: value`, or indent it if it carries on the text above"
        return BAD_YAML.report("this line has no colon after its key", start, advice)
    advice = "start every key at the margin, and indent a list's items alike under a key that has no value"
    return BAD_YAML.report("this line's indentation does not fit the lines above it", start, advice)
