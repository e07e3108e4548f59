"""The handouts: a ship's brief for the encounter packet, and a blank sheet."""

from shipgen.document.blocks import Drawing, Prose, Sheet, full_width, to_fill_in, write_in
from shipgen.document.handouts import Brief
from shipgen.document.text import Text, TickBoxes, joined, strong
from shipgen.systems.black_hack.drawings import ladder_figure
from shipgen.systems.black_hack.reference import STEP_RULE, criticals
from shipgen.systems.black_hack.rulebook import DICE, worst_critical
from shipgen.systems.black_hack.ship import Ship
from shipgen.systems.black_hack.usage import ladder
from shipgen.words.phrases import counted, signed


def brief(ship: Ship) -> Brief:
    dice = {"Shield die": ship.shield_die, "Ship die": ship.ship_die}
    rolls = joined((TickBoxes(1, signed(bonus)) for bonus in range(worst_critical())), " ")
    crew = f"{counted(ship.occupants, 'occupant')}, {counted(ship.gunner_seats, 'gunner seat')}"
    return Brief(
        {"DEX": signed(ship.dex_modifier), "Hits": str(ship.mean_hits), "Gunners": str(ship.gunner_seats)},
        {name: f"d{sides}" if sides else "–" for name, sides in dice.items()},
        (Prose(tuple(_die_boxes(name, sides) for name, sides in dice.items() if sides)),),
        (Prose((crew, (strong("Critical rolls  "), rolls))),),
    )


def _die_boxes(name: str, sides: int) -> Text:
    boxes = [TickBoxes(1, f"d{step}", large=True) for step in ladder(sides)]
    return strong(f"{name}  "), joined(boxes, "  ")


def blank(type_name: str | None) -> Sheet:
    note = f"ring the starting die; {STEP_RULE}"
    rows = (
        full_width(write_in("Name", ("Type", type_name or ""), "DEX modifier", "Occupants")),
        full_width(Drawing(ladder_figure(DICE, "Down"), title="Shield die", note=note)),
        full_width(Drawing(ladder_figure(DICE, "Critical"), title="Ship die", note=note)),
        full_width(to_fill_in("Seats", ("Role…", "Name…", "Role…", "Name…"), 4)),
        full_width(criticals()),
    )
    return Sheet(type_name or "Starship", "", rows, ruled=True)
