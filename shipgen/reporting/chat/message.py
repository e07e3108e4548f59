"""Fits a ship into one chat message, and says what had to be left out."""

from dataclasses import replace

from shipgen.model.inventory import Inventory
from shipgen.model.verdict import Verdict
from shipgen.reporting.chat.detail import DETAILS, FULLEST, Detail
from shipgen.reporting.chat.lines import crew_lines, headline_lines, part_lines, warning_lines
from shipgen.reporting.chat.text import length
from shipgen.reporting.chat.tracks import track_lines
from shipgen.reporting.chat.weapons import weapon_lines
from shipgen.reporting.status import status_line
from shipgen.words.phrases import counted, listed, shortened

MOST_CHARACTERS = 2000
_ROOM_FOR_THE_LAST_LINE = 150
_MOST_ERRORS = 3


def chat_message(verdict: Verdict, inventory: Inventory | None) -> str:
    """Returns a message with no blank line in it. A ship that could not be read has no inventory, and lists errors."""
    if inventory is None:
        errors = [f"• Line {error.span.line}: {FULLEST.text(error.message)}" for error in verdict.errors]
        return _cut_to_fit([_title(verdict, FULLEST), *errors], [])
    lines: list[str] = []
    left_out: list[str] = []
    for detail in DETAILS:
        fuller, lines = lines, _lines(verdict, inventory, detail)
        # Each detail leaves out one more extra, which is named only if this ship has it.
        if detail.left_out and lines != fuller:
            left_out.append(detail.left_out[-1])
        message = _message(lines, left_out)
        if length(message) <= MOST_CHARACTERS:
            return message
    return _cut_to_fit(lines, left_out)


def _lines(verdict: Verdict, inventory: Inventory, detail: Detail) -> list[str]:
    return [
        _title(verdict, detail),
        *_error_lines(verdict, detail),
        *warning_lines(inventory.reminders, detail),
        *track_lines(inventory.tracks, detail),
        *headline_lines(inventory, detail),
        *part_lines(inventory, detail),
        *weapon_lines(inventory, detail),
        *crew_lines(inventory.crew, detail),
    ]


def _title(verdict: Verdict, detail: Detail) -> str:
    if verdict.stats:
        # A long name for the hull must not push out whether the ship is legal.
        summary = shortened(verdict.stats.summary, FULLEST.longest_name)
        verdict = replace(verdict, stats=replace(verdict.stats, summary=summary))
    return f"**{detail.name(verdict.title)}** · {FULLEST.text(status_line(verdict))}"


def _error_lines(verdict: Verdict, detail: Detail) -> list[str]:
    """Returns the first few errors. The title counts them all."""
    if not detail.shows("errors"):
        return []
    return [f"**Error:** {detail.text(error.message)}" for error in verdict.errors[:_MOST_ERRORS]]


def _cut_to_fit(lines: list[str], left_out: list[str]) -> str:
    """Keeps each line that there is still room for, and counts the others."""
    room = MOST_CHARACTERS - _ROOM_FOR_THE_LAST_LINE
    kept = []
    for line in lines:
        if length(line) < room:
            kept.append(line)
            room -= length(line) + 1
    if len(kept) < len(lines):
        left_out = [*left_out, counted(len(lines) - len(kept), "more line")]
    return _message(kept, left_out)


def _message(lines: list[str], left_out: list[str]) -> str:
    if left_out:
        lines = [*lines, f"*Left out to fit: {listed(left_out)}.*"]
    return "\n".join(lines)
