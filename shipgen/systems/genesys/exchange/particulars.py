"""Sorts the paragraphs of one copied stat block into the keys of a build."""

import re
from collections.abc import Iterable

from shipgen.loading.pasted_text import is_dash, whole_number
from shipgen.systems.genesys.exchange.armament import STATS_OF_A_WEAPON, read_weapons, starts_with_a_weapon
from shipgen.systems.genesys.exchange.draft import Draft, UnreadableError
from shipgen.systems.genesys.exchange.headings import PROSE, Headed, any_heading, cut_at_headings, known_heading
from shipgen.systems.genesys.exchange.paragraphs import Paragraph
from shipgen.systems.genesys.exchange.symbols import UNKNOWN_MARK, with_symbols_in_words
from shipgen.words.phrases import quoted

# The full stop of `Lt.` ends no value, and nor does one in brackets.
_END_OF_VALUE = re.compile(r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])\. (?=[A-Z](?![^()]{0,200}\)))")
_BETWEEN_PRICE_AND_RARITY = re.compile(r"/(?![Aa]\b)")
_NEXT_ABILITY = re.compile(r"(?<=\.) (?=[A-Z][\w'’-]*(?: [A-Z0-9][\w'’/-]*){0,4}: )")
_BRACKETED_ABILITY = re.compile(r"([A-Z][^().,;:]{0,50}) \(((?:[^()]|\([^()]*\))+)\)[.,;]? ?")
# After a heading with no key, fewer words than this are a particular, such as `Sensor Range: Short.`
_SHORTEST_RULE = 6


def read_particulars(paragraphs: Iterable[Paragraph], section: str, draft: Draft) -> None:
    """Reads paragraphs into the draft. Until a heading comes, text belongs to `section`, a key of `PROSE` or none."""
    for paragraph in paragraphs:
        text = with_symbols_in_words(paragraph.text)
        if UNKNOWN_MARK.search(text):
            draft.left_out.append(
                "dice or symbols that copied text does not show: look for square brackets in the build"
            )
        if paragraph.is_title and section != "gm_notes":
            section = "notes"
        for part in [text] if section == "gm_notes" else cut_at_headings(text):
            headed = known_heading(part)
            if headed and (section != "gm_notes" or headed.key not in PROSE):
                if headed.key == "weapons" and draft.weapons and section != "weapons":
                    raise _given_twice(headed)
                section = _read_headed(headed, draft)
            else:
                section = _read_text(part, section, draft)


def _read_headed(headed: Headed, draft: Draft) -> str:
    """Reads a heading and its text, and returns the section that what follows belongs to."""
    if headed.key == "notes" and not headed.heading.lower().startswith("note"):
        draft.notes.append(f"{headed.heading}: {headed.text}".removesuffix(": "))
        return "notes"
    if headed.key in PROSE:
        return _read_text(headed.text, headed.key, draft)
    if headed.key == "weapons" and STATS_OF_A_WEAPON.search(headed.text):
        _add_weapons(headed.text, draft)
        return "weapons"
    value, *rest = _END_OF_VALUE.split(headed.text, maxsplit=1)
    value = value.rstrip(".;, ")
    if headed.key == "weapons":
        if not _is_none(value):
            draft.weapons.append({"name": value})
    else:
        for key, given in _values(headed.key, value).items():
            if key in draft.values:
                raise _given_twice(headed)
            draft.values[key] = given
    return _read_text("".join(rest), "weapons" if headed.key == "weapons" else "", draft)


def _given_twice(headed: Headed) -> UnreadableError:
    return UnreadableError(
        f"It has {quoted(headed.heading)} twice. The second may be that of a vehicle whose stat row "
        "was not copied, or that stood beside it. Copy one vehicle at a time."
    )


def _values(key: str, text: str) -> dict[str, object]:
    if key == "price/rarity":
        parts = _BETWEEN_PRICE_AND_RARITY.split(text)
        if len(parts) != 2:
            return {"price": text}
        return {**_values("price", parts[0]), **_values("rarity", parts[1])}
    text = text.strip()
    if key in ("price", "rarity") and text[:1].isdigit() and whole_number(text) is not None:
        return {key: whole_number(text)}
    return {key: text}


def _read_text(text: str, section: str, draft: Draft) -> str:
    """Reads text that has no heading with a key, and returns the section that what follows belongs to."""
    headed = any_heading(text)
    if section == "weapons" and starts_with_a_weapon(text):
        _add_weapons(text, draft)
    elif section == "abilities" and (headed or text.startswith(("•", "*")) or not draft.abilities):
        _add_abilities(text, draft)
    elif section == "gm_notes":
        draft.gm_notes.append(text)
    elif section == "description" and not (headed and not _is_rule(headed.text)):
        draft.description.append(text)
    elif section == "weapons" and headed and _is_rule(headed.text):
        _add_abilities(text, draft)
    else:
        draft.notes.append(text)
    return section


def _is_rule(text: str) -> bool:
    return len(text.split()) >= _SHORTEST_RULE and not STATS_OF_A_WEAPON.search(text)


def _add_weapons(text: str, draft: Draft) -> None:
    weapons, rest = read_weapons(text)
    draft.weapons += weapons
    _read_text(rest, "weapons" if weapons else "notes", draft)


def _add_abilities(text: str, draft: Draft) -> None:
    """Reads `Name: what it does`, or a list of `Name (what it does)`."""
    if _is_none(text.rstrip(".")):
        return
    if not _BRACKETED_ABILITY.sub("", text):
        for name, rule in _BRACKETED_ABILITY.findall(text):
            draft.add_ability(name, rule)
        return
    for ability in _NEXT_ABILITY.split(text):
        headed = any_heading(ability) or Headed("", ability.lstrip("•* "))
        draft.add_ability(headed.heading, headed.text)


def _is_none(text: str) -> bool:
    return text.lower() in ("", "none", "n/a") or is_dash(text)
