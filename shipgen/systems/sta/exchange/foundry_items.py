"""Reads the items of a Foundry VTT actor: its weapons, talents, traits and cargo."""

import re
from collections.abc import Iterator, Mapping

from shipgen.model.fields import as_fields
from shipgen.systems.sta.exchange.draft import Draft, without_blanks
from shipgen.systems.sta.exchange.foundry_model import OTHER_QUALITIES, RATED_QUALITIES, TICKED_QUALITIES, fields_of
from shipgen.systems.sta.exchange.record import Record
from shipgen.systems.sta.exchange.rich_text import plain_text
from shipgen.systems.sta.rulebook import WEAPON_TYPES
from shipgen.systems.sta.weapons import read_weapon, weapon_as_keys
from shipgen.words.names import fold
from shipgen.words.phrases import quoted, times

# The kinds of item that a build has no key for, and what its notes call them.
_NOTED_ITEMS = {"item": "Equipment", "smallcraftcontainer": "Small craft", "value": "Value"}
_COSTS = ("opportunity", "escalation")
_WEAPON_FIELDS = frozenset({"description", "damage", "range", "includescale", "qualities", *_COSTS})
_PRIVATE_KEY = re.compile(r"gmnote|private|secret")
# How far inside a module's data its private notes are looked for.
_PRIVATE_DEPTH = 4
_RANKED = re.compile(r"(?P<name>.+) \[x(?P<rank>[1-9][0-9]?)\]")
_CREATORS_RANGES = {"array": "medium", "bank": "medium", "cannon": "close", "spinal lance": "long"}
_LAUNCHED = re.compile(r"torpedo|warhead|\bmines?\b", re.IGNORECASE)


def add_item(draft: Draft, item: Record, from_creator: bool) -> None:
    kind, fields = item.line("type"), fields_of(item)
    name = item.line("name") or "Unnamed"
    if from_creator and kind == "starshipweapon" and not item.line("name"):
        name = f"Unnamed {_creators_weapon_kind(fields)}"
        draft.left_out.append(f"the name of a weapon, so {quoted(name)} is a guess from its range, dice and qualities")
    keep_private_notes(draft, item, name)
    if kind not in ("starshipweapon", "talent", "trait", *_NOTED_ITEMS):
        noun = "damage" if kind == "injury" else f"{quoted(kind)} item"
        draft.left_out.append(f"the {noun} {quoted(name)}")
        return
    # On a sheet, a blank line inside one item would be wider than the gap before the next.
    text = public_words(draft, fields.text("description"), name).replace("\n\n", "\n")
    quantity = fields.number("quantity", 1)
    if item.groups("effects"):
        draft.left_out.append("its active effects")
    if kind == "starshipweapon":
        draft.weapons.append(_weapon(draft, name, text, fields, from_creator))
    elif kind == "talent":
        draft.talents.append(_talent(name, text))
    elif kind == "trait":
        draft.traits.append(times(quantity, name))
        if text:
            draft.notes.append(f"{name}: {text}")
    elif kind == "item" and read_weapon(as_fields({"name": name})).harmless:
        # Foundry's weapons all roll dice, so a tractor beam is kept as equipment.
        draft.weapons.append(_harmless(times(quantity, name), text, fields))
    else:
        title = ", ".join([times(quantity, name), *_costs(fields)])
        draft.notes.append(f"{_NOTED_ITEMS[kind]}: {title}\n{text}".strip())


def public_words(draft: Draft, markup: str, owner: str = "") -> str:
    """Returns the words of some HTML that players may read, and moves the rest to the draft's `gm_notes`."""
    words = plain_text(markup)
    _keep_secret(draft, words.secret, owner)
    if words.has_media:
        draft.left_out.append("the pictures in its texts")
    return words.public


def keep_private_notes(draft: Draft, document: Record, owner: str = "") -> None:
    """Moves the notes that modules keep for the GM, on an actor or an item, to the draft's `gm_notes`."""
    for group in (fields_of(document), document.group("flags")):
        for markup in _private_texts(group.values):
            words = plain_text(markup)
            _keep_secret(draft, f"{words.public}\n\n{words.secret}".strip(), owner)


def is_private(key: str) -> bool:
    return bool(_PRIVATE_KEY.search(fold(key)))


def _private_texts(value: object, private: bool = False, depth: int = _PRIVATE_DEPTH) -> Iterator[str]:
    if isinstance(value, str) and private:
        yield value
    elif isinstance(value, Mapping) and depth:
        for key, inner in value.items():
            yield from _private_texts(inner, private or is_private(str(key)), depth - 1)


def _keep_secret(draft: Draft, text: str, owner: str) -> None:
    if text:
        draft.gm_notes.append(f"{owner}: {text}" if owner else text)


def _talent(name: str, text: str) -> dict[str, object]:
    if ranked := _RANKED.fullmatch(name):
        return without_blanks({"name": ranked["name"], "rank": int(ranked["rank"]), "text": text})
    return without_blanks({"name": name, "text": text})


def _creators_weapon_kind(fields: Record) -> str:
    """Returns what a weapon is that was added in the ship creator, which exports it with neither a name nor a kind."""
    reach, dice = fold(fields.line("range")), fields.signed("damage")
    if not reach:
        return "mines"
    # Torpedoes with a spinal lance's range and dice all have one of these qualities.
    if any(map(fields.group("qualities").is_on, ("calibration", "highyield"))) and reach == "long":
        return "torpedoes"
    for kind, usual_reach in _CREATORS_RANGES.items():
        if (reach, dice) == (usual_reach, WEAPON_TYPES[kind].dice):
            return kind
    return "torpedoes"


def _weapon(draft: Draft, name: str, text: str, fields: Record, from_creator: bool) -> dict[str, object]:
    adds_scale = fields.is_on("includescale")
    named = read_weapon(as_fields({"name": name}))
    if named.harmless and not (adds_scale or fields.signed("damage")):
        return _harmless(name, text, fields)
    kind = "torpedo" if "warhead" in fold(name) and not (named.torpedo or adds_scale) else None
    if from_creator and "includescale" not in fields.values and not _LAUNCHED.search(name):
        # The creator counts Scale on its own sheets, but does not tick the box in its file.
        adds_scale = True
    dice = fields.signed("damage") + draft.keys["departments"]["security"]
    if adds_scale:
        dice += draft.keys["scale"]
    for key in fields.others(_WEAPON_FIELDS):
        if not is_private(key):
            draft.left_out.append(f"the field {quoted(key)} of a weapon")
    weapon = {"name": name, "type": kind, "damage": max(dice, 0), "range": fields.line("range").capitalize()}
    return without_blanks({**weapon, **_qualities_and_rules(fields, text)})


def _harmless(name: str, text: str, fields: Record) -> dict[str, object]:
    """Returns a tractor beam or the like, whose Strength is in its name."""
    return weapon_as_keys(as_fields({"name": name, **_qualities_and_rules(fields, text)}))


def _qualities_and_rules(fields: Record, text: str) -> dict[str, object]:
    boxes = fields.group("qualities")
    qualities = [name for key, name in TICKED_QUALITIES.items() if boxes.is_on(key)]
    qualities += [f"{name} {boxes.number(key)}" for key, name in RATED_QUALITIES.items() if boxes.number(key)]
    for key in boxes.others({*TICKED_QUALITIES, *RATED_QUALITIES}):
        rating = "" if boxes.values[key] is True else boxes.line(key)
        qualities.append(f"{key.capitalize()} {rating}".strip())
    if text.startswith(OTHER_QUALITIES):
        line, _, text = text.removeprefix(OTHER_QUALITIES).partition("\n")
        qualities += line.split("; ")
    return {"qualities": qualities + _costs(fields), "rules": text.strip()}


def _costs(fields: Record) -> list[str]:
    return [f"{key.capitalize()} {fields.number(key)}" for key in _COSTS if fields.number(key)]
