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
    chassis: str
    budget: str | None
    role: str
    seed: int | None = None
    required: Sequence[str] = ()
    ftl: bool = False


@dataclass(frozen=True)
class Design:
    build: dict[str, object]
    remarks: tuple[str, ...]
    """Where it falls short of what was asked."""


@dataclass(frozen=True)
class Fix:
    steps: tuple[str, ...]
    edits: Edits


@dataclass(frozen=True)
class Control:
    id: str
    label: str
    value: str
    kind: Literal["select", "text"] = "select"
    options: Sequence[tuple[str, str]] = ()
    """Each value, and its words."""
    faults: list[Diagnostic] = field(default_factory=list)


@dataclass(frozen=True)
class Gauge:
    label: str
    used: int
    limit: int | None
    words: str
    # Passing the limit makes the ship illegal.
    strict: bool = True


@dataclass(frozen=True)
class Form:
    gauges: Sequence[Gauge]
    sections: Mapping[str, Sequence[Control]]


class Workshop(ABC, Generic[ShipT]):
    """`enforced_rules` names the rules that are errors for this build, once the campaign has had its say."""

    @property
    @abstractmethod
    def roles(self) -> Sequence[str]:
        """The first is the default."""

    @abstractmethod
    def design(self, request: Request, enforced_rules: Collection[str]) -> Design: ...

    @abstractmethod
    def fixes(self, ship: ShipT, enforced_rules: Collection[str]) -> Sequence[Fix]:
        """The ways to make the ship legal in the fewest changes, best first."""

    @abstractmethod
    def form(self, ship: ShipT, diagnostics: Sequence[Diagnostic]) -> Form: ...

    @abstractmethod
    def request_like(self, ship: ShipT) -> Request:
        """For another ship on the same hull and budget."""

    @abstractmethod
    def refit_as(self, ship: ShipT, model: ShipT) -> Edits:
        """Gives a ship the parts of another."""

    @abstractmethod
    def change(self, ship: ShipT, control: str, value: str) -> Edits:
        """What setting one control of the form does to the build."""
