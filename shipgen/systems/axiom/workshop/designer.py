"""The search for the best ship for a role, within a budget."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from math import ceil
from random import Random

from shipgen.errors import CannotRunError
from shipgen.loading.tables import read_data
from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.model.workshop import Design, ImpossibleError, Request
from shipgen.systems.axiom.checks.hints import GM_RAISES_CAP
from shipgen.systems.axiom.ship.ship import Ship, within_cap
from shipgen.systems.axiom.tables.parts import Computer, Part, Tier, Weapon
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, PACKAGE, Rulebook
from shipgen.systems.axiom.tables.wording import budget_name, hull_with_article, mount_list
from shipgen.systems.axiom.workshop.constraints import (
    CONSTRAINTS,
    constrain_cautions,
    constrain_program,
    constrain_stock,
    hull_is_banned,
)
from shipgen.systems.axiom.workshop.lists import as_fields
from shipgen.systems.axiom.workshop.program import minus, total, value_of
from shipgen.systems.axiom.workshop.request import read_budget, read_required_parts
from shipgen.systems.axiom.workshop.roles import Role, is_for_ships, role_named
from shipgen.systems.axiom.workshop.space import Space, Stock
from shipgen.words.phrases import listed, times

# A design keeps these rules even where a campaign does not enforce them.
_ALWAYS_KEPT = ("missing-subsystem", "over-budget")


@dataclass(frozen=True)
class _Needs:
    """What a request says that the ship must have."""

    parts: Counter[Part] = field(default_factory=Counter)
    ftl: bool = False

    def phrases(self) -> list[str]:
        phrases = [times(count, part.name) for part, count in self.parts.items()]
        if self.ftl:
            phrases.append("FTL")
        return phrases


def design(rulebook: Rulebook, cap: Tier | None, request: Request, enforced_rules: Collection[str]) -> Design:
    hull = rulebook.chassis[request.chassis]
    asked_budget = None if request.budget is None else read_budget(rulebook, request.budget)
    budget = within_cap(asked_budget, cap)
    if budget is None:
        raise CannotRunError("the designer needs a budget: a tier's name, or a number of BP")
    bare = Ship(rulebook, Fields(Span()), hull, budget, capped=budget is cap)
    if hull_is_banned(bare, enforced_rules):
        raise ImpossibleError(f"the campaign bans the {hull.name}, so no budget would do")
    needs = _Needs(read_required_parts(rulebook, request.required), request.ftl)
    role = role_named(request.role, request.seed)
    ship = _best_sensible_ship(bare, needs, role) or _best_legal_ship(bare, needs, role, enforced_rules)
    if ship is None:
        raise ImpossibleError(_why_impossible(bare, needs, enforced_rules))
    return Design(_build(ship, request), _remarks(ship, role, asked_budget))


# Searching


def _best_sensible_ship(bare: Ship, needs: _Needs, role: Role) -> Ship | None:
    """Finds the best of the ships that a player would accept, and that no rule has a word against."""
    space = _space(bare, needs, CONSTRAINTS.keys())
    _require_room_for_gunners(space, needs)
    _require_room_for_cargo(space, role)
    if role.fights:
        _require_weapons_for_ships(space, needs)
    return _best_ship(space, role)


def _require_room_for_gunners(space: Space, needs: _Needs) -> None:
    """Requires a berth and life support for a pilot and for each gunner.

    People that the hull cannot carry are excused, if the pilot is alone or the request itself has too many weapons.
    """
    max_crew = space.hull.max_crew
    required_weapons = sum(count for part, count in needs.parts.items() if isinstance(part, Weapon))
    pilot_and_gunners = 1 + max(required_weapons, 1)
    excused = max(pilot_and_gunners - max_crew, 0)
    berths_besides_gunners = 1 - excused
    space.program.require(minus(space.quarters, space.gunners_needed), least=berths_besides_gunners - max_crew)
    space.program.require(minus(space.crew_capacity, space.gunners_needed), least=berths_besides_gunners)


def _require_room_for_cargo(space: Space, role: Role) -> None:
    cargo_bays = ceil(role.cargo_share * space.hull.bays)
    other_bays = space.hull.bays - cargo_bays
    space.program.require(space.extra_cargo_tons, least=-other_bays * CONSTANTS["empty_bay_tons"])


def _require_weapons_for_ships(space: Space, needs: _Needs) -> None:
    """Requires a weapon that is for ships beside each one that is not, unless the request names it."""
    for_ships = space.count_weapons(is_for_ships)
    others = space.count_weapons(lambda weapon: not is_for_ships(weapon))
    excused = sum(count for part, count in needs.parts.items() if isinstance(part, Weapon) and not is_for_ships(part))
    space.program.require(minus(others, for_ships), most=excused)


def _best_legal_ship(bare: Ship, needs: _Needs, role: Role, enforced_rules: Collection[str]) -> Ship | None:
    """Finds the best ship that is merely legal, with no weapon that was not asked for."""
    space = _space(bare, needs, enforced_rules)
    for gun, count in space.guns.items():
        space.program.require(count, most=needs.parts[gun.weapon])
    return _best_ship(space, role)


def _best_ship(space: Space, role: Role) -> Ship | None:
    """Finds the cheapest of the ships with the highest score."""
    score = space.score(role)
    best = space.program.maximise(score)
    if best is None:
        return None
    space.program.require(score, least=value_of(score, best))
    cheapest = space.program.minimise(space.parts_bp)
    return space.ship(cheapest or best)


def _cheapest_ship(bare: Ship, needs: _Needs, enforced_rules: Collection[str]) -> Ship | None:
    """Finds the cheapest legal ship that meets the needs, whatever the budget."""
    space = _space(replace(bare, budget=None), needs, enforced_rules)
    solution = space.program.minimise(space.parts_bp)
    return None if solution is None else space.ship(solution)


def _space(bare: Ship, needs: _Needs, rules: Collection[str]) -> Space:
    """Returns the ships on this hull that meet the needs and keep the rules."""
    rules = {*rules, *_ALWAYS_KEPT}
    stock = Stock(bare, needs.parts)
    constrain_stock(stock, rules)
    space = Space(stock)
    constrain_program(space, rules)
    for part, count in needs.parts.items():
        space.program.require(space.count(part), least=count)
    if needs.ftl:
        ftl_computers = [
            flag
            for part, flag in space.slots["computer"].items()
            if isinstance(part, Computer) and replace(bare, computer=part).ftl
        ]
        space.program.require(total(ftl_computers), least=1)
    constrain_cautions(space, rules)
    return space


# Explaining a refusal


def _why_impossible(bare: Ship, needs: _Needs, enforced_rules: Collection[str]) -> str:
    if cheapest := _cheapest_ship(bare, needs, enforced_rules):
        return _budget_too_small(bare, needs, cheapest.bp_total)
    hull = bare.chassis
    reasons = []
    for part, count in needs.parts.items():
        if not _cheapest_ship(bare, _Needs(Counter({part: count})), enforced_rules):
            reasons.append(_why_part_is_impossible(bare, part))
    if needs.ftl and not _cheapest_ship(bare, _Needs(ftl=True), enforced_rules):
        least_cat = CONSTANTS["ftl_min_cat"]
        reasons.append(
            f"FTL takes Cat {least_cat} and an FTL computer, and {hull_with_article(hull)} is Cat {hull.cat}"
        )
    if not reasons:
        reasons.append(
            f"{hull_with_article(hull)} lacks the room or the power for {listed(needs.phrases()) or 'its essentials'}"
        )
    return f"no budget would do: {'; '.join(reasons)}"


def _budget_too_small(bare: Ship, needs: _Needs, least_bp: int) -> str:
    wanted = bare.chassis.name
    if phrases := needs.phrases():
        wanted += f" with {listed(phrases)}"
    cost = f"the cheapest legal {wanted} costs {least_bp} BP"
    enough = f"A budget of {least_bp} would do"
    if bare.capped:
        return f"{cost}, and the campaign caps the budget at {bare.bp_budget}. {enough}, and {GM_RAISES_CAP}"
    return f"{cost}, and the budget is {bare.bp_budget}. {enough}"


def _why_part_is_impossible(bare: Ship, part: Part) -> str:
    hull = bare.chassis
    if part.name in bare.rulebook.banned:
        return f"the campaign bans {part.name}"
    if not part.fits(hull):
        return f"{part.name} does not fit Cat {hull.cat}"
    if part.name in bare.rulebook.weapons:
        return f"{hull_with_article(hull)} lacks the mounts for {part.name}: it has {mount_list(hull.mounts)}"
    return f"{hull_with_article(hull)} lacks the room or the power for {part.name}"


# Writing the design


def _remarks(ship: Ship, role: Role, asked_budget: Tier | None) -> tuple[str, ...]:
    """Says where the ship falls short of what was asked."""
    remarks = []
    if asked_budget and asked_budget != ship.budget:
        cap = budget_name(ship.budget).removeprefix("budget ")
        remarks.append(f"the campaign caps the budget, at {cap}; {GM_RAISES_CAP}")
    if role.cargo_share and not ship.cargo_tons:
        remarks.append(f"{hull_with_article(ship.chassis)} has no room for cargo")
    if ship.chassis.mounts and not ship.weapons:
        advice = "require a weapon" if ship.bp_budget is None else "give it a bigger budget, or require a weapon"
        remarks.append(f"it is unarmed: {advice}")
    return tuple(remarks)


def _build(ship: Ship, request: Request) -> dict[str, object]:
    assert ship.budget is not None
    pilot_and_gunners = min(1 + ship.volley_gunners, ship.max_crew, ship.crew_capacity)
    build: dict[str, object] = {
        "name": _name(ship, request),
        "chassis": ship.chassis.name,
        "budget": ship.budget.name or ship.budget.bp,
        "crew": max(pilot_and_gunners, ship.chassis.min_crew),
        "tags": [request.role],
    }
    for slot, part in ship.subsystems.items():
        build[slot.key] = part.name
    if ship.weapons:
        build["weapons"] = as_fields(ship.weapons)
    if ship.bays:
        build["bays"] = as_fields(ship.bays)
    return build


def _name(ship: Ship, request: Request) -> str:
    if request.seed is None:
        return f"{ship.chassis.name} {request.role.title()}"
    words = read_data(PACKAGE, "names")
    dice = Random(f"{request.seed} {ship.chassis.name} {request.role}")
    return f"{dice.choice(words['first'])} {dice.choice(words['second'])}"
