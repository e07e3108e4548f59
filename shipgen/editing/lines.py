"""Answers questions about the line that a position in a text is on."""

import re

_LINE_BREAK = re.compile(r"\r\n|\r|\n")


def line_start(text: str, position: int) -> int:
    return max(text.rfind("\n", 0, position), text.rfind("\r", 0, position)) + 1


def line_end(text: str, position: int) -> int:
    """Returns the position of the line's break, or the end of the text if it has none."""
    match = _LINE_BREAK.search(text, position)
    return match.start() if match else len(text)


def line_break(text: str, position: int) -> str:
    """Returns the characters that end this line. A last line without any takes those of the first line."""
    match = _LINE_BREAK.search(text, position) or _LINE_BREAK.search(text)
    return match.group() if match else "\n"


def line_number(text: str, position: int) -> int:
    return len(_LINE_BREAK.findall(text, 0, position)) + 1


def line_starts(text: str) -> list[int]:
    """Returns the position at which each line starts."""
    return [0, *(match.end() for match in _LINE_BREAK.finditer(text))]


def column(text: str, position: int) -> int:
    return position - line_start(text, position)


def starts_line(text: str, position: int) -> bool:
    """Says whether only spaces come before this position on its line."""
    return not text[line_start(text, position) : position].strip()


def rest_of_line(text: str, position: int) -> str:
    return text[position : line_end(text, position)]


def new_line_under(text: str, position: int) -> str:
    """Returns a line break, and the spaces that lead to this position's column."""
    return line_break(text, position) + " " * column(text, position)
