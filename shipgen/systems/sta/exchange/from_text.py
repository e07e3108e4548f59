"""Reads stat blocks that were copied from a PDF as plain text."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from shipgen.loading.pasted_text import Line, PastedText, is_digit_in_sentence, whole_number
from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.systems.sta.exchange.draft import SECOND_EDITION, UNNAMED, Draft, UnreadableShipError
from shipgen.systems.sta.exchange.text_blocks import PROSE, RATINGS, Block, Part, blocks_in, is_content, is_page_edge
from shipgen.systems.sta.exchange.text_lists import attacks_in, names_in, talent_of, talents_in, weapon_of
from shipgen.systems.sta.exchange.text_ratings import Token, has_remark, ratings_in, tokens_of
from shipgen.systems.sta.rulebook import CREWS, DEPARTMENTS, DERIVED, SYSTEMS, Rulebook
from shipgen.systems.sta.second_edition import has_second_edition_totals
from shipgen.systems.sta.wording import titled
from shipgen.words.names import fold
from shipgen.words.phrases import listed, quoted

_TERMS = ("micro-torpedo", "rapid-fire", "bird-of-prey", "high-resolution")
_SYSTEM_KEYS = tuple(system.key for system in SYSTEMS)
_LARGEST_RATING = 99


def ships_in_text(rulebook: Rulebook, text: str) -> list[ImportedShip | RefusedShip]:
    pasted = PastedText(text, is_content, _TERMS)
    ships: list[ImportedShip | RefusedShip] = []
    furniture = [_page_line(line) for line in pasted.furniture]
    for block in blocks_in(pasted.lines):
        draft = Draft({"name": pasted.joined(block.title) or UNNAMED}, left_out=list(furniture))
        try:
            _read(draft, pasted, block)
            _require_first_edition(draft, rulebook)
            ships.append(draft.finished(rulebook))
            furniture = []
        except UnreadableShipError as error:
            ships.append(RefusedShip(draft.keys["name"], str(error)))
    return ships


def _read(draft: Draft, pasted: PastedText, block: Block) -> None:
    ratings: dict[str, int] = {}
    for part in block.parts:
        if part.kind == RATINGS:
            _read_ratings(draft, part.lines, ratings)
        else:
            _read_words(draft, pasted, part)
    # A block prints all of these, so one that is missing was lost in the copying.
    if missing := [titled(key) for key in ("scale", *_SYSTEM_KEYS, *DEPARTMENTS) if key not in ratings]:
        raise UnreadableShipError(
            f"The text gives no number for {listed(missing, 'or')}. Copy the whole block, or type it in."
        )
    draft.keys["scale"] = ratings["scale"]
    draft.keys["small_craft"] = draft.has_small_craft_trait
    draft.keys["systems"] = {key: ratings[key] for key in _SYSTEM_KEYS}
    draft.keys["departments"] = {key: ratings[key] for key in DEPARTMENTS}
    draft.totals = {stat: ratings[stat] for stat in DERIVED if stat in ratings}


def _read_ratings(draft: Draft, lines: Sequence[Line], ratings: dict[str, int]) -> None:
    tokens: list[Token] = []
    for line in lines:
        found = tokens_of(line)
        if found is None and line.text:
            raise UnreadableShipError(
                f"Line {line.number}, {quoted(line.text)}, is not one number to each label. "
                "If it is part of a sentence, join it to the line above."
            )
        tokens += found or ()
        if has_remark(line):
            draft.notes.append(line.text)
    strays: list[Token] = []
    for line_number, key, value in ratings_in(tokens, strays):
        least = 1 if key == "scale" else 0
        if not least <= value <= _LARGEST_RATING:
            raise UnreadableShipError(f"On line {line_number}, {titled(key)} would be {value}, which it cannot be.")
        if ratings.setdefault(key, value) != value:
            raise UnreadableShipError(
                f"Line {line_number} gives {titled(key)} a second number. "
                "If another ship starts before it, put that ship's name on a line of its own."
            )
    draft.left_out += [_page_number(stray.value, stray.line) for stray in strays]


def _read_words(draft: Draft, pasted: PastedText, part: Part) -> None:
    if part.kind == "gm_notes":
        draft.gm_notes += _paragraphs(pasted, [line.text for line in part.lines])
        return
    texts = _without_page_numbers(draft, pasted, part)
    if part.kind == PROSE:
        draft.notes += _paragraphs(pasted, texts)
    elif part.kind == "weapons":
        entries, prose = attacks_in(pasted, texts)
        draft.weapons += map(weapon_of, entries)
        draft.notes += prose
    elif part.kind == "talents":
        entries, prose = talents_in(pasted, texts)
        draft.talents += map(talent_of, entries)
        draft.notes += prose
    else:
        value, *prose = _value_and_prose(pasted, texts, part.kind)
        _read_value(draft, part.kind, value)
        draft.notes += prose


def _without_page_numbers(draft: Draft, pasted: PastedText, part: Part) -> list[str]:
    """Returns a part's lines, without a page's head or foot, or a number that stands alone."""
    texts: list[str] = []
    for line, following in pairwise([*part.lines, Line(0, "")]):
        value = whole_number(line.text)
        before = texts[-1] if texts else ""
        may_be_a_value = part.kind not in (PROSE, "weapons", "talents") and not any(texts)
        is_in_brackets = before.rfind("(") > before.rfind(")")
        is_in_sentence = is_digit_in_sentence(before, line.text, following.text) and line not in pasted.page_numbers
        if is_page_edge(line.text) and not may_be_a_value:
            draft.left_out.append(_page_line(line))
        elif value is None or may_be_a_value or is_in_brackets or is_in_sentence:
            texts.append(line.text)
        else:
            draft.left_out.append(_page_number(value, line.number))
    return texts


def _value_and_prose(pasted: PastedText, texts: Sequence[str], kind: str) -> list[str]:
    """Returns what follows a heading such as `Traits`, and then any paragraphs that have no heading of their own."""
    first = next((index for index, text in enumerate(texts) if text), len(texts))
    end = first + 1
    while end < len(texts) and texts[end] and _runs_on(texts[end - 1], texts[end], kind):
        end += 1
    return [pasted.joined(texts[first:end]), *_paragraphs(pasted, texts[end:])]


def _runs_on(line: str, following: str, kind: str) -> bool:
    if line.endswith((",", "-", "\u00ad")) or line.rfind("(") > line.rfind(")"):
        return True
    is_short_phrase = len(following.split(",")[0].split()) <= 4 and not following.endswith(".")
    return following[0].islower() or following[0] == "(" or (kind == "traits" and is_short_phrase)


def _read_value(draft: Draft, key: str, value: str) -> None:
    if key == "traits":
        draft.traits += names_in(value)
    elif key == "crew_quality":
        _read_crew(draft, value)
    elif key in draft.keys:
        draft.notes.append(f"{titled(key)}: {value}")
    else:
        draft.keys[key] = value


def _read_crew(draft: Draft, value: str) -> None:
    """Takes a crew's quality. Whatever else the line says, such as other numbers, goes to the notes."""
    name, _, numbers = value.partition("(")
    crew = CREWS.get(fold(name).removesuffix("crew"))
    if crew:
        draft.keys["crew_quality"] = crew.name
        usual_numbers = [str(crew.attribute), str(crew.discipline)]
        if not numbers or re.findall(r"[0-9]+", numbers) == usual_numbers:
            return
    draft.notes.append(f"Crew: {value}")


def _paragraphs(pasted: PastedText, texts: Sequence[str]) -> list[str]:
    return [pasted.joined(lines) for is_filled, lines in groupby(texts, key=bool) if is_filled]


def _page_line(line: Line) -> str:
    return f"the line {quoted(line.text)}, which looks like the head or foot of a page"


def _page_number(value: int, line_number: int) -> str:
    return f"the number {value}, which stands alone on line {line_number}"


def _require_first_edition(draft: Draft, rulebook: Rulebook) -> None:
    if "power" not in draft.totals and has_second_edition_totals(draft.ship(rulebook)):
        raise UnreadableShipError(f"{SECOND_EDITION} It has no Power, and its other totals are the second edition's.")
