"""What can be wrong with a file, and where."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

ShipT = TypeVar("ShipT")
# The keys and list indexes that lead from the top of a file to one value.
KeyPath = tuple[str | int, ...]


class Severity(StrEnum):
    """How grave a diagnostic is. The members stand gravest first."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True, order=True)
class Span:
    """A run of characters on one line. Lines and columns count from 1."""

    line: int = 1
    column: int = 1
    length: int = 1


@dataclass(frozen=True)
class Finding:
    """What a game's rule yields: one fault, in a player's words, with what would mend it."""

    message: str
    span: Span
    help: str | Callable[[], str]
    """The hint. One that takes a search is given as a function, so that a trial, which shows none, is spared it."""
    path: KeyPath = ()
    """The key that would mend it, where `span` does not point at that key, as when the key is missing."""

    @property
    def hint(self) -> str:
        return self.help if isinstance(self.help, str) else self.help()


@dataclass(frozen=True)
class Diagnostic:
    """An error, a warning or a note, as it is reported to the user."""

    rule: str
    severity: Severity
    message: str
    span: Span
    help: str
    excerpt: str = ""
    """The line of the file that `span` points into."""
    waiver: str | None = None
    """The campaign's reason for excusing it."""
    path: KeyPath = field(default=(), compare=False)
    """The key that it is about, if whatever found it named one. Otherwise `span` leads to the key."""


@dataclass(frozen=True)
class Rule:
    """Something that a file must get right. `manual` is its page in `shipgen explain`."""

    name: str
    severity: Severity
    manual: str

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]

    def report(self, message: str, span: Span, help: str, path: KeyPath = ()) -> Diagnostic:
        return Diagnostic(self.name, self.severity, message, span, help, path=path)


@dataclass(frozen=True)
class Check(Generic[ShipT]):
    """A game's rule, and the function that looks for breaches of it."""

    rule: Rule
    find: Callable[[ShipT], Iterable[Finding]]
    needs: frozenset[str]
    """The keys that it relies on. It is skipped if one is unreadable, since it would report false faults."""


def check(
    severity: Severity, needs: Iterable[str] = ()
) -> Callable[[Callable[[ShipT], Iterable[Finding]]], Check[ShipT]]:
    """Makes a rule of a function: its name is the rule's name, and its docstring the manual page."""

    def decorate(find: Callable[[ShipT], Iterable[Finding]]) -> Check[ShipT]:
        rule = Rule(find.__name__.replace("_", "-"), severity, inspect.getdoc(find) or "")
        return Check(rule, find, frozenset(needs))

    return decorate
