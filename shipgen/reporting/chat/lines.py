"""The lines of a chat message for a ship's warnings, big numbers, parts and crew."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from shipgen.model.inventory import Inventory, ListedPart, Reminder, Station
from shipgen.reporting.chat.detail import Detail
from shipgen.words.phrases import counted, interval, times

# A whole part of any other kind is left to the sheet.
_PART_HEADINGS = {
    "ability": "Abilities",
    "department": "Departments",
    "module": "Modules",
    "system": "Systems",
    "talent": "Talents",
    "trait": "Traits",
    "zone": "Defense by zone",
}
# A part that has one of these `numbers` is never left out.
_PART_NUMBERS = ("rating", "defense")


def warning_lines(warnings: Sequence[Reminder], detail: Detail) -> list[str]:
    if not detail.shows("rules text"):
        return [f"**{detail.name(warning.name)}**" for warning in warnings]
    return [f"**{detail.name(warning.name)}** {detail.text(warning.text)}" for warning in warnings]


def headline_lines(inventory: Inventory, detail: Detail) -> list[str]:
    """Returns one line of the big numbers, without those that a track gives."""
    tracked = {track.name for track in inventory.tracks}
    numbers = []
    for headline in inventory.headlines:
        if headline.name not in tracked:
            note = f" ({detail.text(headline.text)})" if headline.text else ""
            numbers.append(f"**{detail.name(headline.name)}** {detail.text(headline.value)}{note}")
    return [" · ".join(numbers)] if numbers else []


def part_lines(inventory: Inventory, detail: Detail) -> list[str]:
    """Returns a line for each kind of part that counts in a fight, and for each state of damage."""
    weapons = {weapon.name for weapon in inventory.weapons}
    by_heading: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for part in inventory.parts:
        heading = _PART_HEADINGS.get(part.kind) if part.state == "whole" else part.state.capitalize()
        if heading is None:
            continue
        if numbers := [str(part.numbers[key]) for key in _PART_NUMBERS if key in part.numbers]:
            by_heading[heading][" ".join([detail.name(part.name), *numbers])] += part.count
        elif detail.shows("parts") and part.name not in weapons:
            by_heading[heading][_labelled(part, detail)] += part.count
    return [f"**{heading}** {_counted_together(tally)}" for heading, tally in by_heading.items()]


def _labelled(part: ListedPart, detail: Detail) -> str:
    if detail.shows("labels") and part.label.casefold() not in part.name.casefold():
        return f"{detail.name(part.name)} ({detail.name(part.label)})"
    return detail.name(part.name)


def _counted_together(tally: Counter[str]) -> str:
    return ", ".join(times(count, name) for name, count in tally.items())


def crew_lines(crew: Sequence[Station], detail: Detail) -> list[str]:
    """Returns a line for each station that has people or dice. A crew that has only seats takes one line."""
    if any(station.people or station.actions or station.roll for station in crew):
        lines = [line for station in crew if (line := _station(station, detail))]
        return ["**Crew**", *lines] if lines else []
    if any(station.seats > 1 for station in crew):
        return [f"**Seats** {', '.join(counted(station.seats, station.name.lower()) for station in crew)}"]
    return []


def _station(station: Station, detail: Detail) -> str:
    facts = [_people(station, detail)]
    if station.seats > 1 and not station.people:
        facts.append(counted(station.seats, "seat"))
    if detail.shows("action dice"):
        facts.append(", ".join(detail.text(f"{action.name} {action.text}") for action in station.actions))
    if not any(facts):
        return ""
    return f"• {detail.name(station.name)}: {' · '.join(filter(None, facts))}"


def _people(station: Station, detail: Detail) -> str:
    """Lists the people with their dice. Those who read alike are counted together."""
    pools = [person.dice for person in station.people if person.dice]
    tally: Counter[str] = Counter()
    for person in station.people:
        name = detail.name(person.name) if detail.shows("crew names") else ""
        dice = ""
        if person.dice:
            dice = f"{person.dice if detail.shows('exact crew dice') else interval(min(pools), max(pools))}D"
        tally[f"{name} {dice}".strip() or "dice not given"] += person.count
    return _counted_together(tally)
