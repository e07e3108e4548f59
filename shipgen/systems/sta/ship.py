"""A ship, and the numbers that follow from it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from shipgen.loading.pasted_text import is_dash
from shipgen.model.fields import Fields
from shipgen.systems.sta.rulebook import CONSTANTS, CREWS, DEPARTMENTS, Crew, Rulebook, Talent
from shipgen.systems.sta.talents import Listing, distinct, read_listing
from shipgen.systems.sta.weapons import Weapon, read_weapon


@dataclass(frozen=True)
class Sum:
    """A number with its working: each term is an amount and where it comes from."""

    terms: tuple[tuple[int, str], ...]

    @property
    def raw(self) -> int:
        """The sum of the terms, which unlike `total` may be below 0."""
        return sum(amount for amount, _ in self.terms)

    @property
    def total(self) -> int:
        return max(self.raw, 0)


@dataclass(frozen=True, eq=False)
class Ship:
    rulebook: Rulebook
    build: Fields
    scale: int
    small_craft: bool
    crew: Crew | None
    """An NPC ship's crew. A players' ship has none."""
    systems: Mapping[str, int]
    """The ratings of the systems that the build gives."""
    departments: Mapping[str, int]
    modifiers: Mapping[str, int]
    listings: tuple[Listing, ...]
    traits: tuple[str, ...]
    weapons: tuple[Weapon, ...]

    @cached_property
    def talents(self) -> tuple[Talent, ...]:
        return distinct(self.listings)

    @property
    def armed(self) -> bool:
        return any(not weapon.harmless for weapon in self.weapons)

    @property
    def qualities(self) -> list[str]:
        """The qualities of all its weapons. A choice, such as `Area or Spread`, also counts as each of its parts."""
        typed = [quality for weapon in self.weapons for quality in weapon.qualities]
        return [name for quality in typed for name in (quality, *re.split(r" or |/", quality, flags=re.IGNORECASE))]

    def derived(self, stat: str) -> Sum:
        """Works out one of the `DERIVED` stats, with what the talents and modifiers add to it."""
        extras = [(talent.bonuses.get(stat, 0), talent.ranked_name) for talent in self.talents]
        extras.append((self.modifiers.get(stat, 0), "modifier"))
        terms = self._base(stat) + [(amount, source) for amount, source in extras if amount]
        return Sum(tuple(terms))

    def assist(self, system: str, department: str) -> int | None:
        """Returns the ship's target number when it assists, or None if the build does not rate the system."""
        return self.systems[system] + self.departments[department] if system in self.systems else None

    def dice(self, weapon: Weapon) -> Sum:
        if weapon.damage is not None:
            return Sum(((weapon.damage, "as given"),))
        if weapon.kind is None or weapon.kind.dice is None:
            return Sum(())
        terms = [] if weapon.torpedo else [(self.scale, "Scale")]
        terms += [(weapon.kind.dice, weapon.kind.name), (self.departments["security"], "Security")]
        if weapon.salvo:
            terms.append((CONSTANTS["salvo_dice"], "salvo"))
        return Sum(tuple(terms))

    def _base(self, stat: str) -> list[tuple[int, str]]:
        structure, engines, security = self.systems["structure"], self.systems["engines"], self.departments["security"]
        bases = {
            "shields": [(structure, "Structure"), (security, "Security")],
            "resistance": [(self.scale, "Scale")],
            "power": [(engines, "Engines")],
            "crew_support": [(self.scale, "Scale")],
        }
        if self.small_craft:
            divisor = CONSTANTS["small_craft_divisor"]
            bases["shields"] = [((structure + security) // divisor, f"(half of {structure + security})")]
            bases["power"] = [(ceil(engines / divisor), f"(half of {engines})")]
            bases["crew_support"] = [(0, "for a small craft")]
        return bases[stat]


def assemble(rulebook: Rulebook, build: Fields) -> Ship:
    listings = []
    if talents := build.get("talents"):
        listings = [read_listing(rulebook, item, span) for item, span in zip(talents, talents.spans, strict=True)]
    weapons = [read_weapon(entry) for entry in build.get("weapons", ())]
    return Ship(
        rulebook=rulebook,
        build=build,
        scale=build["scale"],
        small_craft=build.get("small_craft", False),
        crew=CREWS.get(build.get("crew_quality")),
        systems=build["systems"],
        departments={key: build.get("departments", {}).get(key, 0) for key in DEPARTMENTS},
        modifiers=build.get("modifiers", {}),
        listings=tuple(listing for listing in listings if not is_dash(listing.talent.name)),
        traits=tuple(trait for trait in build.get("traits", ()) if not is_dash(trait)),
        weapons=tuple(weapon for weapon in weapons if not is_dash(weapon.name)),
    )
