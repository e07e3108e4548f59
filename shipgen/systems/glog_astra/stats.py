"""What `shipgen stats` says of a ship: each number and its working."""

from collections.abc import Iterator

from shipgen.document.blocks import Column, Table
from shipgen.model.stats import Stat, StatBlock
from shipgen.systems.glog_astra.reference import effect
from shipgen.systems.glog_astra.rulebook import CONSTANTS
from shipgen.systems.glog_astra.ship import Ship
from shipgen.words.phrases import counted, marked, number, times


def stat_block(ship: Ship) -> StatBlock:
    values = {
        "hp": ship.hp,
        "slots": ship.slots,
        "slots_used": ship.slots_used,
        "shield": ship.shield,
        **{stat: ship.total(stat) for stat in ("cargo", "missiles", "fighters")},
        "improvements": ship.improvements,
        "jumps": CONSTANTS["jumps"],
    }
    return StatBlock(particulars(ship), values, tuple(_lines(ship)), _ledger(ship))


def particulars(ship: Ship) -> str:
    improved = f", {counted(ship.improvements, 'improvement')}" * bool(ship.improvements)
    return (
        marked(ship.ship_class.name, ship.ship_class.homebrew)
        + improved
        + ", stock modules" * ("modules" not in ship.build)
    )


def hp_working(ship: Ship) -> str:
    terms = [f"{ship.ship_class.hp} {ship.ship_class.name}"]
    terms += [f"{ship.usual_hp - ship.ship_class.hp} improved"] * bool(ship.improvements)
    if "hp" in ship.build:
        terms = [f"{number(ship.rolled_hp)} rolled"]
    terms += [f"{number(one.module.hp * one.count)} {one.module.name}" for one in ship.fittings if one.module.hp]
    return " + ".join(terms)


def _lines(ship: Ship) -> Iterator[Stat]:
    yield Stat("Hull", f"{number(ship.hp)} HP", f"= {hp_working(ship)}")
    improved = f" + {ship.improvements} improved" * bool(ship.improvements)
    yield Stat("Slots", str(ship.slots), f"= {ship.rulebook.slots(ship.ship_class)} {ship.ship_class.name}{improved}")
    yield Stat("Slots used", str(ship.slots_used))
    yield Stat("Shield", str(ship.shield), "the best one fitted" * bool(ship.shield))
    yield Stat("Attack", ship.attack_dice or "none", "only the highest roll counts" * bool(ship.attack_dice))
    for stat in ("missiles", "fighters", "cargo"):
        if ship.total(stat):
            yield Stat(stat.title(), str(ship.total(stat)))
    yield Stat("Fuel", counted(CONSTANTS["jumps"], "jump"))


def _ledger(ship: Ship) -> Table | None:
    rows = tuple(
        (
            times(one.count, marked(one.module.name, one.module.homebrew)),
            str(one.count * one.module.slots),
            effect(one.module),
        )
        for one in ship.fittings
    )
    return Table((Column("Module"), Column("Slots", "right"), Column("Effect", flexible=True)), rows) if rows else None
