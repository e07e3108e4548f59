"""A ship's derived numbers, for programs and for people."""

from collections.abc import Mapping
from dataclasses import dataclass

from shipgen.document.blocks import Table


@dataclass(frozen=True)
class Stat:
    label: str
    value: str
    working: str = ""
    """How the value comes about. One that starts with `=` continues it as a sum."""

    @property
    def aside(self) -> str:
        """The working, as it reads after the value."""
        return self.working if not self.working or self.working.startswith("=") else f"({self.working})"


@dataclass(frozen=True)
class StatBlock:
    summary: str
    """What kind of ship this is, in one line."""
    values: Mapping[str, object]
    """The `stats` object of the JSON report."""
    lines: tuple[Stat, ...]
    ledger: Table | None = None
