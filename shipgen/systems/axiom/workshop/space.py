"""Every ship on one hull, as an integer program. The rules that narrow it are in `constraints`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from shipgen.systems.axiom.checks.limits import core_output
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import mounts_for
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Core, LifeSupport, Module, Mounts, Part, Weapon
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SLOTS
from shipgen.systems.axiom.workshop.program import Program, Solution, Sum, Variable, minus, scaled, total, value_of
from shipgen.systems.axiom.workshop.roles import Role

# This is more of one part than any hull has room for. It bounds a count where no rule does.
_PLENTY = 2000


class Gun(NamedTuple):
    """A weapon, and the arc that its build names."""

    weapon: Weapon
    arc: str | None = None


class Stock:
    """The parts that a search may fit to a bare hull: those on offer, and the `extras` that the user has named."""

    def __init__(self, bare: Ship, extras: Collection[Part]) -> None:
        self.bare = bare
        self.may_go_unmounted = set(extras)
        self.tables: dict[str, list[Any]] = {}
        for table in (*(slot.table for slot in SLOTS), "modules", "weapons"):
            rows = bare.rulebook.table(table)
            extras_in_table = [part for part in extras if rows.get(part.name) == part]
            self.tables[table] = list(dict.fromkeys([*bare.rulebook.on_offer(rows), *extras_in_table]))

    def remove(self, is_forbidden: Callable[[Part], bool]) -> None:
        for table, parts in self.tables.items():
            self.tables[table] = [part for part in parts if not is_forbidden(part)]


class Space:
    """The variables that say what a ship has, and the sums that follow from them.

    It only searches: the checker judges whatever it finds.
    """

    def __init__(self, stock: Stock, aimed_guns: Iterable[Gun] = ()) -> None:
        """Offers every weapon without an arc, and the `aimed_guns` with theirs."""
        self.bare = stock.bare
        self.hull = stock.bare.chassis
        self.program = program = Program()

        # A flag for each part that a slot could hold, and a count for each module.
        self.slots: dict[str, dict[Part, Variable]] = {
            slot.key: {part: program.variable() for part in stock.tables[slot.table]} for slot in SLOTS
        }
        self.modules: dict[Module, Variable] = {part: program.variable(_PLENTY) for part in stock.tables["modules"]}
        self.slot_rows = {
            key: program.require(total(flags.values()), least=0, most=1) for key, flags in self.slots.items()
        }

        self.core_takes_a_bay = program.variable()
        self._house_secondary_core()
        self.bays_used = total(self.modules.values(), [self.core_takes_a_bay])
        self.bays_row = program.require(self.bays_used)

        # How many there are of each gun, and how many guns need a gunner.
        self.guns: dict[Gun, Sum] = {gun: {} for gun in _guns_on_offer(stock, aimed_guns)}
        self.gunners_needed: Sum = {}
        self._mount_guns(stock.may_go_unmounted)

        self.pu_free = minus(self._pu_output(), self._sum_over_fittings(lambda part: part.pu))
        self.power_row = program.require(self.pu_free)

        # Only a search that chooses the size of the crew sets this.
        self.crew: Variable | None = None

    def count(self, part: Part) -> Sum:
        variables = [flags[part] for flags in self.slots.values() if part in flags]
        if isinstance(part, Module) and part in self.modules:
            variables.append(self.modules[part])
        return total(variables, self.count_weapons(lambda weapon: weapon == part))

    def count_weapons(self, is_counted: Callable[[Weapon], bool]) -> Sum:
        return total(*(count for gun, count in self.guns.items() if is_counted(gun.weapon)))

    @property
    def weapon_count(self) -> Sum:
        return total(*self.guns.values())

    @property
    def parts_bp(self) -> Sum:
        """The cost of everything but the hull."""
        return total(self._sum_over_fittings(lambda part: part.bp), self._sum_over_weapons(lambda weapon: weapon.bp))

    @property
    def pu_volley(self) -> Sum:
        return self._sum_over_weapons(lambda weapon: weapon.pu)

    @property
    def quarters(self) -> Sum:
        return {count: module.crew for module, count in self.modules.items()}

    @property
    def crew_capacity(self) -> Sum:
        flags = self.slots["life_support"]
        supported = {flag: part.holds(self.hull) for part, flag in flags.items() if isinstance(part, LifeSupport)}
        return total(supported, self.quarters)

    @property
    def extra_cargo_tons(self) -> Sum:
        """The cargo space beyond that of the empty hull. It is negative once modules fill the bays."""
        in_modules: Sum = {count: module.cargo for module, count in self.modules.items()}
        return minus(in_modules, scaled(self.bays_used, CONSTANTS["empty_bay_tons"]))

    def score(self, role: Role) -> Sum:
        """Returns what a role makes of the ship, in tenths of a point. It adds flags for what counts only once."""
        score = self._sum_over_subsystems(lambda part: role.score_per_copy(part, self.bare))
        listed_parts: list[Part] = [*self.modules, *dict.fromkeys(gun.weapon for gun in self.guns)]
        for part in listed_parts:
            score |= scaled(self.count(part), role.score_per_copy(part, self.bare))
        for part in listed_parts:
            if for_having := role.score_for_having(part):
                score[self.program.any_of(self.count(part))] = for_having
        is_armed = self.program.any_of(self.count_weapons(lambda weapon: weapon.harm != 0))
        score[is_armed] = role.bonus("armed")
        has_point_defense = self.program.any_of(self.count_weapons(lambda weapon: weapon.stops_missiles))
        score[has_point_defense] = role.bonus("guard")
        return total(score, {variable: role.score_for_cargo(tons) for variable, tons in self.extra_cargo_tons.items()})

    def ship(self, solution: Solution) -> Ship:
        """Returns the ship that a solution describes, with its dearest weapons first."""
        subsystems: dict[str, Any] = {}
        for key, flags in self.slots.items():
            subsystems[key] = next((part for part, flag in flags.items() if solution[flag]), None)
        weapons = [Entry(gun.weapon, value_of(count, solution), arc=gun.arc) for gun, count in self.guns.items()]
        weapons.sort(key=lambda entry: -entry.part.bp)
        bays = [Entry(module, solution[count]) for module, count in self.modules.items()]
        return replace(
            self.bare,
            weapons=tuple(entry for entry in weapons if entry.count),
            bays=tuple(entry for entry in bays if entry.count),
            crew=None if self.crew is None else solution[self.crew],
            **subsystems,
        )

    def _sum_over_subsystems(self, amount: Callable[[Part], int]) -> Sum:
        return {flag: amount(part) for flags in self.slots.values() for part, flag in flags.items()}

    def _sum_over_fittings(self, amount: Callable[[Part], int]) -> Sum:
        """Sums an amount over the subsystems and the modules."""
        modules = {count: amount(module) for module, count in self.modules.items()}
        return total(self._sum_over_subsystems(amount), modules)

    def _sum_over_weapons(self, amount: Callable[[Weapon], int]) -> Sum:
        return total(*(scaled(count, amount(gun.weapon)) for gun, count in self.guns.items()))

    def _pu_output(self) -> Sum:
        output: Sum = {}
        for key, flags in self.slots.items():
            for part, flag in flags.items():
                if isinstance(part, Core):
                    output[flag] = core_output(part, key)
        return output

    def _house_secondary_core(self) -> None:
        """Puts a secondary core in a module that holds one, or else in a bay of its own."""
        housings = [count for module, count in self.modules.items() if module.holds_core]
        secondary_cores = total(self.slots["secondary_core"].values())
        self.program.require(minus(total([self.core_takes_a_bay], housings), secondary_cores), least=0)

    def _mount_guns(self, may_go_unmounted: Collection[Part]) -> None:
        """Adds a count for each gun on each group of mounts that could take it, and lets no group overflow."""
        turrets: dict[str, list[Variable]] = defaultdict(list)
        for module, count in self.modules.items():
            if module.mount:
                turrets[module.mount].append(count)
        automated = [Mounts(mount=mount_class, count=0, arc="turret", automated=True) for mount_class in turrets]
        groups = [*self.hull.mounts, *automated]
        # A group's load is the guns on it, less the mounts that turrets add to it.
        loads = [scaled(total(turrets[group.mount]), -1) if group.automated else {} for group in groups]
        for gun, gun_count in self.guns.items():
            for index in mounts_for(groups, Entry(gun.weapon, arc=gun.arc)):
                group, load = groups[index], loads[index]
                mounted = self.program.variable(_PLENTY if group.automated else group.count)
                gun_count[mounted] = 1
                load[mounted] = 1
                self.gunners_needed[mounted] = 0 if group.automated else 1
            if gun.weapon in may_go_unmounted:
                unmounted = self.program.variable(_PLENTY)
                gun_count[unmounted] = 1
        for group, load in zip(groups, loads, strict=True):
            self.program.require(load, most=group.count)


def _guns_on_offer(stock: Stock, aimed_guns: Iterable[Gun]) -> list[Gun]:
    weapons = stock.tables["weapons"]
    return [Gun(weapon) for weapon in weapons] + [gun for gun in aimed_guns if gun.weapon in weapons]
