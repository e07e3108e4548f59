"""Text with emphasis, and the small things that sit in a line of it. It is never markup."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from shipgen.document.figure import Figure


@dataclass(frozen=True)
class Run:
    text: str
    style: Literal["plain", "strong", "soft"] = "plain"


@dataclass(frozen=True)
class TickBoxes:
    """A few tick boxes, in fives. The label stays on their line."""

    count: int = 1
    label: str = ""
    # Bigger than a letter, for boxes that are ticked often.
    large: bool = False
    # How many of them print already ticked.
    ticked: int = 0


@dataclass(frozen=True)
class Icon:
    """A drawing as tall as a letter. `name` stands in for it where there are no pictures."""

    name: str
    figure: Figure


@dataclass(frozen=True)
class Blank:
    """A line to write on."""

    ems: float = 9


Inline: TypeAlias = Run | TickBoxes | Icon | Blank
# A newline in a string breaks the line.
Text: TypeAlias = "str | Inline | tuple[Text, ...]"


def strong(text: object) -> Run:
    return Run(str(text), "strong")


def soft(text: object) -> Run:
    return Run(str(text), "soft")


def row_name(name: str, homebrew: bool) -> Text:
    return (strong(name), soft(" (homebrew)")) if homebrew else strong(name)


def joined(parts: Iterable[Text], separator: Text = " · ") -> Text:
    """The parts that are not empty, with the separator between them."""
    return tuple(piece for part in parts if any(inlines(part)) for piece in (separator, part))[1:]


def inlines(text: Text) -> Iterator[Inline]:
    if isinstance(text, tuple):
        for part in text:
            yield from inlines(part)
    else:
        inline = Run(text) if isinstance(text, str) else text
        if not isinstance(inline, Run) or inline.text:
            yield inline


def plain(text: Text) -> str:
    """The words alone."""
    return "".join(
        inline.text if isinstance(inline, Run) else inline.name if isinstance(inline, Icon) else ""
        for inline in inlines(text)
    )
