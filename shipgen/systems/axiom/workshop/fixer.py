"""The search for the fewest changes that make a ship legal."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from shipgen.model.workshop import Fix
from shipgen.systems.axiom.checks.remedies import MOST_CHANGES
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Part
from shipgen.systems.axiom.tables.rulebook import SLOTS
from shipgen.systems.axiom.workshop.constraints import (
    constrain_cautions,
    constrain_program,
    constrain_stock,
    hull_is_banned,
)
from shipgen.systems.axiom.workshop.fix_steps import fix_between
from shipgen.systems.axiom.workshop.lists import count_kinds
from shipgen.systems.axiom.workshop.program import Solution, Sum, Variable, minus, total, value_of
from shipgen.systems.axiom.workshop.roles import DEFAULT_ROLE, role_named
from shipgen.systems.axiom.workshop.space import Gun, Space, Stock

MOST_FIXES = 3

# These are larger than any count of parts or people, and than any amount of BP or PU.
_HUGE_COUNT = 20_000
_HUGE_AMOUNT = 10**8

# Penalties are in tenths of a point, as a role's scores are.
_PENALTY_PER_WARNING = 600
_PENALTY_PER_EXTRA_BP = 30
_PENALTY_PER_BP_REMOVED = 25
_PENALTY_PER_PU_SHORT_OF_A_VOLLEY = 25
_PENALTY_PER_CREW_CHANGE = 20


def fixes(ship: Ship, enforced_rules: Collection[str]) -> Iterator[Fix]:
    """Yields the shortest fixes, best first. Each leaves alone something that an earlier one changes."""
    if hull_is_banned(ship, enforced_rules):
        return
    search = _Search(ship, enforced_rules)
    program = search.program
    program.require(search.change_count, most=MOST_CHANGES)
    shortest = program.minimise(search.change_count)
    if shortest is None:
        return
    program.require(search.change_count, most=value_of(search.change_count, shortest))
    for _ in range(MOST_FIXES):
        solution = program.maximise(search.merit)
        if solution is None:
            return
        yield fix_between(ship, search.mended_ship(solution), enforced_rules)
        search.rule_out(solution)


class _Watched(NamedTuple):
    """A sum that keeps its value in the ship as built, unless its flag is 1."""

    flag: Variable
    terms: Sum
    as_built: int


class _Search:
    """The legal ships on one ship's hull, with how many changes away each is, and how good a fix it makes."""

    def __init__(self, ship: Ship, enforced_rules: Collection[str]) -> None:
        self._ship = ship
        self._watched: list[_Watched] = []
        # What the player chose is worth its price to them, whatever a role thinks of it.
        self._attachment: Sum = {}
        self._space = space = _space_around(ship, enforced_rules)
        self.program = space.program

        changes = [self._watch_slot(space.slots[slot.key], ship.subsystems.get(slot)) for slot in SLOTS]
        weapon_counts = {Entry(gun.weapon, arc=gun.arc): count for gun, count in space.guns.items()}
        changes.append(self._watch_list(weapon_counts, count_kinds(ship.weapons)))
        module_counts = {Entry(module): total([count]) for module, count in space.modules.items()}
        changes.append(self._watch_list(module_counts, count_kinds(ship.bays)))

        space.crew = self._crew = self.program.variable(_HUGE_COUNT)
        # The budget's row comes after the crew's, because the order of rows settles ties: see `program`.
        constrain_program(space, set(enforced_rules) - {"over-budget"})
        changes.append(self._watch_crew())
        constrain_program(space, set(enforced_rules) & {"over-budget"})
        constrain_cautions(space, enforced_rules)

        self.change_count = total(changes)
        penalties = self._penalties()
        self.merit = minus(total(space.score(role_named(DEFAULT_ROLE)), self._attachment), penalties)

    def mended_ship(self, solution: Solution) -> Ship:
        mended = self._space.ship(solution)
        return replace(mended, crew=None) if self._ship.crew is None else mended

    def rule_out(self, solution: Solution) -> None:
        """Forbids any later solution to change everything that this one changes."""
        changed = [watched.flag for watched in self._watched if value_of(watched.terms, solution) != watched.as_built]
        self.program.require(total(changed), most=len(changed) - 1)

    def _watch(self, terms: Sum, as_built: int) -> Variable:
        """Adds a flag that must be 1 for the sum to differ from its value as built."""
        flag = self.program.variable()
        self._watched.append(_Watched(flag, terms, as_built))
        self.program.require(total(terms, {flag: -_HUGE_COUNT}), most=as_built)
        self.program.require(total(terms, {flag: _HUGE_COUNT}), least=as_built)
        return flag

    def _watch_slot(self, flags: Mapping[Part, Variable], fitted: Part | None) -> Variable:
        """Returns a flag for a change to one slot."""
        if fitted is None:
            return self._watch(total(flags.values()), as_built=0)
        # Any part in the slot spares the player the loss of the whole subsystem.
        for flag in flags.values():
            self._attachment[flag] = 2 * _PENALTY_PER_BP_REMOVED * fitted.bp
        still_fitted: Sum = {flags[fitted]: 1} if fitted in flags else {}
        return self._watch(still_fitted, as_built=1)

    def _watch_list(self, counts: Mapping[Entry[Any], Sum], as_built: Counter[Entry[Any]]) -> Variable:
        """Returns a count of the changes to the weapons or the bays. A part out and a part in make one change."""
        program = self.program
        removals, additions = [], []
        for kind in dict.fromkeys([*counts, *as_built]):
            built = as_built[kind]
            removed = program.variable(built)
            added = program.variable(MOST_CHANGES)
            program.require(total(counts.get(kind, {}), {removed: 1, added: -1}), least=built, most=built)
            removals.append(removed)
            additions.append(added)
            if kind in as_built:
                self._watch({removed: 1}, as_built=0)
                self._attachment[removed] = -_PENALTY_PER_BP_REMOVED * kind.part.bp
        change_count = program.variable(MOST_CHANGES)
        program.require(total(removals, {change_count: -1}), most=0)
        program.require(total(additions, {change_count: -1}), most=0)
        self._watch({change_count: 1}, as_built=0)
        return change_count

    def _watch_crew(self) -> Variable:
        """Returns a flag for a change to the crew. A build that states no crew keeps the hull's minimum."""
        crew = self._ship.crew
        if crew is None:
            crew = self._ship.chassis.min_crew
            self.program.require({self._crew: 1}, least=crew, most=crew)
        return self._watch({self._crew: 1}, as_built=crew)

    def _penalties(self) -> Sum:
        """Returns what counts against a fix. Each variable here is forced up to the amount that it is named for."""
        program, space, ship = self.program, self._space, self._ship
        hull = ship.chassis

        extra_bp = program.variable(_HUGE_AMOUNT)
        program.require(total(space.parts_bp, {extra_bp: -1}), most=ship.bp_total - hull.bp)

        lacks_sensors = program.variable()
        allowance = dict.fromkeys([lacks_sensors, *space.slots["sensors"].values()], -_HUGE_COUNT)
        program.require(total(space.weapon_count, allowance), most=0)

        crew_change = program.variable(_HUGE_COUNT)
        crew_as_built = ship.crew or hull.min_crew
        program.require({self._crew: 1, crew_change: -1}, most=crew_as_built)
        program.require({self._crew: -1, crew_change: -1}, most=-crew_as_built)

        pu_short = program.variable(_HUGE_AMOUNT)
        program.require(total(minus(space.pu_volley, space.pu_free), {pu_short: -1}), most=0)

        misfits = [flag for flags in space.slots.values() for part, flag in flags.items() if not part.fits(hull)]
        return {
            extra_bp: _PENALTY_PER_EXTRA_BP,
            lacks_sensors: _PENALTY_PER_WARNING,
            crew_change: _PENALTY_PER_CREW_CHANGE,
            pu_short: _PENALTY_PER_PU_SHORT_OF_A_VOLLEY,
            **dict.fromkeys(misfits, _PENALTY_PER_WARNING),
        }


def _space_around(ship: Ship, enforced_rules: Collection[str]) -> Space:
    """Returns the ships on this one's hull. Its own parts and arcs are among the choices, if the rules allow them."""
    bare = Ship(ship.rulebook, ship.build, ship.chassis, ship.budget)
    own_parts: list[Part] = [*ship.subsystems.values(), *(entry.part for entry in (*ship.weapons, *ship.bays))]
    stock = Stock(bare, own_parts)
    constrain_stock(stock, enforced_rules)
    return Space(stock, [Gun(entry.part, entry.arc) for entry in ship.weapons])
