"""Help with building, which a game with construction rules may offer."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from shipgen.model.diagnostics import ShipT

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
