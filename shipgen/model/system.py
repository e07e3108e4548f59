"""What a game must provide to go through the pipeline."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from shipgen.model.blocks import Sheet, Table
from shipgen.model.diagnostics import Check, ShipT
from shipgen.model.fields import Fields
from shipgen.model.names import Vocabulary
from shipgen.model.stats import StatBlock


class GameSystem(ABC, Generic[ShipT]):
    id: str
    """The value of a build's `system`, and the name of its schema and its card."""
    title: str
    checks: Sequence[Check[ShipT]]

    @property
    @abstractmethod
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        """The names that each `x-table` of the schema accepts."""

    @abstractmethod
    def assemble(self, build: Fields) -> ShipT:
        """The ship. Every required key is there, every value passed the schema, and every name is exact."""

    @abstractmethod
    def stats(self, ship: ShipT) -> StatBlock: ...

    @abstractmethod
    def sheet(self, ship: ShipT) -> Sheet:
        """The game's part of the sheet. The name, description, image and notes are added for every game."""

    @abstractmethod
    def card(self) -> Sheet: ...

    @abstractmethod
    def parts(self, chassis: str | None = None) -> Mapping[str, Table]:
        """Reference tables by kind: all rows, or those that suit one of `hulls`."""

    @property
    def hulls(self) -> Vocabulary | None:
        """What `--chassis` chooses among, in a game that has kinds of hull."""
        return None
