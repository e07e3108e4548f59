"""Reads stat blocks that were copied from a PDF as plain text.

Each vehicle is found by its stat row. Its name is the last title above that, and it runs on to the next one's name.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from shipgen.loading.pasted_text import Line, PastedText
from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.systems.genesys.exchange import headings
from shipgen.systems.genesys.exchange.armament import STATS_OF_A_WEAPON
from shipgen.systems.genesys.exchange.draft import Draft, UnreadableError
from shipgen.systems.genesys.exchange.paragraphs import Paragraph, paragraphs_of, split_off_furniture
from shipgen.systems.genesys.exchange.particulars import read_particulars
from shipgen.systems.genesys.exchange.stat_row import StatRow, is_stat_line, read_stats, stat_rows
from shipgen.words.phrases import interval, quoted

# Words of the game that a line's end may break, spelt as they are when whole.
_TERMS = (*headings.TERMS, "Setback Auto-fire Slow-Firing All-Terrain air-to-air out-of-turn co-pilot")


@dataclass
class _Block:
    """The parts of the text that belong to one vehicle."""

    row: StatRow
    name: str = ""
    above: list[Paragraph] = field(default_factory=list)
    below: list[Paragraph] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def ships_in_text(text: str) -> Sequence[ImportedShip | RefusedShip]:
    """Returns the vehicle of each stat row in the text."""
    pasted = PastedText(text, _is_content, _TERMS)
    ships: list[ImportedShip | RefusedShip] = []
    for block in _blocks(pasted):
        try:
            ships.append(_read(block, pasted).finished())
        except UnreadableError as error:
            ships.append(RefusedShip(block.name or f"The vehicle at line {block.row.lines[0].number}", str(error)))
    return ships


def _is_content(text: str) -> bool:
    return bool(is_stat_line(text) or headings.known_heading(text) or STATS_OF_A_WEAPON.search(text))


def _blocks(pasted: PastedText) -> list[_Block]:
    all_lines = [part for line in pasted.lines for part in _with_stats_apart(line)]
    blocks = [_Block(row) for row in stat_rows(all_lines)]
    if not blocks:
        return []
    places = {line: index for index, line in enumerate(all_lines)}
    starts = [places[block.row.lines[0]] for block in blocks]
    furniture = list(pasted.furniture)
    previous: _Block | None = None
    for block, start, end in zip([*blocks, None], [0, *starts], [*starts, len(all_lines)], strict=True):
        in_row = set(previous.row.lines if previous else ())
        lines, strays = split_off_furniture([line for line in all_lines[start:end] if line not in in_row], pasted)
        furniture += strays
        paragraphs = paragraphs_of(lines, pasted)
        if block:
            paragraphs = _take_name(paragraphs, block, is_first=previous is None)
        if block and not block.name:
            _take_name_from_heads(block, all_lines[start].number, pasted, furniture)
        if previous:
            previous.below = paragraphs
        elif paragraphs:
            blocks[0].left_out.append(_text_before(paragraphs))
        previous = block
    for line in sorted(furniture):
        blocks_above = [block for block in blocks if block.row.lines[0].number < line.number]
        owner = blocks_above[-1] if blocks_above else blocks[0]
        owner.left_out.append(_as_furniture(line))
    return blocks


def _with_stats_apart(line: Line) -> list[Line]:
    """Cuts a line such as `Armor 2 Crew: 3` in two, where the stat row ends."""
    cut = headings.first_heading_in(line.text)
    stats = line.text[:cut].strip()
    if " " in stats and is_stat_line(stats):
        return [Line(line.number, stats), Line(line.number, line.text[cut:])]
    return [line]


def _take_name(paragraphs: list[Paragraph], block: _Block, is_first: bool) -> list[Paragraph]:
    """Gives the block its name and all that follows that, and returns the paragraphs before the name."""
    titles = [index for index, paragraph in enumerate(paragraphs) if paragraph.is_title]
    if titles:
        block.name = paragraphs[titles[-1]].text.removeprefix("Name: ")
        block.above = paragraphs[titles[-1] + 1 :]
        return paragraphs[: titles[-1]]
    if is_first:
        block.above = paragraphs
        return []
    return paragraphs


def _take_name_from_heads(block: _Block, first_line: int, pasted: PastedText, furniture: list[Line]) -> None:
    """Names such as `Viper 1` and `Viper 2` look like a running head when each starts a page."""
    heads = [line for line in pasted.running_heads if first_line - 1 <= line.number < block.row.lines[0].number]
    if heads:
        block.name = max(heads).text
        furniture.remove(max(heads))


def _text_before(paragraphs: Sequence[Paragraph]) -> str:
    first, last = paragraphs[0].lines[0].number, paragraphs[-1].lines[-1].number
    place = f"line {first}" if first == last else f"lines {interval(first, last)}"
    title = f", under {quoted(paragraphs[0].text)}" if paragraphs[0].is_title else ""
    return f"the text before its name, on {place}{title}"


def _as_furniture(line: Line) -> str:
    return f"{quoted(line.text)} on line {line.number}, taken for a page number or a running head"


def _read(block: _Block, pasted: PastedText) -> Draft:
    stats, page_number = read_stats(block.row, pasted.page_numbers)
    if not block.name:
        raise UnreadableError("It has no name. Put one on a line of its own, above its stat row.")
    draft = Draft({"name": block.name, **stats}, left_out=block.left_out)
    if page_number:
        draft.left_out.append(_as_furniture(page_number))
    read_particulars(block.above, "description", draft)
    read_particulars(block.below, "", draft)
    return draft
