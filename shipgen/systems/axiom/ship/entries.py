"""One line of a build's `weapons` or `bays`."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from shipgen.model.diagnostics import Span
from shipgen.systems.axiom.tables.parts import Part

PartT = TypeVar("PartT", bound=Part, covariant=True)


@dataclass(frozen=True)
class Entry(Generic[PartT]):
    part: PartT
    count: int = 1
    label: str = ""
    arc: str | None = None
    span: Span = field(default=Span(), compare=False)

    def as_fields(self) -> dict[str, object]:
        """As a build would give it."""
        extras = {"count": self.count if self.count > 1 else None, "arc": self.arc, "label": self.label}
        return {"name": self.part.name, **{key: value for key, value in extras.items() if value}}
