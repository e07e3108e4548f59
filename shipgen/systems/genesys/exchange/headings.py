"""The headings of a copied stat block, such as `Control Skill:`."""

import re
from itertools import pairwise
from typing import NamedTuple

# Tight typesetting can put a space between any two letters, so these are matched with their spaces anywhere.
_SPELLINGS = {
    "control_skill": ("Control Skill",),
    "complement": ("Complement", "Compliment", "Ship's Complement", "Ship’s Complement", "Crew Complement", "Crew"),
    "passengers": ("Passenger Capacity", "Passengers"),
    "consumables": ("Consumables",),
    "encumbrance": ("Encumbrance Capacity", "Encumbrance"),
    "ftl": ("FTL Range/Speed", "FTL Drive", "FTL"),
    "price/rarity": ("Price/Rarity", "Cost/Rarity"),
    "price": ("Price", "Cost"),
    "rarity": ("Rarity",),
    "weapons": ("Weapons", "Weapon", "Armament"),
    "abilities": ("Abilities", "Special Abilities", "Special Rules", "Vehicle Special Rules", "Additional Rules"),
    "description": ("Description",),
    "notes": ("Notes", "Note", "Source", "Alternate Variants", "Variants"),
    "gm_notes": (
        "GM Notes",
        "GM Note",
        "GM's Notes",
        "GM’s Notes",
        "GM Only",
        "GM",
        "Private Notes",
        "Secrets",
        "Secret",
    ),
}
TERMS = tuple(spelling for spellings in _SPELLINGS.values() for spelling in spellings)
# The headings of running text. They count only at the start of a paragraph, and may come more than once.
PROSE = frozenset({"abilities", "description", "notes", "gm_notes"})

_KEYS = {spelling.replace(" ", "").lower(): key for key, spellings in _SPELLINGS.items() for spelling in spellings}
_ANY = "|".join(" ?".join(map(re.escape, letters)) for letters in sorted(_KEYS, key=len, reverse=True))
_AT_START = re.compile(rf"(?:[•*] ?)?({_ANY})(?: ?: ?|$)", re.IGNORECASE)
_WITHIN = re.compile(rf"(?<!\S)(?=[A-Z])((?i:{_ANY})) ?:")
_TITLED = re.compile(r"(?:[•*] ?)?([A-Z][\w'’/-]*(?: (?:[A-Z0-9(][\w'’/()-]*|of|the|and|to|in|for)){0,5}): ?(.*)")


class Headed(NamedTuple):
    """A text, split after its heading."""

    heading: str
    text: str

    @property
    def key(self) -> str:
        """The key of a build that the heading stands for, or an empty string."""
        return _KEYS.get(self.heading.replace(" ", "").lower(), "")


def known_heading(text: str) -> Headed | None:
    """Splits off a heading that has a key. It ends in a colon, or stands alone with a capital."""
    found = _AT_START.match(text)
    if not found or (":" not in found[0] and text.islower()):
        return None
    return Headed(found[1], text[found.end() :])


def any_heading(text: str) -> Headed | None:
    """Splits off a heading that has a key, or any other few words with capitals before a colon."""
    titled = _TITLED.fullmatch(text)
    return known_heading(text) or (Headed(titled[1], titled[2]) if titled else None)


def cut_at_headings(paragraph: str) -> list[str]:
    """Cuts a paragraph such as `Crew: 2. Passengers: 4.` before each heading. Private notes stay whole."""
    first = known_heading(paragraph)
    is_particular = first is not None and first.key not in PROSE
    starts = {0}
    for found in _WITHIN.finditer(paragraph):
        key = Headed(found[1], "").key
        after_sentence = paragraph[max(found.start() - 2, 0) : found.start()] in (". ", "; ", "| ")
        if (after_sentence or is_particular) and key not in ("notes", "description") and found.start() > len("• "):
            starts.add(found.start())
        if key == "gm_notes":
            break
    return [paragraph[start:end].rstrip(" |") for start, end in pairwise([*sorted(starts), len(paragraph)])]


def first_heading_in(line: str) -> int:
    """Returns where the first heading that has a key starts, or 0."""
    found = _WITHIN.search(line)
    return found.start() if found else 0
