"""A YAML document as it was typed: every value is still text."""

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
        return not self.text.strip() or (not self.quoted and self.text in ("~", "null", "Null", "NULL"))


@dataclass
class Sequence:
    span: Span
    items: list[Node] = field(default_factory=list)


@dataclass
class Mapping:
    span: Span
    pairs: list[tuple[Scalar, Node]] = field(default_factory=list)
    # From `<<:`. The mapping's own pairs win over these, and earlier ones over later.
    inherited: list[tuple[Scalar, Node]] = field(default_factory=list)


Node: TypeAlias = Scalar | Sequence | Mapping
