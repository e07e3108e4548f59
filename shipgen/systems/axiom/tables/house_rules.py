"""The readings that a campaign may choose between."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from shipgen.document.blocks import Prose
from shipgen.document.text import joined, strong
from shipgen.loading.tables import read_data

_OPTIONS: Mapping[str, Any] = read_data("shipgen.systems.axiom.tables", "house_rules")


@dataclass(frozen=True)
class HouseRules:
    chosen: Mapping[str, object] = field(default_factory=dict)

    def bent(self, option: str) -> bool:
        """Whether the campaign takes the other reading than shipgen's."""
        default: object = _OPTIONS[option]["default"]
        return self.chosen.get(option, default) != default

    def in_force(self, banned: Sequence[str] = ()) -> list[Prose]:
        """One block, or none where the campaign plays by the book."""
        rules = [(option["title"], option["text"]) for name, option in _OPTIONS.items() if self.bent(name)]
        rules += [("Banned", ", ".join(banned))] * bool(banned)
        line = joined(((strong(f"{title}:"), f" {text}") for title, text in rules), "    ")
        return [Prose((line,), title="House rules")] if rules else []

    @property
    def words(self) -> dict[str, str]:
        """The passages of the card that depend on them."""
        passages = (option.get("house" if self.bent(name) else "usual", {}) for name, option in _OPTIONS.items())
        return {name: text for some in passages for name, text in some.items()}
