"""The construction rules. Each docstring is what `shipgen explain` prints."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from shipgen.model.diagnostics import Finding, Severity, check
from shipgen.systems.glog_astra.rulebook import CONSTANTS
from shipgen.systems.glog_astra.ship import Ship
from shipgen.words.phrases import counted, listed, number, shortened, times, with_article

Findings = Iterator[Finding]

_MOST_NAMED = 4


@check(Severity.ERROR, needs=["improvements"])
def no_slot(ship: Ship) -> Findings:
    """The modules need more slots than the ship has.

    A class has the slots that its stock modules fill, and each improvement adds one. A Large module
    takes two. `modules` lists everything fitted: it replaces the stock, and does not add to it.
    """
    over = ship.slots_used - ship.slots
    if over <= 0:
        return
    filled = accumulate(one.module.slots * one.count for one in ship.fittings)
    first = next(one for one, total in zip(ship.fittings, filled, strict=True) if total > ship.slots)
    enough = dict.fromkeys(
        shortened(one.module.name) for one in ship.fittings if one.module.slots >= over and not one.integral
    )
    ways = [f"take out {listed(list(enough)[:_MOST_NAMED], 'or')}" if enough else f"free {counted(over, 'slot')}"]
    if ship.improvements + over <= CONSTANTS["most_improvements"]:
        ways.append(f"set `improvements: {ship.improvements + over}`, if the ship has earned it")
    least = "at least " * ("modules" in ship.build.doubtful)
    message = f"the modules take {least}{ship.slots_used:,} slots, and this {ship.ship_class.name} has {ship.slots}"
    large = dict.fromkeys(shortened(one.module.name) for one in ship.fittings if one.module.large)
    why = f" (Large, so two slots each: {listed(list(large)[:_MOST_NAMED])})" * bool(large)
    yield Finding(message + why, first.span, "; or ".join(ways))


@check(Severity.ERROR, needs=["improvements"])
def hp_out_of_range(ship: Ship) -> Findings:
    """The hull is more or less than its dice can roll.

    `hp` is the hull as rolled, before Plating: the class's d6s, and one more for each improvement.
    Leave it out to take the class's printed figure, and 3 for each improvement.
    """
    low, high = ship.hull_dice, ship.hull_dice * CONSTANTS["hull_die"]
    if "hp" in ship.build and not low <= ship.rolled_hp <= high:
        plating = ship.total("hp")
        advice = f"give a number in that range, or leave `hp` out to take {ship.usual_hp}"
        if plating and low <= ship.rolled_hp - plating <= high:
            advice = f"the modules' {plating} HP are added for you, so write `hp: {ship.rolled_hp - plating}`"
        dice = f"{ship.hull_dice}d{CONSTANTS['hull_die']}"
        message = f"`hp` is {number(ship.rolled_hp)}, and this {ship.ship_class.name}'s {dice} rolls {low} to {high}"
        yield Finding(message, ship.build.span_of("hp"), advice)


@check(Severity.ERROR)
def too_many_improvements(ship: Ship) -> Findings:
    """The ship has been improved more than twice.

    Each improvement adds a d6 of hull and one slot, and a ship can have two.
    """
    if ship.improvements > (most := CONSTANTS["most_improvements"]):
        message = f"this ship has {ship.improvements:,} improvements, and the most is {most}"
        yield Finding(
            message, ship.build.span_of("improvements"), f"write `improvements: {most}`, or take a bigger class"
        )


@check(Severity.ERROR, needs=["modules"])
def integral_module(ship: Ship) -> Findings:
    """A module that is integral to the class has been left out.

    An integral module cannot be removed. None of the book's classes has one, but a campaign's may.
    """
    for name, wanted in Counter(ship.ship_class.integral).items():
        fitted = sum(one.count for one in ship.fittings if one.module.name == name)
        if fitted < wanted:
            message = (
                f"{times(wanted, name)} is integral to {with_article(ship.ship_class.name)}, and cannot be removed"
            )
            yield Finding(message, ship.build.span_of("modules"), f"add {times(wanted - fitted, name)} to `modules`")


@check(Severity.WARNING)
def unusual_bay(ship: Ship) -> Findings:
    """A Bay is fitted to a class that does not usually take one.

    The book says that typically only a Carrier or a Freighter can install a Bay, so ask your GM.
    """
    takers = [one.name for one in ship.rulebook.shown_classes if one.takes_bays]
    for fitting in ship.fittings:
        name = fitting.module.name
        if fitting.module.fighters and not ship.ship_class.takes_bays and name not in ship.ship_class.modules:
            message = f"{with_article(ship.ship_class.name)} does not usually carry {with_article(name)}"
            usual = f"it suits {with_article(listed(takers, 'or'))}, so " * bool(takers)
            yield Finding(message, fitting.span, f"{usual}ask your GM, or take it out")


@check(Severity.WARNING)
def fixed_size(ship: Ship) -> Findings:
    """A build gives one of the game's modules another size.

    `large` is for a module of your own. One from the game's table keeps the size that it has there.
    """
    for entry in ship.build.get("modules", ()):
        known = ship.rulebook.modules.get(entry["name"])
        if known and entry.get("large", known.large) != known.large:
            message = f"{known.name} takes {counted(known.slots, 'slot')}, whatever `large` says"
            yield Finding(
                message, entry.span_of("large"), "take `large` out, or give a module of your own another name"
            )


@check(Severity.NOTE, needs=["improvements"])
def plating_twice(ship: Ship) -> Findings:
    """`hp` is just what the ship would have with its Plating, so the Plating may be counted twice.

    `hp` is the hull before Plating. The book's first ship, a Frigate of 10 HP, is 7 and its Plating.
    """
    plating = ship.total("hp")
    if plating and ship.rolled_hp == ship.usual_hp + plating:
        message = f"the modules add {plating} to this `hp`, which makes {ship.hp}"
        yield Finding(
            message, ship.build.span_of("hp"), f"if {ship.rolled_hp} is the total, write `hp: {ship.usual_hp}`"
        )


CHECKS = (plating_twice, no_slot, hp_out_of_range, too_many_improvements, integral_module, unusual_bay, fixed_size)
