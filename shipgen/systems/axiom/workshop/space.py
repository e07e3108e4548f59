"""Every ship on one hull, as an integer program. It only searches: the checker judges whatever it finds."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from shipgen.systems.axiom.checks.limits import tolerated
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import mounts_for
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Core, LifeSupport, Module, Mounts, Part, Weapon
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SLOTS, Slot
from shipgen.systems.axiom.workshop.program import Program, Sum, scaled, total, value_of
from shipgen.systems.axiom.workshop.roles import Taste

# More of one part than any hull has room for, where a campaign lifts the limit.
_PLENTY = 2000

Gun = tuple[Weapon, str | None]
"""A weapon, and the arc that its build names."""


class Space:
    def __init__(
        self, bare: Ship, enforced_rules: Collection[str], also: Collection[Part] = (), guns: Iterable[Gun] = ()
    ) -> None:
        """The parts on offer, with `also` and `guns` as well, under the `binding` rules."""
        self.bare, self.hull, self._enforced_rules, self._also = bare, bare.chassis, enforced_rules, also
        self.program = program = Program()
        self.slots = {slot: {part: program.variable() for part in self._parts(slot.table)} for slot in SLOTS}
        room = self.hull.bays if "no-bay" in enforced_rules else _PLENTY
        self.modules: dict[Module, int] = {part: program.variable(room) for part in self._parts("modules")}
        weapons = self._parts("weapons")
        kinds = dict.fromkeys([*((weapon, None) for weapon in weapons), *(gun for gun in guns if gun[0] in weapons)])
        self.guns: dict[Gun, Sum] = {gun: {} for gun in kinds}
        self.manned: Sum = {}
        self.bays_used = total(self.modules.values())
        self._fill_slots()
        self._house_the_core()
        self._mount_guns()
        self.bp = self._sum("bp", weapons=True)
        self.pu_free = total(self._output(), scaled(self._sum("pu", weapons=False), -1))
        self.quarters: Sum = {variable: part.crew for part, variable in self.modules.items()}
        air = {
            variable: part.holds(self.hull)
            for part, variable in self.chosen("life_support").items()
            if isinstance(part, LifeSupport)
        }
        self.air = total(air, self.quarters)
        if "power-overdrawn" in enforced_rules:
            program.require(self.pu_free, least=0)

    def chosen(self, key: str) -> dict[Part, int]:
        return next(parts for slot, parts in self.slots.items() if slot.key == key)

    def count(self, part: Part) -> Sum:
        fitted = (parts[part] for parts in self.slots.values() if part in parts)
        listed = [self.modules[part]] if isinstance(part, Module) and part in self.modules else []
        return total(fitted, listed, *(seats for (weapon, _), seats in self.guns.items() if weapon == part))

    @property
    def weapons(self) -> Sum:
        return total(*self.guns.values())

    @property
    def pu_volley(self) -> Sum:
        return total(*(scaled(seats, weapon.pu) for (weapon, _), seats in self.guns.items()))

    @property
    def cargo(self) -> Sum:
        """Less that of the empty hull."""
        holds = {variable: part.cargo for part, variable in self.modules.items()}
        return total(holds, scaled(self.bays_used, -CONSTANTS["empty_bay_tons"]))

    def score(self, taste: Taste) -> Sum:
        any_of = self.program.any_of
        listed: list[Part] = [*self.modules, *dict.fromkeys(weapon for weapon, _ in self.guns)]
        harmful = [seats for (weapon, _), seats in self.guns.items() if weapon.harm]
        guards = [seats for (weapon, _), seats in self.guns.items() if weapon.stops_missiles]
        return total(
            *(
                {variable: taste.each(part, self.bare) for part, variable in parts.items()}
                for parts in self.slots.values()
            ),
            *(scaled(self.count(part), taste.each(part, self.bare)) for part in listed),
            {any_of(self.count(part)): taste.first(part) for part in listed if taste.first(part)},
            {any_of(total(*harmful)): taste.bonus("armed"), any_of(total(*guards)): taste.bonus("guard")},
            {variable: round(tons * 10 * taste.weights["cargo"]) for variable, tons in self.cargo.items()},
        )

    def ship(self, values: list[int]) -> Ship:
        fitted: dict[str, Any] = {
            slot.key: next((part for part, variable in parts.items() if values[variable]), None)
            for slot, parts in self.slots.items()
        }
        weapons = [
            Entry(weapon, count, arc=arc)
            for (weapon, arc), seats in self.guns.items()
            if (count := value_of(seats, values))
        ]
        bays = tuple(Entry(part, values[variable]) for part, variable in self.modules.items() if values[variable])
        return replace(self.bare, weapons=tuple(sorted(weapons, key=lambda entry: -entry.part.bp)), bays=bays, **fitted)

    def _parts(self, table: str) -> list[Any]:
        rulebook, enforced_rules = self.bare.rulebook, self._enforced_rules
        rows = rulebook.table(table)
        offered = [*rulebook.on_offer(rows), *(part for part in self._also if rows.get(part.name) == part)]
        return [
            part
            for part in dict.fromkeys(offered)
            if not (part.name in rulebook.banned and "banned-part" in enforced_rules)
            and (
                part.fits(self.hull)
                or ("undersized-core" if tolerated(part, self.hull) else "wrong-size") not in enforced_rules
            )
        ]

    def _sum(self, field: str, weapons: bool) -> Sum:
        groups: Sequence[dict[Any, int]] = (*self.slots.values(), self.modules)
        guns = (scaled(seats, getattr(weapon, field)) for (weapon, _), seats in self.guns.items() if weapons)
        return total(*({variable: getattr(part, field) for part, variable in group.items()} for group in groups), *guns)

    def _output(self) -> Sum:
        def output(slot: Slot, core: Core) -> int:
            return core.output if slot.required else core.secondary_output

        cores = ((slot, part, variable) for slot, parts in self.slots.items() for part, variable in parts.items())
        return {variable: output(slot, part) for slot, part, variable in cores if isinstance(part, Core)}

    def _fill_slots(self) -> None:
        for slot, parts in self.slots.items():
            self.program.require(
                total(parts.values()), least=slot.required and "missing-subsystem" in self._enforced_rules, most=1
            )

    def _house_the_core(self) -> None:
        program, binds = self.program, "no-bay" in self._enforced_rules
        own_bay = program.variable(0 if binds and self.bare.rulebook.house.bent("secondary_core_bay") else 1)
        housings = [variable for part, variable in self.modules.items() if part.holds_core]
        program.require(total([own_bay], housings, dict.fromkeys(self.chosen("secondary_core").values(), -1)), least=0)
        self.bays_used[own_bay] = 1
        if binds:
            program.require(self.bays_used, most=self.hull.bays)

    def _mount_guns(self) -> None:
        turrets: dict[str, Sum] = defaultdict(dict)
        for part, variable in self.modules.items():
            if part.mount:
                turrets[part.mount][variable] = -1
        groups = [*self.hull.mounts, *(Mounts(mount=size, count=0, arc="turret", automated=True) for size in turrets)]
        loads: list[Sum] = [dict(turrets[group.mount]) if group.automated else {} for group in groups]
        for (weapon, arc), seats in self.guns.items():
            for index in mounts_for(groups, Entry(weapon, arc=arc)):
                seat = self.program.variable(_PLENTY if groups[index].automated else groups[index].count)
                seats[seat] = loads[index][seat] = 1
                self.manned[seat] = not groups[index].automated
            if "no-mount" not in self._enforced_rules and weapon in self._also:
                seats[self.program.variable(_PLENTY)] = 1
        for group, load in zip(groups, loads, strict=True):
            self.program.require(load, most=group.count)
