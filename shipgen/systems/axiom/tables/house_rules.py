"""House rules: where Axiom can be read in two ways, a campaign may choose the reading that is not the default."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from shipgen.document.blocks import Prose
from shipgen.document.text import joined, strong
from shipgen.loading.tables import read_data

_OPTIONS: Mapping[str, Any] = read_data("shipgen.systems.axiom.tables", "house_rules")


@dataclass(frozen=True)
class HouseRules:
    """A campaign's choices among the options in data/house_rules.toml."""

    chosen: Mapping[str, object] = field(default_factory=dict)

    def is_changed(self, option: str) -> bool:
        """Returns whether the campaign has changed this option from its default."""
        default: object = _OPTIONS[option]["default"]
        return self.chosen.get(option, default) != default

    def changes(self) -> list[tuple[str, str]]:
        """Returns the title and the text of each option that the campaign has changed."""
        return [(option["title"], option["text"]) for name, option in _OPTIONS.items() if self.is_changed(name)]

    def in_force(self, banned: Sequence[str] = ()) -> list[Prose]:
        """Returns a block that lists the changed options and the banned parts, or no block if there are neither."""
        rules = self.changes()
        if banned:
            rules.append(("Banned", ", ".join(banned)))
        if not rules:
            return []
        line = joined(((strong(f"{title}:"), f" {text}") for title, text in rules), "    ")
        return [Prose((line,), title="House rules")]

    @property
    def passages(self) -> dict[str, str]:
        """The passages of the card that depend on an option, by the names that data/card.toml has for them."""
        passages: dict[str, str] = {}
        for name, option in _OPTIONS.items():
            reading = "house" if self.is_changed(name) else "usual"
            passages.update(option.get(reading, {}))
        return passages
