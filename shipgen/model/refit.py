"""What changed between two builds of a ship."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from shipgen.model.diagnostics import Diagnostic
from shipgen.model.verdict import Verdict


@dataclass(frozen=True)
class RefitPart:
    key: str
    name: str
    count: int = 1
    details: str = ""
    cost: int | None = None
    """Of them all."""
    does: str = ""
    homebrew: bool = False


@dataclass(frozen=True)
class Definition:
    """What the tables in force say that a part does."""

    text: str
    homebrew: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class Altered:
    what: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class Cost:
    unit: str
    old: int
    new: int


@dataclass(frozen=True)
class Refit:
    """Safe to show to players: it holds nothing of `gm_notes`."""

    old: Verdict
    new: Verdict
    removed: tuple[RefitPart, ...] = ()
    added: tuple[RefitPart, ...] = ()
    altered: tuple[Altered, ...] = ()
    cost: Cost | None = None
    stats: tuple[Altered, ...] = ()
    """By their printed labels."""
    values: Mapping[str, tuple[object, object]] = field(default_factory=dict)
    """The same, by their keys in JSON."""
    broken: tuple[Diagnostic, ...] = ()
    mended: tuple[Diagnostic, ...] = ()
    flags: tuple[Altered, ...] = ()
    """Changes that are the GM's to allow: the game, the budget and the like."""

    @property
    def changed(self) -> bool:
        differences = (self.removed, self.added, self.altered, self.stats, self.values, self.broken, self.mended)
        return any(differences) or bool(self.flags) or self.old.legal != self.new.legal
