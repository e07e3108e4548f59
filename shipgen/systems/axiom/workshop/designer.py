"""The best ship for a role, within a budget."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from math import ceil
from random import Random

from shipgen.errors import CannotRunError
from shipgen.loading.schema.spelling import read_number, split_count
from shipgen.loading.tables import read_data
from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.model.workshop import Design, ImpossibleError, Request
from shipgen.systems.axiom.checks.rules import CHECKS
from shipgen.systems.axiom.ship.ship import Ship, within_cap
from shipgen.systems.axiom.tables.parts import Computer, Part, Sensors, Tier, Weapon
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, PACKAGE, ROW_TYPES, Rulebook
from shipgen.systems.axiom.tables.wording import a_hull, budget_name, mount_list
from shipgen.systems.axiom.workshop.program import scaled, total, value_of
from shipgen.systems.axiom.workshop.roles import Taste, taste_of
from shipgen.systems.axiom.workshop.space import Space
from shipgen.words.names import Vocabulary, fold
from shipgen.words.phrases import listed, quoted, times

_EVERY_RULE = frozenset(check.rule.name for check in CHECKS)
_MOST_BP = 10_000
_MOST_MOUNTS = 100


def design(rulebook: Rulebook, cap: Tier | None, request: Request, enforced_rules: Collection[str]) -> Design:
    hull = rulebook.chassis[request.chassis]
    asked = _budget(rulebook, request.budget)
    if asked is None and cap is None:
        raise CannotRunError("the designer needs a budget: a tier's name, or a number of BP")
    bare = Ship(rulebook, Fields(Span()), hull, within_cap(asked, cap))
    if hull.name in rulebook.banned and "banned-part" in enforced_rules:
        raise ImpossibleError(f"the campaign bans the {hull.name}, so no budget would do")
    required = _required(rulebook, request)
    taste = taste_of(request.role, request.seed)
    ship = best_ship(bare, required, request.ftl, taste) or _best_legal(
        bare, required, request.ftl, taste, enforced_rules
    )
    if ship is None:
        raise ImpossibleError(
            _why_not(bare, required, request.ftl, enforced_rules, capped=cap is not None and bare.budget is cap)
        )
    remarks = {
        f"the campaign caps the budget, at {budget_name(cap).removeprefix('budget ')}": asked and asked != bare.budget,
        f"{a_hull(hull)} has no room for cargo": taste.holds and not ship.cargo_tons,
        "it is unarmed: give it a bigger budget, or require a weapon": hull.mounts and not ship.weapons,
    }
    return Design(_build(ship, request), tuple(remark for remark, holds in remarks.items() if holds))


def best_ship(bare: Ship, required: Counter[Part], ftl: bool, taste: Taste) -> Ship | None:
    """Among those that a player would accept, and that no rule has a word against."""
    space = _space(bare, required, ftl, _EVERY_RULE, bare.bp_budget)
    require, hull = space.program.require, bare.chassis
    require(total(space.pu_free, scaled(space.pu_volley, -1)), least=0)
    sensors = [
        (part.rating, variable) for part, variable in space.chosen("sensors").items() if isinstance(part, Sensors)
    ]
    for (weapon, _), seats in space.guns.items():
        needed = CONSTANTS["extreme_range_rating"] if weapon.reaches_extreme else 1
        require(total(seats, {variable: -_MOST_MOUNTS for rating, variable in sensors if rating >= needed}), most=0)
    # A berth and air for a pilot and for each gunner, unless the pilot is alone or the request itself has more guns.
    asked = sum(count for part, count in required.items() if isinstance(part, Weapon))
    unberthed = max(max(asked, 1) + 1 - hull.max_crew, 0)
    require(total(space.quarters, scaled(space.manned, -1)), least=1 - unberthed - hull.max_crew)
    require(total(space.air, scaled(space.manned, -1)), least=1 - unberthed)
    require(space.cargo, least=(ceil(taste.holds * hull.bays) - hull.bays) * CONSTANTS["empty_bay_tons"])
    return _solved(space, taste)


def _best_legal(
    bare: Ship, required: Counter[Part], ftl: bool, taste: Taste, enforced_rules: Collection[str]
) -> Ship | None:
    """Where no sensible ship can be had: one that is at least legal, with no weapon that was not asked for."""
    space = _space(bare, required, ftl, enforced_rules, bare.bp_budget)
    for (weapon, _), seats in space.guns.items():
        space.program.require(seats, most=required[weapon])
    return _solved(space, taste)


def _solved(space: Space, taste: Taste) -> Ship | None:
    """The highest score, and then the lowest cost."""
    score = space.score(taste)
    values = space.program.maximise(score)
    if values is None:
        return None
    space.program.require(score, least=value_of(score, values))
    return space.ship(space.program.maximise(scaled(space.bp, -1)) or values)


def _space(
    bare: Ship, required: Counter[Part], ftl: bool, enforced_rules: Collection[str], budget: int | None
) -> Space:
    space = Space(bare, {*enforced_rules, "missing-subsystem"}, required)
    require = space.program.require
    if budget is not None:
        require(space.bp, most=budget - bare.chassis.bp)
    if "life-support-short" in enforced_rules:
        require(space.air, least=bare.chassis.min_crew)
    for part, count in required.items():
        require(space.count(part), least=count)
    if ftl:
        computers = space.chosen("computer").items()
        require(
            total(one for part, one in computers if isinstance(part, Computer) and replace(bare, computer=part).ftl),
            least=1,
        )
    return space


def _why_not(bare: Ship, required: Counter[Part], ftl: bool, enforced_rules: Collection[str], capped: bool) -> str:
    def cheapest(parts: Counter[Part], jumps: bool) -> Ship | None:
        space = _space(bare, parts, jumps, enforced_rules, None)
        values = space.program.maximise(scaled(space.bp, -1))
        return None if values is None else space.ship(values)

    hull = bare.chassis
    wishes = [*(times(count, part.name) for part, count in required.items()), *["FTL"] * ftl]
    if least := cheapest(required, ftl):
        what = hull.name + f" with {listed(wishes)}" * bool(wishes)
        once = ", if the GM raised the cap" * capped
        limit = f"{'the campaign caps the budget at' if capped else 'the budget is'} {bare.bp_budget}"
        enough = f"A budget of {least.bp_total} would do{once}"
        return f"the cheapest legal {what} costs {least.bp_total} BP, and {limit}. {enough}"
    reasons = [
        *_obstacles(bare, (part for part, count in required.items() if not cheapest(Counter({part: count}), False)))
    ]
    if ftl and not cheapest(Counter(), True):
        reasons.append(
            f"FTL takes Cat {CONSTANTS['ftl_min_cat']} and an FTL computer, and {a_hull(hull)} is Cat {hull.cat}"
        )
    together = f"{a_hull(hull)} lacks the room or the power for {listed(wishes) or 'its essentials'}"
    return f"no budget would do: {'; '.join(reasons) or together}"


def _obstacles(bare: Ship, parts: Iterator[Part]) -> Iterator[str]:
    hull = bare.chassis
    for part in parts:
        if part.name in bare.rulebook.banned:
            yield f"the campaign bans {part.name}"
        elif not part.fits(hull):
            yield f"{part.name} does not fit Cat {hull.cat}"
        elif part.name in bare.rulebook.weapons:
            yield f"{a_hull(hull)} lacks the mounts for {part.name}: it has {mount_list(hull.mounts)}"
        else:
            yield f"{a_hull(hull)} lacks the room or the power for {part.name}"


def _budget(rulebook: Rulebook, typed: str | None) -> Tier | None:
    if typed is None:
        return None
    if name := rulebook.vocabularies["tiers"].match(typed):
        return rulebook.tiers[name]
    bp = read_number(typed.strip(), "BP")
    if bp is None or not 0 <= bp <= _MOST_BP:
        tiers = listed(rulebook.vocabularies["tiers"].offered, "or")
        raise CannotRunError(f"a budget is a whole number of BP up to {_MOST_BP:,}, or {tiers}; not {quoted(typed)}")
    return Tier(name="", bp=bp)


def _required(rulebook: Rulebook, request: Request) -> Counter[Part]:
    tables = [table for table, kind in ROW_TYPES.items() if issubclass(kind, Part)]

    def meant(typed: str) -> list[Part]:
        parts = [rulebook.table(table)[name] for table in tables if (name := rulebook.vocabularies[table].match(typed))]
        return [part for part in parts if fold(part.name) == fold(typed)] or parts

    required: Counter[Part] = Counter()
    for typed in request.required:
        name, count = (None if meant(typed) else split_count(typed)) or (typed, 1)
        parts = meant(name)
        if len(parts) != 1 or not 0 < count < 1000:
            every = Vocabulary("part", (one for table in tables for one in rulebook.vocabularies[table].offered))
            names = [part.name for part in parts] or every.suggest(name)
            raise CannotRunError(f"{quoted(typed)} does not name one part. Did you mean {listed(names, 'or')}?")
        required[parts[0]] += count
    return required


def _build(ship: Ship, request: Request) -> dict[str, object]:
    hull, names = ship.chassis, read_data(PACKAGE, "names")
    dice = Random(f"{request.seed} {hull.name} {request.role}")
    name = " ".join(dice.choice(names[half]) for half in ("first", "second"))
    crew = max(min(ship.volley_gunners + 1, ship.max_crew, ship.crew_capacity), hull.min_crew)
    lists = {"weapons": ship.weapons, "bays": ship.bays}
    return {
        "name": f"{hull.name} {request.role.title()}" if request.seed is None else name,
        "chassis": hull.name,
        "budget": ship.budget and (ship.budget.name or ship.budget.bp),
        "crew": crew,
        "tags": [request.role],
        **{slot.key: part.name for slot, part in ship.subsystems.items()},
        **{key: [entry.as_fields() for entry in entries] for key, entries in lists.items() if entries},
    }
