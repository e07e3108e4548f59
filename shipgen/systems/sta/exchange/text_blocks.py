"""Cuts pasted text into ships, and each ship into the parts under its headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from shipgen.loading.pasted_text import Line
from shipgen.systems.sta.exchange.text_lists import is_lone_bullet, is_title
from shipgen.systems.sta.exchange.text_ratings import starts_with_rating, tokens_of
from shipgen.words.names import fold

RATINGS = "ratings"
PROSE = "prose"
# What stands under each heading: a key of a build, or prose.
_HEADINGS = {
    "name": ("name", "ship name"),
    "gm_notes": ("gm notes", "gm note", "gm only", "gamemaster notes", "private notes", "secret", "secrets"),
    "traits": ("traits", "trait"),
    "weapons": ("attacks", "attack", "weaponry", "weapons", "armament"),
    "talents": ("talents", "talent", "special rules", "special rule", "special abilities"),
    "crew_quality": ("crew", "crew quality", "npc crew"),
    "class": ("class", "spaceframe", "space frame"),
    "registry": ("registry", "designation"),
    "mission_profile": ("mission profile",),
    "service_year": ("entered service", "service date", "service year"),
    "refits": ("refits", "refit"),
    PROSE: ("overview", "capabilities", "notes", "description"),
}
_KINDS = {fold(heading): kind for kind, headings in _HEADINGS.items() for heading in headings}
_ANY_HEADING = "|".join(heading for headings in _HEADINGS.values() for heading in headings)
_LATER_HEADING = re.compile(rf" (?=(?:{_ANY_HEADING}) ?:)", re.IGNORECASE)
_LATER_RATING = re.compile(r" (?=(?:scale|power|shields|resistance|crew support) ?: ?[0-9])", re.IGNORECASE)
# Such as `STARSHIPS 259` or `CHAPTER 11.30`.
_PAGE_EDGE = re.compile(r"[0-9]{2,3} [A-Z][A-Z &'’-]+|[A-Z][A-Z &'’-]+ [0-9]{2,3}(?:\.[0-9]{2})?")


@dataclass
class Part:
    """The lines from one heading to the next. The heading itself is taken off, unless it is that of prose."""

    kind: str
    lines: list[Line] = field(default_factory=list)


@dataclass
class Block:
    title: list[str]
    """The lines of the ship's name."""
    parts: list[Part]


def is_content(text: str) -> bool:
    """Returns whether a line is a heading or ratings, and so is no running head."""
    return bool(_heading_of(text)) or tokens_of(Line(0, text)) is not None


def is_page_edge(text: str) -> bool:
    """Returns whether a line looks like the head or the foot of a page, as a name such as `STARBASE 24` does too."""
    return bool(_PAGE_EDGE.fullmatch(text))


def blocks_in(pasted_lines: Sequence[Line]) -> Iterator[Block]:
    """Yields each ship. The next one starts at the last title before something is given a second time."""
    lines = [piece for line in _without_loose_bullets(pasted_lines) for piece in _columns(line)]
    kinds = _kinds(lines)
    marked = [index for index, kind in enumerate(kinds) if kind and kind != PROSE]
    if not any(kinds[index] == RATINGS and _keys(lines[index], RATINGS) for index in marked):
        return
    start, title = 0, _title_among(lines, kinds, range(marked[0] + 1))
    seen: set[str] = set()
    last_rating = 0
    heading = ""
    for index in marked:
        keys = _keys(lines[index], kinds[index])
        # Private notes may say anything, so only a rating shows that another ship has started.
        if keys & seen and heading == "gm_notes" and kinds[index] != RATINGS:
            continue
        heading = kinds[index]
        if keys & seen and (next_title := _title_among(lines, kinds, range(last_rating + 1, index + 1))):
            yield _block(lines, kinds, range(start, next_title.start), title)
            start, title = next_title.start, next_title
            seen = {key for early in range(start, index) for key in _keys(lines[early], kinds[early])}
        seen |= keys
        if kinds[index] == RATINGS and keys:
            last_rating = index
        last_rating = max(last_rating, start)
    yield _block(lines, kinds, range(start, len(lines)), title)


def _without_loose_bullets(lines: Sequence[Line]) -> Iterator[Line]:
    """Yields the lines without any run of bullets, which some PDFs give apart from the words that they mark."""
    for is_wordless, run in groupby(lines, key=lambda line: not line.text or is_lone_bullet(line.text)):
        stretch = list(run)
        bullets = [line for line in stretch if line.text]
        if is_wordless and len(bullets) > 1:
            stretch = [line for line in stretch if not line.text]
        yield from stretch


def _columns(line: Line) -> list[Line]:
    """Splits a line such as `Scale: 4 Crew: Talented`, on which two columns have run together."""
    if starts_with_rating(line):
        pieces = _LATER_HEADING.split(line.text, maxsplit=1)
    elif _heading_of(line.text) not in ("", "talents", "weapons", "gm_notes", PROSE):
        pieces = _LATER_RATING.split(line.text, maxsplit=1)
    else:
        return [line]
    if tokens_of(line) is not None:
        return [line]
    return [Line(line.number, piece) for piece in pieces]


def _heading_of(text: str) -> str:
    """Returns the kind of part that a line is the heading of. It is empty for any other line."""
    label = text.partition(":")[0]
    return _KINDS.get(fold(label), "") if label[:1].isupper() else ""


def _kinds(lines: Sequence[Line]) -> list[str]:
    """Returns, for each line, the kind of part that it starts. It is empty for a line that continues one."""
    tokens = [tokens_of(line) for line in lines]
    filled = [index for index, line in enumerate(lines) if line.text]
    kinds = [""] * len(lines)
    for place, index in enumerate(filled):
        line, own = lines[index], tokens[index]
        following = filled[place + 1 : place + 2]
        is_mid_sentence = ":" not in line.text and any(lines[after].text[0].islower() for after in following)
        heading = _heading_of(line.text)
        if is_mid_sentence and heading != "gm_notes":
            heading = ""
        carries_on = place > 0 and kinds[filled[place - 1]] == RATINGS
        if own is None:
            follows_open_sentence = place > 0 and not carries_on and lines[filled[place - 1]].text[-1].islower()
            ends_sentence = follows_open_sentence and line.text.endswith(".")
            kinds[index] = RATINGS if starts_with_rating(line) and not ends_sentence else heading
            continue
        goes_on = any(tokens[after] is not None for after in following)
        if len(own) == 1 and own[0].key and not goes_on:
            # It is the heading `Weapons`, or the last word of a broken line.
            kinds[index] = heading or (RATINGS if carries_on else "")
        elif carries_on or goes_on or any(token.key for token in own):
            kinds[index] = RATINGS
    return kinds


def _keys(line: Line, kind: str) -> set[str]:
    """Returns what a line gives that a ship has only once."""
    if kind == RATINGS:
        return {token.key for token in tokens_of(line) or () if token.key}
    return set() if kind in ("", PROSE, "talents", "weapons", "gm_notes") else {kind}


def _title_among(lines: Sequence[Line], kinds: Sequence[str], places: range) -> range:
    """Returns the lines of the likeliest name: one so labelled, or the last in capitals, or the last after a gap."""
    labelled = [index for index in places if kinds[index] == "name"]
    titles = [index for index in places if not kinds[index] and is_title(lines[index].text)]
    sure_titles = [index for index in titles if not is_page_edge(lines[index].text)]
    in_capitals = [index for index in sure_titles if lines[index].text.isupper()]
    after_gap = [index for index in titles if index == 0 or not lines[index - 1].text]
    last = max(labelled or in_capitals or after_gap or titles, default=None)
    if last is None:
        return range(0)
    if {last - 1, last} <= set(in_capitals):
        is_broken = " " not in lines[last].text or lines[last - 1].text.endswith(("-", "CLASS"))
        if is_broken:
            return range(last - 1, last + 1)
    return range(last, last + 1)


def _block(lines: Sequence[Line], kinds: Sequence[str], places: range, title: range) -> Block:
    parts = [Part(PROSE)]
    for index in places:
        line, kind = lines[index], kinds[index]
        if index in title:
            parts.append(Part(PROSE))
        elif _continues_last_part(parts, line, kind):
            parts[-1].lines.append(line)
        elif kind in (RATINGS, PROSE):
            parts.append(Part(kind, [line]))
        elif kind:
            parts.append(Part(kind, [Line(line.number, line.text.partition(":")[2].strip())]))
        elif parts[-1].kind == RATINGS and line.text:
            parts.append(Part(PROSE, [line]))
        else:
            parts[-1].lines.append(line)
    return Block([lines[index].text.split(":", 1)[-1].strip() for index in title], parts)


def _continues_last_part(parts: Sequence[Part], line: Line, kind: str) -> bool:
    """Returns whether a line that could start a part of this kind belongs to the last part instead."""
    if kind == RATINGS:
        return parts[-1].kind == RATINGS
    if parts[-1].kind != "gm_notes":
        return False
    # Private notes keep their prose, and any heading that the ship has had already and can have only once.
    is_repeated = bool(_keys(line, kind)) and any(part.kind == kind for part in parts)
    return kind == PROSE or is_repeated
