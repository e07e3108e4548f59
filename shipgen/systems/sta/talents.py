"""A talent as a build lists it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.systems.sta.rulebook import Rulebook, Talent
from shipgen.words.names import fold

_RANK = r"(?:[x×] ?|ranks? )([1-9][0-9]?)|([1-9][0-9]?)(?: ?[x×]| ranks?)"
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_RANK_BESIDE_NAME = re.compile(rf"^(?:{_RANK}) | (?:{_RANK})$", re.IGNORECASE)
# Such a number may be a rank or another bonus, so a remark that has one is not understood. A year is neither.
_AMOUNT = re.compile(r"(?<![0-9])[0-9]{1,2}(?![0-9])")


@dataclass(frozen=True)
class Listing:
    """One item of a build's `talents`."""

    talent: Talent
    known: bool
    span: Span


def read_listing(rulebook: Rulebook, item: str | Fields, span: Span) -> Listing:
    keys = talent_as_keys(rulebook, item)
    known = _known_talent(rulebook, keys["name"])
    talent = known or Talent(keys["name"])
    talent = replace(talent, text=keys.get("text", talent.text), rank=keys.get("rank", 1))
    return Listing(talent, known is not None, span if isinstance(item, str) else item.span_of("name"))


def talent_as_keys(rulebook: Rulebook, item: str | Fields) -> dict[str, Any]:
    """Returns an item of `talents` with the rank and the text that follow a known name given as keys."""
    keys: dict[str, Any] = {"name": item} if isinstance(item, str) else dict(item)
    talent = _known_talent(rulebook, keys["name"])
    if talent is None and "text" not in keys:
        # Text with a colon needs quotes elsewhere, so people quote `Name: what it does` too.
        title, _, text = keys["name"].partition(":")
        if talent := _known_talent(rulebook, title):
            keys["text"] = text.strip()
    if talent:
        keys["name"] = f"{talent.name} ({talent.remark})" if talent.remark else talent.name
        if talent.rank > 1:
            keys.setdefault("rank", talent.rank)
    return {key: value for key, value in keys.items() if value != ""}


def distinct(listings: Iterable[Listing]) -> tuple[Talent, ...]:
    """Returns the talents to print. Of those with one name, each that says something else is kept, without a bonus."""
    kept: dict[tuple[str, ...], Talent] = {}
    names = set()
    for listing in listings:
        talent = listing.talent
        if fold(talent.name) in names:
            talent = Talent(talent.name, talent.text, homebrew=talent.homebrew, rank=talent.rank, remark=talent.remark)
        names.add(fold(talent.name))
        kept.setdefault(identity(talent), talent)
    return tuple(kept.values())


def identity(talent: Talent) -> tuple[str, ...]:
    """Returns what two listings share if the second adds nothing to the first."""
    return fold(talent.name), fold(talent.remark), fold(talent.text), str(talent.rank)


def _known_talent(rulebook: Rulebook, typed: str) -> Talent | None:
    """Finds the talent that a name means, with its rank and remark, as in `Secondary Reactors [x2] (Refit)`."""
    if talent := rulebook.talent(typed):
        return talent
    name = " ".join(_BRACKETED.sub(" ", typed).split())
    notes = [note.strip() for inside in _BRACKETED.findall(typed) for note in inside.split(",") if note.strip()]
    if not rulebook.talent(name) and (beside := _RANK_BESIDE_NAME.search(name)):
        name = name.replace(beside[0], "")
        notes.append(beside[0].strip())
    talent = rulebook.talent(name)
    ranks = [note for note in notes if re.fullmatch(_RANK, note, re.IGNORECASE)]
    if talent is None or len(ranks) > 1:
        return None
    if ranks:
        talent = replace(talent, rank=int(re.sub("[^0-9]", "", ranks[0])))
    own_bonuses = {fold(f"+{bonus} {stat}") for stat, bonus in talent.bonuses.items()}
    remark = ", ".join(note for note in notes if note not in ranks and fold(note) not in own_bonuses)
    return None if _AMOUNT.search(remark) else replace(talent, remark=remark)
