"""Keeps the names of a ship's hidden homebrew out of the catalog, except for the ship's own page."""

from shipgen.campaign.disclosure import Disclosure
from shipgen.compiler.build import Compiled
from shipgen.model.profile import Profile


def disclosure_of(compiled: Compiled, profile: Profile) -> Disclosure:
    assert compiled.system
    public_names = {name for name, _ in profile.parts}
    if profile.chassis:
        public_names.add(profile.chassis)
    # A hidden change to a rulebook's part leaves its name public.
    definitions = compiled.system.definitions(compiled.ship)
    hidden_parts = frozenset(name for name, definition in definitions.items() if definition.hidden) - public_names
    return Disclosure(hidden_parts, hidden_parts.union(profile.hidden_names), frozenset(public_names))
