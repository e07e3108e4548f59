"""Axiom's construction rules. Each docstring is what `shipgen explain` prints."""

from collections.abc import Iterator
from dataclasses import replace

from shipgen.model.diagnostics import Finding, Severity, check
from shipgen.systems.axiom.checks import hints, limits
from shipgen.systems.axiom.checks.cautions import CAUTIONS
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Weapon
from shipgen.systems.axiom.tables.wording import a_hull
from shipgen.words.phrases import counted, times

Findings = Iterator[Finding]


@check(Severity.ERROR)
def missing_subsystem(ship: Ship) -> Findings:
    """Every ship needs a power core, thrusters and life support.

    A secondary core does not stand in for the primary one. Armor, shields, sensors and a computer
    are optional.
    """
    for slot in limits.missing_slots(ship):
        if slot.key not in ship.build.doubtful:
            span = ship.build.key_spans.get(slot.key, ship.build.span_of("chassis"))
            advice = f"add `{slot.key}`: {hints.what_fits(ship, slot.table)}"
            yield Finding(f"this ship has no {slot.label}, which every ship needs", span, advice)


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
    if ship.budget and (over := limits.bp_over(ship)):
        budget = " ".join(filter(None, ["campaign's" * ship.capped, ship.budget.name, "budget"]))
        message = (
            f"this ship costs {hints.at_least(ship)}{ship.bp_total} BP, {over} over the {budget} of {ship.bp_budget}"
        )
        yield Finding(message, ship.build.span_of("budget", "chassis"), hints.cheaper(ship))


@check(Severity.ERROR, needs=["secondary_core"])
def power_overdrawn(ship: Ship) -> Findings:
    """The cores must power everything that the ship keeps switched on.

    That is the thrusters, life support, shields, sensors, computer and bays; weapons draw power only
    as they fire. A secondary core adds half its Power Units (PU). The book lets an engineer shed
    load, so a campaign can lower this rule's severity.
    """
    if over := limits.pu_over(ship):
        draws = {slot.label: part.pu for slot, part in ship.subsystems.items()}
        draws["bays"] = ship.pu_passive - sum(draws.values())
        working = " + ".join(f"{label} {draw}" for label, draw in draws.items() if draw)
        message = (
            f"this ship draws {hints.at_least(ship)}{ship.pu_passive} PU ({working}), {over} over its output of "
            f"{ship.pu_output}; a campaign that lets the engineer shed load can lower this rule's severity"
        )
        yield Finding(message, ship.build.span_of("power_core"), hints.more_power(ship))


@check(Severity.ERROR)
def no_mount(ship: Ship) -> Findings:
    """Every weapon needs a mount of its own.

    A Light, Small or Heavy mount takes a weapon of its class or a smaller one. A Capital mount takes
    only Capital weapons, unless a campaign rules otherwise. A weapon that names an `arc` needs a mount
    with that arc, or one whose arc the chassis leaves open. An Automated Turret adds a Light mount.
    The order of the list never matters.
    """
    strays: dict[tuple[str, str | None], Entry[Weapon]] = {}
    for stray in ship.mounting.strays:
        # A bay that could not be read may be the turret for a Light weapon.
        if not ("bays" in ship.build.doubtful and stray.part.mount == "light"):
            same = strays.get((stray.part.name, stray.arc))
            strays[stray.part.name, stray.arc] = replace(stray, count=stray.count + (same.count if same else 0))
    for stray in strays.values():
        message = f"there is no mount for {times(stray.count, stray.part.name)}: {hints.why_unmounted(ship, stray)}"
        yield Finding(message, stray.span, hints.a_mount_for(ship, stray))


@check(Severity.ERROR)
def no_bay(ship: Ship) -> Findings:
    """Every module needs an expansion bay of its own.

    A secondary core takes a bay too, unless a Secondary Core Bay is listed for it to sit in. A campaign
    may require that bay.
    """
    if limits.core_unhoused(ship) and "bays" not in ship.build.doubtful:
        housings = [part for part in ship.rulebook.on_offer(ship.rulebook.modules) if part.holds_core]
        advice = f"add {hints.priced(housings)} to `bays`" if housings else "drop the secondary core"
        message = "in this campaign, a secondary core needs a Secondary Core Bay to sit in"
        yield Finding(message, ship.build.span_of("secondary_core"), advice)
    # A bay that could not be read may be the one that houses the core.
    if limits.bays_over(ship) > (ship.core_takes_a_bay and "bays" in ship.build.doubtful):
        modules = counted(ship.bays_used - ship.core_takes_a_bay, "module")
        working = f" ({modules} and the secondary core)" if ship.core_takes_a_bay else ""
        room = f"{a_hull(ship.chassis)} has {ship.chassis.bays or 'none'}"
        message = f"this ship needs {counted(ship.bays_used, 'bay')}{working}, and {room}"
        span = ship.build.span_of("secondary_core") if ship.core_takes_a_bay else ship.bays[-1].span
        yield Finding(message, span, hints.fewer_bays(ship))


@check(Severity.ERROR)
def crew_out_of_range(ship: Ship) -> Findings:
    """A stated `crew` must be within the hull's minimum and maximum.

    Each Extended Crew Quarters raises the maximum by 8. Passengers, prisoners and sleepers do not count.
    """
    too_few = ship.complement < ship.chassis.min_crew
    if (outside := limits.crew_outside(ship)) and (too_few or "bays" not in ship.build.doubtful):
        quarters = f" ({ship.chassis.max_crew} + {ship.quarters} in quarters)" if ship.quarters else ""
        limit = (
            f"under the minimum of {ship.chassis.min_crew}"
            if too_few
            else f"over the maximum of {ship.max_crew}{quarters}"
        )
        message = f"a crew of {ship.crew} is {outside} {limit} for {a_hull(ship.chassis)}"
        yield Finding(message, ship.build.span_of("crew"), hints.crew_in_range(ship))


@check(Severity.ERROR, needs=["bays"])
def life_support_short(ship: Ship) -> Findings:
    """Life support must hold the hull's minimum crew, and the stated `crew` if that is larger.

    Each Extended Crew Quarters adds 8 to what it holds.
    """
    if ship.life_support and (short := limits.crew_unsupported(ship)):
        holder = ship.life_support.name + (" with the crew quarters" if ship.quarters else "")
        crew = "crew" if ship.crew == ship.crew_to_support else "minimum crew"
        message = f"{holder} holds {ship.crew_capacity}, {short} short of the {crew} of {ship.crew_to_support}"
        yield Finding(message, ship.build.span_of("life_support"), hints.more_air(ship))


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
