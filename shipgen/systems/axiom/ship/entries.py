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
        """Returns the entry as a build would give it, without the keys that have their defaults."""
        fields: dict[str, object] = {"name": self.part.name}
        if self.count > 1:
            fields["count"] = self.count
        if self.arc:
            fields["arc"] = self.arc
        if self.label:
            fields["label"] = self.label
        return fields
