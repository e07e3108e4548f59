"""The fewest changes that make a ship legal."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import Any, TypeVar

from shipgen.model.workshop import Fix
from shipgen.systems.axiom.checks.remedies import MOST_CHANGES
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Part
from shipgen.systems.axiom.tables.rulebook import SLOTS
from shipgen.systems.axiom.workshop.lists import Entries, as_fields, swapped
from shipgen.systems.axiom.workshop.program import Sum, scaled, total, value_of
from shipgen.systems.axiom.workshop.roles import ROLES, taste_of
from shipgen.systems.axiom.workshop.space import Space

KindT = TypeVar("KindT", bound=Hashable)

MOST_FIXES = 3
_MANY = 20_000
# In tenths of a point, as the scores are: for a fix that earns a warning, for each BP more, for each of the crew,
# for each BP of a part that goes, and for each PU that a full volley lacks.
_WARNED, _SPENT, _DISMISSED, _MISSED, _UNPOWERED = 600, 30, 20, 25, 25


def fixes(ship: Ship, enforced_rules: Collection[str]) -> Iterator[Fix]:
    """Each touches other parts than the ones before it."""
    if ship.chassis.name in ship.rulebook.banned and "banned-part" in enforced_rules:
        return
    search = _Search(ship, enforced_rules)
    program = search.space.program
    program.require(search.changes, most=MOST_CHANGES)
    values = program.maximise(scaled(search.changes, -1))
    if values is None:
        return
    program.require(search.changes, most=value_of(search.changes, values))
    for _ in range(MOST_FIXES):
        values = program.maximise(search.merit)
        if values is None:
            return
        crew = None if ship.crew is None else values[search.crew]
        yield _described(ship, replace(search.space.ship(values), crew=crew))
        touched = [flag for flag, amount in search.touches.items() if value_of(amount[0], values) != amount[1]]
        program.require(total(touched), most=len(touched) - 1)


class _Search:
    def __init__(self, ship: Ship, enforced_rules: Collection[str]) -> None:
        hull = ship.chassis
        had: list[Part] = [*ship.subsystems.values(), *(entry.part for entry in (*ship.weapons, *ship.bays))]
        guns = {(kind.part, kind.arc): count for kind, count in _kinds(ship.weapons).items()}
        bays = {kind.part: count for kind, count in _kinds(ship.bays).items()}
        self.space = space = Space(Ship(ship.rulebook, ship.build, hull, ship.budget), enforced_rules, had, guns)
        self.program = program = space.program
        # For each flag: a sum, and the value that it has unless the flag is up.
        self.touches: dict[int, tuple[Sum, int]] = {}
        # What the player chose is worth its price to them, whatever a role thinks of it.
        self._regrets: Sum = {}
        slots = [self._slot(space.slots[slot], ship.subsystems.get(slot)) for slot in SLOTS]
        lists = [
            self._list(space.guns, guns),
            self._list({part: {one: 1} for part, one in space.modules.items()}, bays),
        ]
        self.crew = program.variable(_MANY)
        self.changes = total(slots, lists, [self._crew(ship, enforced_rules)])
        if ship.bp_budget is not None and "over-budget" in enforced_rules:
            program.require(space.bp, most=ship.bp_budget - hull.bp)

        spent, blind, distance = program.variable(10**8), program.variable(), program.variable(_MANY)
        program.require(total(space.bp, {spent: -1}), most=ship.bp_total - hull.bp)
        program.require(total(space.weapons, dict.fromkeys([blind, *space.chosen("sensors").values()], -_MANY)), most=0)
        for sign in (1, -1):
            program.require({self.crew: sign, distance: -1}, most=sign * (ship.crew or hull.min_crew))
        short = program.variable(10**8)
        program.require(total(space.pu_volley, scaled(space.pu_free, -1), {short: -1}), most=0)
        misfits = [one for parts in space.slots.values() for part, one in parts.items() if not part.fits(hull)]
        penalties = {
            spent: -_SPENT,
            short: -_UNPOWERED,
            blind: -_WARNED,
            distance: -_DISMISSED,
            **dict.fromkeys(misfits, -_WARNED),
        }
        self.merit = total(space.score(taste_of(ROLES[0])), penalties, self._regrets)

    def _flag(self, terms: Sum, usual: int) -> int:
        flag = self.program.variable()
        self.touches[flag] = terms, usual
        self.program.require(total(terms, {flag: -_MANY}), most=usual)
        self.program.require(total(terms, {flag: _MANY}), least=usual)
        return flag

    def _slot(self, options: Mapping[Part, int], fitted: Part | None) -> int:
        if fitted is None:
            return self._flag(total(options.values()), 0)
        # Any part in the slot spares the player the loss of the whole system.
        self._regrets |= dict.fromkeys(options.values(), 2 * _MISSED * fitted.bp)
        return self._flag({options[fitted]: 1} if fitted in options else {}, 1)

    def _list(self, options: Mapping[KindT, Sum], had: Mapping[KindT, int]) -> int:
        """How many changes it takes: a part out and a part in make one swap."""
        program = self.program
        outs, ins = [], []
        for kind in {**options, **had}:
            out, more = program.variable(had.get(kind, 0)), program.variable(MOST_CHANGES)
            program.require(total(options.get(kind, {}), {out: 1, more: -1}), had.get(kind, 0), had.get(kind, 0))
            outs.append(out)
            ins.append(more)
            if kind in had:
                self._flag({out: 1}, 0)
                part: Any = kind[0] if isinstance(kind, tuple) else kind
                self._regrets[out] = -_MISSED * part.bp
        steps = program.variable(MOST_CHANGES)
        for side in (outs, ins):
            program.require(total(side, {steps: -1}), most=0)
        self._flag({steps: 1}, 0)
        return steps

    def _crew(self, ship: Ship, enforced_rules: Collection[str]) -> int:
        program, space, hull = self.program, self.space, ship.chassis
        if "crew-out-of-range" in enforced_rules:
            program.require({self.crew: 1}, least=hull.min_crew)
            program.require(total({self.crew: 1}, scaled(space.quarters, -1)), most=hull.max_crew)
        if "life-support-short" in enforced_rules:
            program.require(space.air, least=hull.min_crew)
            program.require(total(space.air, {self.crew: -1}), least=0)
        if ship.crew is None:
            program.require({self.crew: 1}, hull.min_crew, hull.min_crew)
        return self._flag({self.crew: 1}, hull.min_crew if ship.crew is None else ship.crew)


def _described(ship: Ship, mended: Ship) -> Fix:
    steps: list[str] = []
    edits: dict[str, object] = {}
    for slot in SLOTS:
        old, new = ship.subsystems.get(slot), mended.subsystems.get(slot)
        if old != new:
            steps.append(
                _step(Entry(old) if old else None, Entry(new) if new else None)
                + " as the secondary core" * (slot.key == "secondary_core")
            )
            edits[slot.key] = new and new.name
    for key in ("weapons", "bays"):
        entries: Entries = list(getattr(ship, key))
        before, after = _kinds(entries), _kinds(getattr(mended, key))
        gone, come = before - after, after - before
        for out, more in zip_longest(_paired(gone, come), _paired(come, gone)):
            # A line without a label is the less missed.
            lines = [n for n, one in enumerate(entries) if out and (one.part, one.arc) == (out.part, out.arc)]
            index = min(lines, key=lambda n: bool(entries[n].label), default=None)
            entries = swapped(
                entries, index, more and replace(more, label=entries[index].label if index is not None else "")
            )
            steps.append(_step(out, more))
            edits[key] = as_fields(entries)
    if mended.crew != ship.crew:
        steps.append(f"make the crew {mended.crew}")
        edits["crew"] = mended.crew
    return Fix(tuple(steps), edits)


def _kinds(entries: Collection[Entry[Any]]) -> Counter[Entry[Any]]:
    kinds: Counter[Entry[Any]] = Counter()
    for entry in entries:
        kinds[Entry(entry.part, arc=entry.arc)] += entry.count
    return kinds


def _paired(kinds: Counter[Entry[Any]], others: Counter[Entry[Any]]) -> list[Entry[Any]]:
    """In an order that sets each against its likeliest partner: the same part, or else one of like price."""
    shared = {entry.part for entry in others}
    return sorted(kinds.elements(), key=lambda entry: (entry.part not in shared, -entry.part.bp))


def _step(old: Entry[Any] | None, new: Entry[Any] | None) -> str:
    if old and new:
        same = old.part == new.part
        return (
            f"take `arc: {old.arc}` off {old.part.name}" if same else f"fit {new.part.name} in place of {old.part.name}"
        )
    return f"drop {old.part.name}" if old else f"add {new.part.name if new else ''}"
