"""Small pieces of English that messages and sheets share."""

import re
from collections.abc import Iterable

# Characters that would steer a terminal or reorder a line, or that are not text at all.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Returns the items as a list in a sentence: `a, b and c`."""
    names = list(items)
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}"


def counted(count: int, singular: str, plural: str = "") -> str:
    """Returns the count with its noun: `1 bay` or `2 bays`. Give `plural` where adding an s is wrong."""
    if count == 1:
        return f"{count:,} {singular}"
    return f"{count:,} {plural or singular + 's'}"


def times(count: int, name: str) -> str:
    """Returns `2 × Railgun`, or the name alone for a count of one."""
    return name if count == 1 else f"{count} × {name}"


def with_article(noun: str) -> str:
    article = "an" if noun[:1].lower() in "aeiou" else "a"
    return f"{article} {noun}"


def number(value: int) -> str:
    """Returns the number as text, with a true minus sign if it is negative."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """Returns the number with its sign: `+2` or `−1`."""
    return f"{value:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Returns a chance as a whole percentage. Only a certainty is written 100% or 0%."""
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def interval(low: int, high: int) -> str:
    """Returns `2–5`, or one number if the two ends are the same."""
    return str(low) if low == high else f"{low}–{high}"


def number_ranges(numbers: Iterable[int]) -> str:
    """Returns the numbers with consecutive ones joined: `1–3, 5` for 1, 2, 3 and 5."""
    stretches: list[list[int]] = []
    previous = None
    for value in sorted(numbers):
        if previous != value - 1:
            stretches.append([])
        stretches[-1].append(value)
        previous = value
    return ", ".join(interval(min(stretch), max(stretch)) for stretch in stretches)


def shortened(text: str, most: int = 60) -> str:
    """Returns the text on one line of at most `most` characters, ending in `…` if it was cut."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def quoted(text: str) -> str:
    """Returns a user's text, shortened and in quotes, for a message."""
    return f'"{shortened(text)}"'


def visible(text: str) -> str:
    """Returns the text with each unprintable character written as an escape. Tabs become spaces, and newlines stay."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text.replace("\t", " "))


def one_line(text: str) -> str:
    """Returns the text made `visible`, with a space for each newline."""
    return visible(text.replace("\n", " "))


def marked_if_homebrew(name: str, homebrew: bool) -> str:
    """Returns a part's name, marked if it is homebrew."""
    return f"{name} (homebrew)" if homebrew else name


def title_of(file_name: str) -> str:
    """Returns the title that a file's name suggests: `Far Lantern` for `far-lantern`."""
    words = [word for word in re.split(r"[\s_-]+", file_name) if word]
    if not words:
        return "Untitled"
    return " ".join(word[0].upper() + word[1:] for word in words)


def unbroken(text: str) -> str:
    """Returns the text with no-break spaces, so that it stays on one line."""
    return text.replace(" ", "\u00a0")
