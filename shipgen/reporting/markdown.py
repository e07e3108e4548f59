"""Makes users' text inert in Markdown, whether GitHub or a chat program shows it."""

import re

from shipgen.words.phrases import one_line

_MARKUP = re.compile(r"[\\`*_\[\]~|$]|^[#>+-]")
# Mentions, issue references, commit ids, emoji codes and bare links work even when escaped, so they are broken apart.
_BREAK_POINTS = re.compile(
    r"(?<=[@#])(?=\w)|(?<=\w@)(?=[.-])|(?<=:)(?=[/\w])|(?<=www)(?=\.)|(?<=\bGH-)(?=\d)"
    r"|(?<=\b[0-9a-f]{6})(?=[0-9a-f]{1,34}\b)",
    re.IGNORECASE,
)
_START_OF_ENTITY = re.compile(r"&(?=#?\u200b?\w+;)")
_ZERO_WIDTH_SPACE = "\u200b"
_SHORTEST_FENCE = 3


def escape_markdown(text: str) -> str:
    """Returns one line of Markdown that shows `text` as it was typed."""
    text = _BREAK_POINTS.sub(_ZERO_WIDTH_SPACE, one_line(text))
    text = _START_OF_ENTITY.sub("&amp;", text)
    text = text.replace("<", "&lt;").replace(">", "&gt;")
    return _MARKUP.sub(lambda match: "\\" + match.group(), text)


def fenced(text: str, language: str = "") -> str:
    """Returns `text` between code fences that are longer than any run of backticks inside it."""
    longest_run = max((len(run) for run in re.findall(r"`+", text)), default=0)
    fence = "`" * max(_SHORTEST_FENCE, longest_run + 1)
    return f"{fence}{language}\n{text}\n{fence}"
