"""Finds the parts that a refit moves by naming a mount or bay on some other line, such as an `Empty`."""

from collections.abc import Iterator

from shipgen.model.refit import Altered
from shipgen.systems.axiom.ship.entries import BERTH_KEYS, bay_letter
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.workshop.seating import seats
from shipgen.words.phrases import listed


def moves(old: Ship, new: Ship) -> Iterator[Altered]:
    """Yields each part that names no berth in either ship, and yet is somewhere else."""
    if old.chassis.name != new.chassis.name:
        return
    for key in BERTH_KEYS:
        # The order of a list makes no difference to a refit, so nothing has moved unless the named berths differ.
        if _named_berths(old, key) == _named_berths(new, key):
            continue
        with_a_berth = {line.part.name for ship in (old, new) for line in ship.lines(key) if line.berth}
        before, after = _berths_by_part(old, key), _berths_by_part(new, key)
        for name, old_berths in before.items():
            new_berths = after.get(name, [])
            if name not in with_a_berth and len(old_berths) == len(new_berths) and old_berths != new_berths:
                yield Altered(name, _in_words(key, old_berths), _in_words(key, new_berths))


def _named_berths(ship: Ship, key: str) -> set[int]:
    return {berth for line in ship.lines(key) if line.berth for berth in range(line.berth, line.berth + line.count)}


def _berths_by_part(ship: Ship, key: str) -> dict[str, list[int]]:
    berths: dict[str, list[int]] = {}
    for number, entry in sorted(seats(ship, key).items()):
        berths.setdefault(entry.part.name, []).append(number)
    return berths


def _in_words(key: str, berths: list[int]) -> str:
    marks = [bay_letter(number) if key == "bays" else str(number) for number in berths]
    noun = BERTH_KEYS[key] if len(marks) == 1 else f"{BERTH_KEYS[key]}s"
    return f"{noun} {listed(marks)}"
