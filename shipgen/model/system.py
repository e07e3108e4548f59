"""What a game must provide to go through the pipeline."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from shipgen.document.blocks import Sheet, Table
from shipgen.document.handouts import Brief, Cutout, Reveal
from shipgen.model.diagnostics import Check, Diagnostic, ShipT, Span
from shipgen.model.fields import Fields
from shipgen.model.odds import Force, Matchup, Trials
from shipgen.model.profile import Profile
from shipgen.model.refit import Definition
from shipgen.model.stats import StatBlock
from shipgen.model.workshop import Workshop
from shipgen.words.names import Vocabulary


@dataclass(frozen=True)
class Currency:
    unit: str
    total: str
    """The stat that holds a ship's whole cost."""


class GameSystem(ABC, Generic[ShipT]):
    id: str
    """The value of a build's `system`, and the name of its schema and its card."""
    title: str
    checks: Sequence[Check[ShipT]]
    currency: Currency | None = None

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

    @abstractmethod
    def profile(self, ship: ShipT) -> Profile: ...

    @abstractmethod
    def starter(self, chassis: str | None) -> Mapping[str, object]:
        """The game's own keys for a small legal build, on one of `hulls` if it is given."""

    @abstractmethod
    def brief(self, ship: ShipT) -> Brief: ...

    @abstractmethod
    def blank(self, chassis: str | None) -> Sequence[Sheet]:
        """An empty sheet to fill in by hand, and any aid to doing so."""

    def station_cards(self, ship: ShipT) -> Sequence[Cutout]:
        return ()

    def reveal(self, ship: ShipT) -> Reveal | None:
        return None

    def odds(self, sides: Sequence[Sequence[Force[ShipT]]], trials: Trials) -> Matchup | None:
        """None in a game whose fights cannot be worked out from its ships."""
        return None

    def with_campaign(self, section: Fields) -> tuple[GameSystem[ShipT], list[Diagnostic]]:
        """The game as its section of a campaign file bends it, and the faults of that section."""
        return self, []

    def for_build(self, place: str) -> GameSystem[ShipT]:
        """The game for the build at this path from the campaign file."""
        return self

    def implied_keys(self, ship: ShipT) -> Mapping[str, object]:
        """Keys that a build may leave out, with what that means, so that builds can be compared."""
        return {}

    def price(self, key: str, name: str) -> int | None:
        """What one part under this key of a build costs, in a game with a `currency`."""
        return None

    def definitions(self, ship: ShipT) -> Mapping[str, Definition]:
        """Each row of the tables that the ship uses, by name, where a campaign can change them."""
        return {}

    @property
    def patterns(self) -> Mapping[str, Span]:
        """The paths that its section of the campaign gives rules for, and where each was typed."""
        return {}

    def allowances(self, ship: ShipT) -> Mapping[str, str]:
        """What the ship has by the GM's leave, such as its budget. A review points out any change."""
        return {}

    @property
    def workshop(self) -> Workshop[ShipT] | None:
        return None

    @property
    def hulls(self) -> Vocabulary | None:
        """What `--chassis` chooses among, in a game that has kinds of hull."""
        return None
