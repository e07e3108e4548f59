"""Help with building, which a game with construction rules may offer."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal

from shipgen.model.diagnostics import Diagnostic, ShipT

# New tidy values for some keys of a build. None takes a key out.
Edits = Mapping[str, object]


class ImpossibleError(Exception):
    """No legal ship meets a request. The message gives the reason."""


@dataclass(frozen=True)
class Request:
    """What a user asks the designer for. `required` names the parts that the ship must have."""

    chassis: str
    budget: str | None
    role: str
    seed: int | None = None
    required: Sequence[str] = ()
    ftl: bool = False


@dataclass(frozen=True)
class Design:
    """The designer's answer: the keys and values of a build."""

    build: dict[str, object]
    remarks: tuple[str, ...]
    """Where it falls short of what was asked."""


@dataclass(frozen=True)
class Fix:
    """One way to make a ship legal, both in words (`steps`) and as changes to its build."""

    steps: tuple[str, ...]
    edits: Edits


@dataclass(frozen=True)
class Control:
    """One input of the builder's form, with the diagnostics to show beside it."""

    id: str
    label: str
    value: str
    kind: Literal["select", "text"] = "select"
    options: Sequence[tuple[str, str]] = ()
    """The value and the label of each option."""
    faults: list[Diagnostic] = field(default_factory=list)


@dataclass(frozen=True)
class Gauge:
    """A bar in the builder that shows how much of a limit the ship uses."""

    label: str
    used: int
    limit: int | None
    words: str
    strict: bool = True
    """Whether passing the limit makes the ship illegal."""


@dataclass(frozen=True)
class Form:
    """The builder's form for one ship: its gauges, and its controls under their headings."""

    gauges: Sequence[Gauge]
    sections: Mapping[str, Sequence[Control]]


class Workshop(ABC, Generic[ShipT]):
    """A game's designer and fixer.

    `enforced_rules` names the rules that are errors for this build, after the campaign's severities and waivers.
    """

    @property
    @abstractmethod
    def roles(self) -> Sequence[str]:
        """Returns the roles that a ship can be designed for. The first is the default."""

    @abstractmethod
    def design(self, request: Request, enforced_rules: Collection[str]) -> Design:
        """Returns a legal build that meets the request, or raises `ImpossibleError`."""

    @abstractmethod
    def fixes(self, ship: ShipT, enforced_rules: Collection[str]) -> Sequence[Fix]:
        """Returns the ways to make the ship legal in the fewest changes, best first."""

    @abstractmethod
    def request_like(self, ship: ShipT) -> Request:
        """Returns a request for another ship on the same hull and budget."""

    @abstractmethod
    def refit_as(self, ship: ShipT, model: ShipT) -> Edits:
        """Returns the edits that give `ship` the parts of `model`."""
