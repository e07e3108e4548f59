"""What is legal in Axiom, but probably not meant. Each docstring is what `shipgen explain` prints."""

from collections.abc import Iterator

from shipgen.model.diagnostics import Finding, Severity, check
from shipgen.systems.axiom.checks import hints, limits
from shipgen.systems.axiom.checks.changes import Loss, subsystem_changes
from shipgen.systems.axiom.ship.condition import condition_of
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SLOTS
from shipgen.systems.axiom.tables.wording import a_hull, gives
from shipgen.words.phrases import quoted

Findings = Iterator[Finding]


@check(Severity.WARNING)
def undersized_core(ship: Ship) -> Findings:
    """A core made for a smaller hull is allowed, but is seldom enough.

    This holds for a secondary core too. A core made for a larger hull is the error `wrong-size`.
    """
    return (hints.misfit_finding(ship, misfit) for misfit in limits.misfits(ship) if misfit.allowed)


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
    far_reaching = {entry.part.name: entry for entry in ship.weapons if entry.part.reaches_extreme}
    for entry in far_reaching.values() if ship.sensor_rating < needed else ():
        enough = [
            part
            for part in ship.rulebook.fitting("sensors", ship.chassis)
            if ship.rulebook.sensors[part.name].rating >= needed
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
        yield Finding(message, ship.build.span_of("stations"), "name fewer, or raise `crew`")
    for hand in (hand for hand in ship.hands if hand.ambiguous):
        reading = (
            f"{quoted(hand.name)} is read as a name, with no dice"
            if hand.name
            else f"this is read as one gunner with {hand.dice}D"
        )
        yield Finding(
            reading, ship.build.span_of("stations"), "write `Ada 6D` or `2x 4D`, or use keys: `{name: Unit 7}`"
        )
    if ship.hands and ship.volley_gunners and not ship.gunners:
        yield Finding(
            "no gunner is named, so nobody fires", ship.build.span_of("stations"), "add `gunners`, as in `[Bo, Cy]`"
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
        tier = ship.rulebook.tier_for(ship.bp_total)
        message = f"there is no budget, so this ship's cost of {hints.at_least(ship)}{ship.bp_total} BP is not checked"
        yield Finding(
            message,
            ship.build.span_of("chassis"),
            f"add `budget: {tier.name if tier else ship.bp_total}`, or a number of BP",
        )


@check(Severity.NOTE, needs=["secondary_core"])
def volley_shortfall(ship: Ship) -> Findings:
    """The ship cannot fire every weapon in one Turn with all its systems on.

    That is legal and common: two of the book's three ships are built so. The sheet's power plan
    gives the best volley that it can afford, and what to switch off for a full one.
    """
    if ship.power_core and ship.pu_free >= 0 and (short := limits.volley_short(ship)):
        message = f"a full volley takes {ship.pu_volley} PU, {short} more than the {ship.pu_free} that are free"
        yield Finding(message, ship.build.span_of("weapons"), hints.volley_power(ship))


@check(Severity.NOTE, needs=["bays"])
def wasted_upgrade(ship: Ship) -> Findings:
    """A cheaper part that fits would give this ship as much.

    Thrusters cannot make a hull better than Perfect, for one, and life support is no use for more
    crew than the hull may carry.
    """
    for slot, part in ship.subsystems.items():
        cheaper = [other for other in ship.rulebook.fitting(slot.table, ship.chassis) if other.bp < part.bp]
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
                ship.build.span_of(slot.key),
                f"{best} saves {-best.bp} BP" + (f" and {freed} PU" if freed else ""),
            )


CAUTIONS = (
    undersized_core,
    no_sensors,
    beyond_sensors,
    odd_stations,
    odd_condition,
    no_budget,
    volley_shortfall,
    wasted_upgrade,
)
