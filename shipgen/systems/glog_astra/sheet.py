"""The ship sheet: its slots, its hull, and what it can do in a round."""

from shipgen.document.blocks import (
    Band,
    Block,
    Column,
    Counter,
    Counters,
    Drawing,
    Prose,
    Row,
    Sheet,
    Stack,
    Table,
    Tile,
    Tiles,
    Track,
    full_width,
    terms,
)
from shipgen.document.text import Blank, Text, TickBoxes, joined, row_name, soft, strong
from shipgen.systems.glog_astra.drawing import slot_plan
from shipgen.systems.glog_astra.reference import effect, the_round
from shipgen.systems.glog_astra.rulebook import CONSTANTS, dogfight
from shipgen.systems.glog_astra.ship import Fitting, Ship
from shipgen.systems.glog_astra.stats import hp_working, particulars
from shipgen.words.phrases import number, times

# Past these, a number is quicker to write than to tick.
_LONGEST_TRACK = 150
_MOST_BOXES = 10
_MOST_ROWS_ALIKE = 8


def sheet(ship: Ship) -> Sheet:
    rows = [
        full_width(combat_numbers(ship), Drawing(slot_plan(ship)), side="always-front"),
        Row((Stack(hull_track(ship), 0.64), Stack((stores(ship),), 0.36)), "always-front"),
    ]
    if ship.fittings:
        rows.append(full_width(module_table(ship), side="front"))
    rows.append(Row((Stack((the_round(),), 0.42), Stack((actions_table(ship),), 0.58))))
    return Sheet("", particulars(ship), tuple(rows))


def combat_numbers(ship: Ship) -> Tiles:
    attack = "highest roll counts" if ship.attack_dice else "no guns"
    if ship.total("missiles"):
        attack += ", and missiles"
    return Tiles(
        (
            Tile("Hull", number(ship.hp), hp_working(ship)),
            Tile("Shield", str(ship.shield), "off all damage" if ship.shield else "none fitted"),
            Tile("Attack", ship.attack_dice or "–", attack),
            Tile("Slots", f"{ship.slots_used}/{ship.slots}", "filled"),
        )
    )


def hull_track(ship: Ship) -> tuple[Block, ...]:
    states, end = dogfight("states"), CONSTANTS["destroyed_at"]
    disabled, destroyed = ((strong(name), soft(f"  {text}")) for name, text in states.items())
    if ship.hp > _LONGEST_TRACK:
        return Prose((disabled, destroyed), title="Hull"), Counters((Counter("Hull now", f"of {ship.hp:,}"),))
    flying = [Band(ship.hp, 1, strong("Flying"))] if ship.hp > 0 else []
    bands = (*flying, Band(0, end + 1, disabled), Band(end, end, destroyed))
    return (Track(bands, title="Hull", note="tick from the top; the first box left is its HP"),)


def stores(ship: Ship) -> Table:
    most = CONSTANTS["most_improvements"]
    rows: list[tuple[Text, ...]] = [(strong("Fuel"), (TickBoxes(CONSTANTS["jumps"], large=True), soft(" jumps")))]
    rows += [(strong(stat.title()), _stock(ship.total(stat))) for stat in ("missiles", "fighters") if ship.total(stat)]
    if cargo := ship.total("cargo"):
        holds = joined([Blank(5)] * cargo, " ") if cargo <= _MOST_BOXES else _stock(cargo)
        rows.append((strong("Cargo"), holds))
    improved = TickBoxes(most, large=True, ticked=min(ship.improvements, most))
    rows.append((strong("Improved"), (improved, soft(f" +d{CONSTANTS['hull_die']} HP, +1 slot"))))
    return Table((Column(), Column(flexible=True)), tuple(rows), title="Stores", writable=True)


def _stock(count: int) -> Text:
    return TickBoxes(count, large=True) if count <= _MOST_BOXES else (Blank(3), soft(f" of {count:,}"))


def module_table(ship: Ship) -> Table:
    rows = tuple(row for fitting in ship.fittings for row in _rows(fitting))
    columns = (Column("Damage"), Column("Module"), Column("Effect", flexible=True))
    note = f"{CONSTANTS['module_hp']} damage disables one until it is repaired"
    return Table(columns, rows, title="Modules", note=note, writable=True)


def _rows(fitting: Fitting) -> list[tuple[Text, ...]]:
    """Returns a row for each copy of the module, or one row for them all if there are very many."""
    module = fitting.module
    per_row = fitting.count if fitting.count > _MOST_ROWS_ALIKE else 1
    marks = [fitting.label] if fitting.label else []
    if module.large:
        marks.append("Large")
    if fitting.integral:
        marks.append("integral")
    name = joined([row_name(times(per_row, module.name), module.homebrew), soft(", ".join(marks))], " ")
    return [(TickBoxes(CONSTANTS["module_hp"], large=True), name, effect(module))] * (fitting.count // per_row)


def actions_table(ship: Ship) -> Table:
    actions = dogfight("actions")
    modules = [fitting.module for fitting in ship.fittings]
    missile_dice = dict.fromkeys(module.damage for module in modules if module.missiles and module.damage)
    dice = [ship.attack_dice] if ship.attack_dice else []
    dice += [f"a missile's d{sides}" for sides in missile_dice]
    if dice:
        actions["Attack"] = f"{actions['Attack'].removesuffix('.')}: {', and '.join(dice)}."
    elif all(module.name in ship.rulebook.modules for module in modules):
        # The ship is surely unarmed. A module that the rulebook does not know might be a weapon.
        del actions["Attack"], actions["Disable"]
    return terms(actions.items(), "Actions", "one each round")
