"""The power plan, in words and as a bar."""

from collections import defaultdict
from collections.abc import Iterator

from shipgen.document.blocks import Meter, Segment, Stack, terms
from shipgen.document.text import Text, strong
from shipgen.systems.axiom.checks.limits import volley_short
from shipgen.systems.axiom.ship.power import (
    Shutdown,
    Volley,
    best_volley,
    most_for_weapons,
    shots,
    shutdown_for,
)
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.words.phrases import counted, listed, runs, unbroken

# Past this many, weapons and bays go by their numbers and letters alone.
_MOST_NAMED = 3


def power_plan(ship: Ship) -> Stack:
    free, short = max(ship.pu_free, 0), volley_short(ship) or max(-ship.pu_free, 0)
    segments = (
        Segment(f"Systems {ship.pu_passive}", min(ship.pu_passive, ship.pu_output), "used"),
        Segment(f"Free {free}", free, "free"),
        Segment(f"{short} short", short, "short"),
    )
    note = f"output {ship.pu_output} PU"
    if ship.weapons:
        note += f" · a full volley takes {ship.pu_volley} PU and {counted(ship.volley_gunners, 'gunner')}"
    meter = Meter(tuple(segment for segment in segments if segment.amount), title="Power plan", note=note)
    return Stack((meter, terms(power_choices(ship))))


def power_choices(ship: Ship) -> Iterator[tuple[str, Text]]:
    if ship.pu_output == ship.pu_passive == 0:
        yield "All on", "Not possible without a core."
        return
    if ship.pu_free < 0:
        yield "All on", f"Not possible: switch off {-ship.pu_free} PU of systems before anything else."
    elif not ship.weapons:
        yield "All on", f"Unarmed, with {ship.pu_free} PU to spare."
    if not ship.weapons:
        return
    options = [shot for shot in shots(ship) if shot.mount not in ship.silent]
    best = best_volley(options, ship.pu_free, ship.gunners)
    if len(best.shots) == len(options) == sum(entry.count for entry in ship.weapons):
        yield "Full volley", _volley(ship, best, "everything, all systems on")
        return
    if ship.pu_free >= 0:
        yield "All on", _volley(ship, best)
    if any(shot.weapon.once_a_scene for shot in best.shots):
        lasting = [shot for shot in options if not shot.weapon.once_a_scene]
        yield "On cooldown", _volley(ship, best_volley(lasting, ship.pu_free, ship.gunners))
    if not ship.silent:
        yield from _for_more(ship, best)


def _for_more(ship: Ship, best: Volley) -> Iterator[tuple[str, Text]]:
    if obstacle := _obstacle(ship):
        yield "Full volley", f"Not possible: {obstacle}."
    # Where the crew is the limit, or nothing fires at all, say how to get the most that there is.
    if not obstacle or not best.shots or ship.volley_gunners > ship.gunners:
        yield from _with_systems_off(ship, full=not obstacle)


def _with_systems_off(ship: Ship, full: bool) -> Iterator[tuple[str, Text]]:
    most = best_volley(shots(ship), most_for_weapons(ship), ship.gunners)
    if most.pu > max(ship.pu_free, 0) and (shutdown := shutdown_for(ship, most.pu)):
        switch = f"Switch off {_switched_off(ship, shutdown)} to free {shutdown.pu} PU"
        if full:
            yield "Full volley", (f"{switch}: ", _damage(most), ".")
        else:
            yield "At most", (f"{switch}. ", _volley(ship, most))


def _obstacle(ship: Ship) -> str:
    if ship.volley_gunners > ship.gunners:
        return f"it takes {ship.volley_gunners} gunners, and this crew has {ship.gunners}"
    most = max(most_for_weapons(ship), 0)
    return f"even with everything off that can be, only {most} PU are free" if most < ship.pu_volley else ""


def _volley(ship: Ship, volley: Volley, fired: str = "") -> Text:
    if not volley.shots:
        return "No weapon can fire."
    mounts = {shot.mount for shot in volley.shots}
    arcs = {
        placement.arc for placement, _ in ship.mounting.armed if any(mount in placement.numbers for mount in mounts)
    }
    map_on_cores = ", if each arc has a target" if len(arcs - {"turret", "any"}) > 1 else ""
    cost = f" for {volley.pu} PU and {counted(volley.gunners, 'gunner')}{map_on_cores}."
    return f"Fire {fired or _fired(volley)}: ", _damage(volley), cost


def _damage(volley: Volley) -> Text:
    return strong(unbroken(f"{volley.damage or 'no'} damage"))


def _fired(volley: Volley) -> str:
    mounts: dict[str, list[int]] = defaultdict(list)
    for shot in volley.shots:
        mounts[shot.weapon.name].append(shot.mount)
    if len(mounts) > _MOST_NAMED:
        return f"mounts {runs(shot.mount for shot in volley.shots)}"
    return listed(f"{name} (#{runs(numbers)})" for name, numbers in mounts.items())


def _switched_off(ship: Ship, shutdown: Shutdown) -> str:
    names = [f"{bay.entry.part.name} ({bay.letter})" for bay in shutdown.bays if bay.entry]
    if len(names) > _MOST_NAMED:
        names = [f"bays {', '.join(bay.letter for bay in shutdown.bays)}"]
    names += [part.name + " (so aim at Disadvantage)" * (part is ship.sensors) for part in shutdown.systems]
    return listed(names)
