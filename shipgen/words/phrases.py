"""Small pieces of English that messages and sheets share."""

import re
from collections.abc import Iterable
from itertools import groupby

_STEERING = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def times(count: int, name: str) -> str:
    return name if count == 1 else f"{count} × {name}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Only a certainty is 100% or 0%."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def interval(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def runs(numbers: Iterable[int]) -> str:
    """`1–3, 5` for 1, 2, 3 and 5."""
    groups = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    stretches = ([value for _, value in group] for _, group in groups)
    return ", ".join(interval(stretch[0], stretch[-1]) for stretch in stretches)


def shortened(text: str, most: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def quoted(text: str) -> str:
    return f'"{shortened(text)}"'


def visible(text: str) -> str:
    """With each character that would steer a terminal, or reorder a line, spelt out. Newlines stay."""
    return _STEERING.sub(lambda match: match[0].encode("unicode_escape").decode(), text.replace("\t", " "))


def one_line(text: str) -> str:
    return visible(" ".join(text.split("\n")))


def marked(name: str, homebrew: bool) -> str:
    return f"{name} (homebrew)" if homebrew else name


def title_of(file_name: str) -> str:
    """`Far Lantern` for `far-lantern`."""
    return " ".join(word[0].upper() + word[1:] for word in re.split(r"[\s_-]+", file_name) if word) or "Untitled"


def unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")
