"""Keeps the names of a ship's hidden homebrew out of the catalog, except for the ship's own page."""

import re
from dataclasses import dataclass

from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled
from shipgen.model.profile import Profile

UNDISCLOSED = "Undisclosed"


@dataclass(frozen=True)
class Disclosure:
    """Which of the names that a ship or a campaign uses are hidden, and which are not."""

    hidden_parts: frozenset[str]
    hidden_names: frozenset[str]
    """The hidden parts, and whatever else is hidden, such as a budget tier."""
    public_names: frozenset[str]

    def public(self, text: str, stand_in: str = UNDISCLOSED) -> str:
        """Returns the text with a stand-in for each hidden name."""
        if not self.hidden_names:
            return text
        # The longest name wins, so that a hidden "Laser" leaves a public "Pulse Laser" alone.
        names = sorted(self.hidden_names | self.public_names, key=len, reverse=True)
        pattern = rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)( \(homebrew\))?"
        public_names = {name.casefold() for name in self.public_names}

        def replacement(match: re.Match[str]) -> str:
            return match[0] if match[1].casefold() in public_names else stand_in

        return re.sub(pattern, replacement, text, flags=re.IGNORECASE)


def disclosure_of(compiled: Compiled, profile: Profile) -> Disclosure:
    assert compiled.system
    public_names = {name for name, _ in profile.parts}
    if profile.chassis:
        public_names.add(profile.chassis)
    # A hidden change to a rulebook's part leaves its name public.
    definitions = compiled.system.definitions(compiled.ship)
    hidden_parts = frozenset(name for name, definition in definitions.items() if definition.hidden) - public_names
    return Disclosure(hidden_parts, hidden_parts.union(profile.hidden_names), frozenset(public_names))


def campaign_disclosure(campaign: Campaign) -> Disclosure:
    """Returns which names of all the campaign's tables are hidden."""
    vocabularies = [vocabulary for system in campaign.systems.values() for vocabulary in system.vocabularies.values()]
    public = frozenset(name for vocabulary in vocabularies for name in vocabulary.offered)
    hidden = frozenset(name for vocabulary in vocabularies for name in vocabulary.names) - public
    return Disclosure(hidden, hidden, public)
