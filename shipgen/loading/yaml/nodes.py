"""A YAML document as it was typed: every value is still text.

The classes have YAML's own names. Write them as `nodes.Mapping`, to keep them apart from those of `collections.abc`.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from shipgen.model.diagnostics import Span


@dataclass
class Scalar:
    text: str
    span: Span
    quoted: bool = False

    @property
    def is_null(self) -> bool:
        if not self.text.strip():
            return True
        return not self.quoted and self.text in ("~", "null", "Null", "NULL")


@dataclass
class Sequence:
    span: Span
    items: list[Node] = field(default_factory=list)
    bracketed: bool = False


@dataclass
class Mapping:
    span: Span
    pairs: list[tuple[Scalar, Node]] = field(default_factory=list)
    inherited: list[tuple[Scalar, Node]] = field(default_factory=list)
    """The pairs merged in by `<<:`. The mapping's own pairs win over these, and earlier ones over later."""
    bracketed: bool = False
    """Whether it stands in braces or brackets, where a comma ends a value."""

    @property
    def all_pairs(self) -> list[tuple[Scalar, Node]]:
        return self.pairs + self.inherited


Node: TypeAlias = Scalar | Sequence | Mapping
