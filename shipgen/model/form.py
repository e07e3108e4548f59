"""The builder's form: its controls, and the interface by which a game supplies some of its own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from shipgen.model.diagnostics import KeyPath, ShipT, Span

ControlKind = Literal["text", "longtext", "number", "toggle", "choice", "part", "open-choice", "action"]
# New tidy values for a build, each under a key or under a path such as `("weapons", 0, "arc")`. None takes a value out.
PathEdits = Mapping[str, object] | Mapping[KeyPath, object]


class Option(NamedTuple):
    """One value that a control offers, and the words that stand for it."""

    value: str
    label: str


@dataclass(frozen=True)
class Control:
    """One input of the form. Its id is stable, and holds only letters, digits, hyphens and underscores."""

    id: str
    label: str
    kind: ControlKind
    value: str
    """What the build says, or "" if it says nothing. A toggle's is "true" or "false"."""
    help: str = ""
    options: Sequence[Option] = ()
    """The list of a `choice` or an `open-choice`. A `part` may give the label of its present value here."""
    path: KeyPath = ()
    """The key that it sets. A diagnostic about that key, even a missing one, stands beside the control."""
    span: Span | None = None
    """Where its part was typed, for a control that stands for an item of a list. Diagnostics there stand beside it."""
    placeholder: str = ""
    """The number that is in force while a `number` is empty. Stepping starts from it."""


@dataclass(frozen=True)
class Group:
    """Controls that belong together, such as a weapon and its arc."""

    id: str
    title: str
    controls: Sequence[Control]
    folded: bool = False
    """Whether it is used so rarely that the page may hide it until it is asked for."""


@dataclass(frozen=True)
class Section:
    """One heading of the form, and the groups under it."""

    title: str
    groups: Sequence[Group]


@dataclass(frozen=True)
class Gauge:
    """A bar that shows how much of a limit the ship uses."""

    label: str
    used: int
    limit: int | None
    words: str
    strict: bool = True
    """Whether passing the limit makes the ship illegal."""


@dataclass(frozen=True)
class Choice:
    """One entry of a part picker. The builder tries it on the ship, and adds the stats and faults that it changes."""

    value: str
    label: str
    does: str = ""
    cost: str = ""
    """Its price in words, such as `6 BP · 4 PU`."""
    why_not: str | None = None
    """Why it cannot go here at all. Without this, the builder gives the first new error that it would cause."""


class GameForm(ABC, Generic[ShipT]):
    """A game's own part of the builder's form. Every key that it does not claim gets controls made from the schema.

    Each method is given the ship as far as its build could be read, and the indexes in its edits are those of that
    ship. The builder keeps what could not be read, and gives it controls of its own.
    """

    keys: Collection[str] = ()
    """The top-level keys of a build that `sections` covers."""

    def sections(self, ship: ShipT) -> Sequence[Section]:
        """Returns the controls for `keys`. A section that has the title of a default one, such as "Ship", joins it."""
        return ()

    def change(self, ship: ShipT, control: str, value: str) -> PathEdits:
        """Returns the edits that set a control of `sections` to `value`. A bad value is written as it is."""
        return {}

    def choices(self, ship: ShipT, control: str) -> Sequence[Choice]:
        """Returns the entries of the picker for a control of `sections`, including the parts that do not fit."""
        return ()

    def starting_hulls(self, names: Sequence[str]) -> Sequence[Choice]:
        """Returns a few words on each of the named hulls, for a player who has no ship yet."""
        return ()

    @abstractmethod
    def gauges(self, ship: ShipT) -> Sequence[Gauge]:
        """Returns the bars that stay in view while the ship is built."""
