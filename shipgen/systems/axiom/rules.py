"""Axiom's construction rules. Each docstring is what `shipgen explain` prints."""

from collections.abc import Iterator
from dataclasses import replace

from shipgen.model.diagnostics import Finding, Severity, check
from shipgen.model.phrases import counted, quoted, times
from shipgen.systems.axiom import hints, limits
from shipgen.systems.axiom.book import CONSTANTS, SLOTS
from shipgen.systems.axiom.changes import Loss, subsystem_changes
from shipgen.systems.axiom.condition import condition_of
from shipgen.systems.axiom.entries import Entry
from shipgen.systems.axiom.parts import Weapon
from shipgen.systems.axiom.ship import Ship
from shipgen.systems.axiom.wording import a_hull, cats, gives

Findings = Iterator[Finding]


@check(Severity.ERROR)
def missing_subsystem(ship: Ship) -> Findings:
    """Every ship needs a power core, thrusters and life support.

    A secondary core does not stand in for the primary one. Armor, shields, sensors and a computer
    are optional.
    """
    for slot in limits.missing_slots(ship):
        if slot.key not in ship.build.doubtful:
            span = ship.build.key_spans.get(slot.key, ship.build.at("chassis"))
            advice = f"add `{slot.key}`: {hints.what_fits(ship, slot.table)}"
            yield Finding(f"this ship has no {slot.label}, which every ship needs", span, advice)


@check(Severity.ERROR)
def wrong_size(ship: Ship) -> Findings:
    """A part must fit the hull's size category (Cat).

    Each subsystem fits a range of Cats, and a Fighter Bay needs Cat 4 or more. The one exception is
    a core that is too small, which is only the warning `undersized-core`.
    """
    return (_misfit(ship, misfit) for misfit in limits.misfits(ship) if not misfit.allowed)


@check(Severity.ERROR, needs=["budget"])
def over_budget(ship: Ship) -> Findings:
    """The chassis and its parts may not cost more than the budget.

    The budget is a tier's name or a number of Build Points (BP). Unspent BP are fine. Capital Grade
    has no ceiling, and a campaign may cap any budget. `shipgen stats` itemises the cost.
    """
    if ship.budget and (over := limits.bp_over(ship)):
        budget = " ".join(filter(None, ["campaign's" * ship.capped, ship.budget.name, "budget"]))
        message = f"this ship costs {_at_least(ship)}{ship.bp_total} BP, {over} over the {budget} of {ship.bp_budget}"
        yield Finding(message, ship.build.at("budget", "chassis"), hints.cheaper(ship))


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
            f"this ship draws {_at_least(ship)}{ship.pu_passive} PU ({working}), {over} over its output of "
            f"{ship.pu_output}; a campaign that lets the engineer shed load can lower this rule's severity"
        )
        yield Finding(message, ship.build.at("power_core"), hints.more_power(ship))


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
        housings = [part for part in ship.book.on_offer(ship.book.modules) if part.holds_core]
        advice = f"add {hints.priced(housings)} to `bays`" if housings else "drop the secondary core"
        message = "in this campaign, a secondary core needs a Secondary Core Bay to sit in"
        yield Finding(message, ship.build.at("secondary_core"), advice)
    # A bay that could not be read may be the one that houses the core.
    if limits.bays_over(ship) > (ship.core_takes_a_bay and "bays" in ship.build.doubtful):
        modules = counted(ship.bays_used - ship.core_takes_a_bay, "module")
        working = f" ({modules} and the secondary core)" if ship.core_takes_a_bay else ""
        room = f"{a_hull(ship.chassis)} has {ship.chassis.bays or 'none'}"
        message = f"this ship needs {counted(ship.bays_used, 'bay')}{working}, and {room}"
        span = ship.build.at("secondary_core") if ship.core_takes_a_bay else ship.bays[-1].span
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
        yield Finding(message, ship.build.at("crew"), hints.crew_in_range(ship))


@check(Severity.ERROR, needs=["bays"])
def life_support_short(ship: Ship) -> Findings:
    """Life support must hold the hull's minimum crew, and the stated `crew` if that is larger.

    Each Extended Crew Quarters adds 8 to what it holds.
    """
    if ship.life_support and (short := limits.crew_unsupported(ship)):
        holder = ship.life_support.name + (" with the crew quarters" if ship.quarters else "")
        crew = "crew" if ship.crew == ship.crew_to_support else "minimum crew"
        message = f"{holder} holds {ship.crew_capacity}, {short} short of the {crew} of {ship.crew_to_support}"
        yield Finding(message, ship.build.at("life_support"), hints.more_air(ship))


@check(Severity.ERROR)
def banned_part(ship: Ship) -> Findings:
    """The campaign does not allow this part or chassis.

    The list is `banned`, under `axiom` in shipgen.yaml. A waiver there can excuse one ship.
    """
    for row, span in ship.rows:
        if row.name in ship.book.banned:
            yield Finding(f"{row.name} is banned in this campaign", span, hints.instead_of(ship, row))


@check(Severity.WARNING)
def undersized_core(ship: Ship) -> Findings:
    """A core made for a smaller hull is allowed, but is seldom enough.

    This holds for a secondary core too. A core made for a larger hull is the error `wrong-size`.
    """
    return (_misfit(ship, misfit) for misfit in limits.misfits(ship) if misfit.allowed)


@check(Severity.WARNING, needs=["sensors"])
def no_sensors(ship: Ship) -> Findings:
    """An armed ship without sensors aims badly.

    No sensors is Rating 0, and at Rating 0 all targeting is at Disadvantage.
    """
    if ship.weapons and not ship.sensors:
        message = "this ship is armed but has no sensors, so all its targeting is at Disadvantage"
        yield Finding(message, ship.weapons[0].span, f"add `sensors`: {hints.what_fits(ship, 'sensors')}")


@check(Severity.WARNING, needs=["sensors"])
def beyond_sensors(ship: Ship) -> Findings:
    """A weapon with Extreme range needs sensors of Rating 4 or more to use it.

    With less, the ship cannot find a target that far away.
    """
    needed = CONSTANTS["extreme_range_rating"]
    far_reaching = {entry.part.name: entry for entry in ship.weapons if "extreme" in entry.part.range.lower()}
    for entry in far_reaching.values() if ship.sensor_rating < needed else ():
        enough = [
            part for part in ship.book.fitting("sensors", ship.chassis) if ship.book.sensors[part.name].rating >= needed
        ]
        message = (
            f"{entry.part.name} reaches Extreme range, which takes sensors of Rating {needed}; "
            f"this ship's Rating is {ship.sensor_rating}"
        )
        advice = f"fit {hints.priced(enough)}" if enough else f"no such sensors fit {a_hull(ship.chassis)}"
        yield Finding(message, entry.span, advice)


@check(Severity.WARNING, needs=["stations", "weapons"])
def odd_stations(ship: Ship) -> Findings:
    """The `stations` name more people than are aboard or nobody to fire, or could be read two ways.

    Once a build names its stations, only its `gunners` can shoot, or a pilot who is alone. Someone who
    takes two stations is listed at both, by the same name.
    """
    people = len({hand.name for hand in ship.hands if hand.name and hand.count == 1})
    people += sum(hand.count for hand in ship.hands if not hand.name or hand.count > 1)
    aboard = ship.max_crew if ship.crew is None else ship.crew
    if people > aboard:
        room = "room for" if ship.crew is None else "a crew of"
        message = f"the stations take {people} people, and this ship has {room} {aboard}"
        yield Finding(message, ship.build.at("stations"), "name fewer, or raise `crew`")
    for hand in (hand for hand in ship.hands if hand.ambiguous):
        reading = (
            f"{quoted(hand.name)} is read as a name, with no dice"
            if hand.name
            else f"this is read as one gunner with {hand.dice}D"
        )
        yield Finding(reading, ship.build.at("stations"), "write `Ada 6D` or `2x 4D`, or use keys: `{name: Unit 7}`")
    if ship.hands and ship.volley_gunners and not ship.gunners:
        yield Finding(
            "no gunner is named, so nobody fires", ship.build.at("stations"), "add `gunners`, as in `[Bo, Cy]`"
        )


@check(Severity.WARNING, needs=["weapons", "bays", *(slot.key for slot in SLOTS)])
def odd_condition(ship: Ship) -> Findings:
    """The `condition` gives something that this ship does not have, or more than it can hold.

    That part of it is left off the sheet. A condition never makes a ship illegal, so a refit cannot be
    refused over old damage.
    """
    return iter(condition_of(ship).doubts)


@check(Severity.NOTE, needs=["budget"])
def no_budget(ship: Ship) -> Findings:
    """A build without a `budget` has no ceiling on its cost.

    Give a tier's name or a number of BP to have the cost checked.
    """
    if ship.budget is None:
        tiers = (
            tier.name for tier in ship.book.on_offer(ship.book.tiers) if tier.bp is None or tier.bp >= ship.bp_total
        )
        message = f"there is no budget, so this ship's cost of {_at_least(ship)}{ship.bp_total} BP is not checked"
        yield Finding(
            message,
            ship.build.at("chassis"),
            f"add `budget: {next(tiers, ship.bp_total)}`, or a number of BP",
        )


@check(Severity.NOTE, needs=["secondary_core"])
def volley_shortfall(ship: Ship) -> Findings:
    """The ship cannot fire every weapon in one Turn with all its systems on.

    That is legal and common: two of the book's three ships are built so. The sheet's power plan
    gives the best volley that it can afford, and what to switch off for a full one.
    """
    if ship.power_core and ship.pu_free >= 0 and (short := limits.volley_short(ship)):
        message = f"a full volley takes {ship.pu_volley} PU, {short} more than the {ship.pu_free} that are free"
        yield Finding(message, ship.build.at("weapons"), hints.volley_power(ship))


@check(Severity.NOTE, needs=["bays"])
def wasted_upgrade(ship: Ship) -> Findings:
    """A cheaper part that fits would give this ship as much.

    Thrusters cannot make a hull better than Perfect, for one, and life support is no use for more
    crew than the hull may carry.
    """
    for slot, part in ship.subsystems.items():
        cheaper = [other for other in ship.book.fitting(slot.table, ship.chassis) if other.bp < part.bp]
        swaps = subsystem_changes(ship, slot, cheaper if part.fits(ship.chassis) else ())
        as_good = [change for change in swaps if change.loss is Loss.NONE]
        if (best := min(as_good, key=lambda change: change.bp, default=None)) and best.new:
            was, now = ship.maneuverability.name, best.ship.maneuverability.name
            handling = f"it is {now} with either" if was == now else f"indeed more, {now} in place of {was}"
            reason = {
                "thrusters": handling,
                "life_support": f"either holds its largest crew, {ship.max_crew}",
            }.get(slot.key, gives(best.new, ship.chassis))
            freed = best.ship.pu_free - ship.pu_free
            message = f"{best.new.name} would give this ship as much as {part.name}: {reason}"
            yield Finding(
                message,
                ship.build.at(slot.key),
                f"{best} saves {-best.bp} BP" + (f" and {freed} PU" if freed else ""),
            )


def _misfit(ship: Ship, misfit: limits.Misfit) -> Finding:
    part, hull = misfit.part, ship.chassis
    message = f"{part.name} is made for Cat {cats(part)}, and {a_hull(hull)} is Cat {hull.cat}"
    return Finding(message, misfit.span, hints.what_fits(ship, misfit.table))


def _at_least(ship: Ship) -> str:
    return "at least " if ship.build.doubtful else ""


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
    undersized_core,
    no_sensors,
    beyond_sensors,
    odd_stations,
    odd_condition,
    no_budget,
    volley_shortfall,
    wasted_upgrade,
)
