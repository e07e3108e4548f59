"""Axiom's construction rules. Each docstring is what `shipgen explain` prints."""

from dataclasses import replace
from functools import partial

from shipgen.model.diagnostics import Finding, Severity, check
from shipgen.systems.axiom.checks import berths, hints, limits
from shipgen.systems.axiom.checks.cautions import CAUTIONS, Findings
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.wording import hull_with_article
from shipgen.words.phrases import counted, times


@check(Severity.ERROR)
def missing_subsystem(ship: Ship) -> Findings:
    """Every ship needs a power core, thrusters and life support.

    A secondary core does not stand in for the primary one. Armor, shields, sensors and a computer
    are optional.
    """
    for slot in limits.missing_slots(ship):
        if slot.key not in ship.build.doubtful:
            span = ship.build.key_spans.get(slot.key, ship.build.span_of("chassis"))
            hint = f"add `{slot.key}`: {hints.what_fits(ship, slot.table)}"
            yield Finding(f"this ship has no {slot.label}, which every ship needs", span, hint, (slot.key,))


@check(Severity.ERROR)
def wrong_size(ship: Ship) -> Findings:
    """A part must fit the hull's size category (Cat).

    Each subsystem fits a range of Cats, and a Fighter Bay needs Cat 4 or more. The one exception is
    a core that is too small, which is only the warning `undersized-core`.
    """
    return (hints.misfit_finding(ship, misfit) for misfit in limits.misfits(ship) if not misfit.allowed)


@check(Severity.ERROR, needs=["budget"])
def over_budget(ship: Ship) -> Findings:
    """The chassis and its parts may not cost more than the budget.

    The budget is a tier's name or a number of Build Points (BP). Unspent BP are fine. Capital Grade
    has no ceiling, and a campaign may cap any budget. `shipgen stats` itemises the cost.
    """
    over = limits.bp_over(ship)
    if ship.budget and over:
        budget = f"{ship.budget.name} budget" if ship.budget.name else "budget"
        if ship.capped:
            budget = f"campaign's {budget}"
        cost = f"{hints.at_least(ship)}{ship.bp_total} BP"
        message = f"this ship costs {cost}, {over} over the {budget} of {ship.bp_budget}"
        yield Finding(message, ship.build.span_of("budget", "chassis"), partial(hints.lower_cost, ship), ("budget",))


@check(Severity.ERROR, needs=["secondary_core"])
def power_overdrawn(ship: Ship) -> Findings:
    """The cores must power everything that the ship keeps switched on.

    That is the thrusters, life support, shields, sensors, computer and bays; weapons draw power only
    as they fire. A secondary core adds half its Power Units (PU). The rulebook lets an engineer shed
    load, so a campaign can lower this rule's severity.
    """
    if over := limits.pu_over(ship):
        draws = {slot.label: part.pu for slot, part in ship.subsystems.items()}
        draws["bays"] = ship.pu_passive - sum(draws.values())
        breakdown = " + ".join(f"{label} {draw}" for label, draw in draws.items() if draw)
        message = (
            f"this ship draws {hints.at_least(ship)}{ship.pu_passive} PU ({breakdown}), {over} over its output of "
            f"{ship.pu_output}; a campaign that lets the engineer shed load can lower this rule's severity"
        )
        yield Finding(message, ship.build.span_of("power_core"), partial(hints.more_power, ship))


@check(Severity.ERROR)
def no_mount(ship: Ship) -> Findings:
    """Every weapon needs a mount of its own.

    A Light, Small or Heavy mount takes a weapon of its class or a smaller one. A Capital mount takes
    only Capital weapons, unless a campaign rules otherwise. A weapon that names an `arc` needs a mount
    with that arc, or one whose arc the chassis leaves open. An Automated Turret adds a Light mount.
    The order of the list never matters.

    A weapon that names its `mount` needs that very one: it must exist, take the weapon and its arc, and
    be named by no other line. With a `count`, the line fills that many mounts in a row. A line such as
    `{name: Empty, mount: 2}` keeps a mount empty.
    """
    yield from berths.mount_findings(ship)
    for stray in _merged_strays(ship):
        # A bay that could not be read may be the turret for a Light weapon.
        if "bays" in ship.build.doubtful and stray.part.mount == "light":
            continue
        message = f"there is no mount for {times(stray.count, stray.part.name)}: {hints.why_unmounted(ship, stray)}"
        yield Finding(message, stray.span, partial(hints.a_mount_for, ship, stray))


def _merged_strays(ship: Ship) -> list[Entry[Weapon]]:
    """Returns the weapons that name no mount and find none, with one entry for each weapon and arc."""
    merged: dict[tuple[str, str | None], Entry[Weapon]] = {}
    for stray in ship.mounting.strays:
        if stray.mount is not None:
            continue
        key = (stray.part.name, stray.arc)
        earlier_count = merged[key].count if key in merged else 0
        merged[key] = replace(stray, count=earlier_count + stray.count)
    return list(merged.values())


@check(Severity.ERROR)
def no_bay(ship: Ship) -> Findings:
    """Every module needs an expansion bay of its own.

    A secondary core takes a bay too, unless a Secondary Core Bay is listed for it to sit in. A campaign
    may require that bay. A `bay` that a module names, or the `core_bay`, must exist and be named only once.
    """
    yield from berths.bay_findings(ship)
    bays_doubtful = "bays" in ship.build.doubtful
    if limits.core_unhoused(ship) and not bays_doubtful:
        yield _unhoused_core_finding(ship)
    # A bay that could not be read may be the one that houses the core.
    excused = 1 if ship.core_takes_a_bay and bays_doubtful else 0
    if limits.bays_over(ship) > excused:
        yield _too_few_bays_finding(ship)


def _unhoused_core_finding(ship: Ship) -> Finding:
    housings = [part for part in ship.rulebook.on_offer(ship.rulebook.modules) if part.holds_core]
    hint = f"add {hints.priced(housings)} to `bays`" if housings else "drop the secondary core"
    message = "in this campaign, a secondary core needs a Secondary Core Bay to sit in"
    return Finding(message, ship.build.span_of("secondary_core"), hint)


def _too_few_bays_finding(ship: Ship) -> Finding:
    needed = counted(ship.bays_used, "bay")
    if ship.core_takes_a_bay:
        needed += f" ({counted(ship.bays_used - 1, 'module')} and the secondary core)"
        span = ship.build.span_of("secondary_core")
    else:
        span = ship.bays[-1].span
    message = f"this ship needs {needed}, and {hull_with_article(ship.chassis)} has {ship.chassis.bays or 'none'}"
    return Finding(message, span, hints.fewer_bays(ship))


@check(Severity.ERROR)
def crew_out_of_range(ship: Ship) -> Findings:
    """A stated `crew` must be within the hull's minimum and maximum.

    Each Extended Crew Quarters raises the maximum by 8. Passengers, prisoners and sleepers do not count.
    """
    outside = limits.crew_outside(ship)
    if not outside:
        return
    if ship.complement < ship.chassis.min_crew:
        breach = f"under the minimum of {ship.chassis.min_crew}"
    elif "bays" in ship.build.doubtful:
        # A bay that could not be read may be crew quarters.
        return
    else:
        breach = f"over the maximum of {ship.max_crew}"
        if ship.quarters:
            breach += f" ({ship.chassis.max_crew} + {ship.quarters} in quarters)"
    message = f"a crew of {ship.crew} is {outside} {breach} for {hull_with_article(ship.chassis)}"
    yield Finding(message, ship.build.span_of("crew"), partial(hints.crew_in_range, ship), ("crew",))


@check(Severity.ERROR, needs=["bays"])
def life_support_short(ship: Ship) -> Findings:
    """Life support must hold the hull's minimum crew, and the stated `crew` if that is larger.

    Each Extended Crew Quarters adds 8 to what it holds.
    """
    short = limits.crew_unsupported(ship)
    if ship.life_support and short:
        holder = ship.life_support.name
        if ship.quarters:
            holder += " with the crew quarters"
        crew = "crew" if ship.crew == ship.crew_to_support else "minimum crew"
        message = f"{holder} holds {ship.crew_capacity}, {short} short of the {crew} of {ship.crew_to_support}"
        yield Finding(message, ship.build.span_of("life_support"), partial(hints.more_life_support, ship))


@check(Severity.ERROR)
def banned_part(ship: Ship) -> Findings:
    """The campaign does not allow this part or chassis.

    The list is `banned`, under `axiom` in shipgen.yaml. A waiver there can excuse one ship.
    """
    for row, span in ship.rows:
        if row.name in ship.rulebook.banned:
            yield Finding(f"{row.name} is banned in this campaign", span, hints.instead_of(ship, row))


CHECKS = (
    missing_subsystem,
    wrong_size,
    over_budget,
    power_overdrawn,
    no_mount,
    no_bay,
    crew_out_of_range,
    life_support_short,
    banned_part,
    *CAUTIONS,
)
