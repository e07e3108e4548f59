"""What `shipgen stats` says of a ship."""

from collections.abc import Iterator

from shipgen.document.blocks import Column, Table
from shipgen.model.stats import Stat, StatBlock
from shipgen.systems.genesys.rulebook import ACTIONS, COLLISIONS, MANEUVERS, SPEEDS
from shipgen.systems.genesys.ship import Ship, damage_control
from shipgen.systems.genesys.wording import forced_move
from shipgen.words.phrases import counted, number, signed, times

_ABILITIES = {
    "can_evade": MANEUVERS["Evade"],
    "can_gain_advantage": ACTIONS["Gain the Advantage"],
    "can_barrage": ACTIONS["Blanket Barrage"],
    "can_boost_defenses": ACTIONS["Boost Defenses"],
}
_GIVEN = ("silhouette", "speed", "handling", "defense", "armor", "hull_trauma", "system_strain")


def stat_block(ship: Ship) -> StatBlock:
    values = {
        **{stat: getattr(ship, stat) for stat in _GIVEN},
        **{stat: not ship.lacks(option) for stat, option in _ABILITIES.items()},
        "max_forced_move": ship.speed_bands[-1].move,
    }
    return StatBlock(f"Silhouette {number(ship.silhouette)} ship", values, tuple(_lines(ship)), _weapons(ship))


def _lines(ship: Ship) -> Iterator[Stat]:
    yield Stat("Silhouette", number(ship.silhouette))
    yield Stat("Speed", number(ship.speed), f"forced move at top speed: {forced_move(ship.speed_bands[-1]).lower()}")
    dice = counted(abs(ship.handling), *(f"{'Boost' if ship.handling > 0 else 'Setback'} {n}" for n in ("die", "dice")))
    yield Stat("Handling", signed(ship.handling), f"{dice} on {ship.control_skill}" * bool(ship.handling))
    rolls = ", ".join(f"{signed(ship.collision(kind, SPEEDS[0]))} if {kind.name.lower()}" for kind in COLLISIONS)
    yield Stat("Defense", number(ship.defense), f"collision rolls {rolls}" * bool(ship.defense))
    yield Stat("Armor", number(ship.armor))
    for label, threshold in (("Hull trauma", ship.hull_trauma), ("System strain", ship.system_strain)):
        harder = ", ".join(f"{dice} dice from {least}" for least, dice in damage_control(threshold)[1:])
        yield Stat(label, str(threshold), f"Damage Control is {harder}")
    for option in _ABILITIES.values():
        lacking = ship.lacks(option)
        yield Stat(option.name.removeprefix("Blanket "), "no" if lacking else "yes", lacking and f"needs {lacking}")


def _weapons(ship: Ship) -> Table | None:
    rows = tuple(
        (times(one.count, one.name), one.arc, one.damage, one.critical, one.range, ", ".join(one.qualities))
        for one in ship.weapons
    )
    columns = (*map(Column, ("Weapon", "Arc", "Damage", "Critical", "Range")), Column("Qualities", flexible=True))
    return Table(columns, rows).without_empty_columns() if rows else None
