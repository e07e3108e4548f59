"""What each rule asks of the integer program. The designer and the fixer both work from the table `CONSTRAINTS`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from shipgen.systems.axiom.checks.limits import is_undersized_core
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Sensors
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SLOTS
from shipgen.systems.axiom.workshop.program import Sum, minus, total
from shipgen.systems.axiom.workshop.space import Space, Stock

_MOST_MOUNTS = 100


@dataclass(frozen=True)
class OnStock:
    """A constraint that narrows the choice of parts, before the program is made."""

    apply: Callable[[Stock], None]


@dataclass(frozen=True)
class OnProgram:
    """A constraint that bounds the program's sums."""

    apply: Callable[[Space], None]


@dataclass(frozen=True)
class OnCaution:
    """A constraint that avoids a warning or a note. It bounds the program's sums, after all the others."""

    apply: Callable[[Space], None]


def _remove_banned_parts(stock: Stock) -> None:
    stock.remove(lambda part: part.name in stock.bare.rulebook.banned)


def _remove_misfits(stock: Stock) -> None:
    hull = stock.bare.chassis
    stock.remove(lambda part: not part.fits(hull) and not is_undersized_core(part, hull))


def _remove_undersized_cores(stock: Stock) -> None:
    stock.remove(lambda part: is_undersized_core(part, stock.bare.chassis))


def _mount_every_weapon(stock: Stock) -> None:
    stock.may_go_unmounted.clear()


def _fill_required_slots(space: Space) -> None:
    for slot in SLOTS:
        if slot.required:
            space.slot_rows[slot.key].least = 1


def _fit_in_the_bays(space: Space) -> None:
    space.bays_row.most = space.hull.bays
    for count in space.modules.values():
        space.program.set_most(count, space.hull.bays)
    if space.bare.rulebook.house.is_changed("secondary_core_bay"):
        space.program.set_most(space.core_takes_a_bay, 0)


def _power_everything(space: Space) -> None:
    space.power_row.least = 0


def _keep_to_the_budget(space: Space) -> None:
    if space.bare.bp_budget is not None:
        space.program.require(space.parts_bp, most=space.bare.bp_budget - space.hull.bp)


def _keep_crew_in_range(space: Space) -> None:
    if space.crew is not None:
        space.program.require({space.crew: 1}, least=space.hull.min_crew)
        space.program.require(minus({space.crew: 1}, space.quarters), most=space.hull.max_crew)


def _support_the_crew(space: Space) -> None:
    space.program.require(space.crew_capacity, least=space.hull.min_crew)
    if space.crew is not None:
        space.program.require(minus(space.crew_capacity, {space.crew: 1}), least=0)


def _power_a_full_volley(space: Space) -> None:
    space.program.require(minus(space.pu_free, space.pu_volley), least=0)


def _fit_sensors_for_any_weapon(space: Space) -> None:
    _require_sensors(space, space.weapon_count, least_rating=0)


def _fit_sensors_for_extreme_range(space: Space) -> None:
    far_reaching = space.count_weapons(lambda weapon: weapon.reaches_extreme)
    _require_sensors(space, far_reaching, CONSTANTS["extreme_range_rating"])


def _require_sensors(space: Space, weapon_count: Sum, least_rating: int) -> None:
    """Allows any number of these weapons with sensors that are good enough, and none without."""
    flags = space.slots["sensors"]
    good_enough = [flag for part, flag in flags.items() if isinstance(part, Sensors) and part.rating >= least_rating]
    space.program.require(total(weapon_count, dict.fromkeys(good_enough, -_MOST_MOUNTS)), most=0)


# Every rule whose severity is error needs an entry. Rows are added in this order, which settles ties: see `program`.
CONSTRAINTS: dict[str, OnStock | OnProgram | OnCaution] = {
    "banned-part": OnStock(_remove_banned_parts),
    "wrong-size": OnStock(_remove_misfits),
    "undersized-core": OnStock(_remove_undersized_cores),
    "no-mount": OnStock(_mount_every_weapon),
    "missing-subsystem": OnProgram(_fill_required_slots),
    "no-bay": OnProgram(_fit_in_the_bays),
    "power-overdrawn": OnProgram(_power_everything),
    "over-budget": OnProgram(_keep_to_the_budget),
    "crew-out-of-range": OnProgram(_keep_crew_in_range),
    "life-support-short": OnProgram(_support_the_crew),
    "volley-shortfall": OnCaution(_power_a_full_volley),
    "no-sensors": OnCaution(_fit_sensors_for_any_weapon),
    "beyond-sensors": OnCaution(_fit_sensors_for_extreme_range),
}


def constrain_stock(stock: Stock, rules: Collection[str]) -> None:
    for rule, constraint in CONSTRAINTS.items():
        if rule in rules and isinstance(constraint, OnStock):
            constraint.apply(stock)


def constrain_program(space: Space, rules: Collection[str]) -> None:
    for rule, constraint in CONSTRAINTS.items():
        if rule in rules and isinstance(constraint, OnProgram):
            constraint.apply(space)


def constrain_cautions(space: Space, rules: Collection[str]) -> None:
    for rule, constraint in CONSTRAINTS.items():
        if rule in rules and isinstance(constraint, OnCaution):
            constraint.apply(space)


def hull_is_banned(ship: Ship, rules: Collection[str]) -> bool:
    """Says whether the hull itself breaks a rule, so that no choice of parts can make the ship legal."""
    return "banned-part" in rules and ship.chassis.name in ship.rulebook.banned
