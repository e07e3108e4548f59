"""Text as Discord reads and counts it."""

import re

from shipgen.words.phrases import one_line, shortened

_MARKUP = re.compile(r"[\\`*_~|]")
# No backslash stops a mention, a link or an emoji code, so each is broken apart. Discord shows `&lt;` as it is typed.
_BREAK_POINTS = re.compile(
    r"(?<=[@<])|(?<=:)(?=\S)|(?<=#)(?=[^\W\d])|(?<=&)(?=#|\w+;)|(?<=\])(?=\()|(?<=\w\.)(?=[\w-]{2})"
)
_ZERO_WIDTH_SPACE = "\u200b"


def inert(text: str, most: int) -> str:
    """Returns the text, cut to `most` characters, in a form that pings nobody and is no markup or link.

    It must not start a line, where it could still make a heading, a quotation or a list.
    """
    broken = _BREAK_POINTS.sub(_ZERO_WIDTH_SPACE, one_line(shortened(text, most)))
    return _MARKUP.sub(r"\\\g<0>", broken)


def length(text: str) -> int:
    """Counts UTF-16 units. Discord's server counts an emoji as one and JavaScript as two, so this suits both."""
    return len(text.encode("utf-16-le")) // 2
