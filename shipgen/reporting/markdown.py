"""Users' text made inert for Markdown, whether GitHub or a chat shows it."""

import re

from shipgen.words.phrases import one_line

_MARKUP = re.compile(r"[\\`*_\[\]~|$]|^[#>+-]")
# Mentions, issue references, emoji codes and bare links work even when escaped, so they are broken apart.
_LIVE = re.compile(r"(?<=[@#])(?=\w)|(?<=:)(?=[/\w])|(?<=www)(?=\.)|(?<=\bGH-)(?=\d)", re.IGNORECASE)
_ZERO_WIDTH_SPACE = "\u200b"


def escaped(text: str) -> str:
    inert = _LIVE.sub(_ZERO_WIDTH_SPACE, one_line(text))
    inert = re.sub(r"&(?=#?\u200b?\w+;)", "&amp;", inert).replace("<", "&lt;").replace(">", "&gt;")
    return _MARKUP.sub(lambda match: "\\" + match[0], inert)


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
