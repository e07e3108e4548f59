"""The power plan, in words and as a bar."""

from collections import defaultdict
from collections.abc import Iterator

from shipgen.model.blocks import Meter, Segment, Stack, terms
from shipgen.model.phrases import counted, listed, runs
from shipgen.model.text import Text, strong
from shipgen.systems.axiom.limits import volley_short
from shipgen.systems.axiom.power import (
    Shutdown,
    Volley,
    best_volley,
    most_for_weapons,
    shots,
    shutdown_for_volley,
)
from shipgen.systems.axiom.ship import Ship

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
    return Stack((meter, terms(_plan(ship))))


def _plan(ship: Ship) -> Iterator[tuple[str, Text]]:
    if ship.pu_free < 0:
        yield "All on", f"Not possible: switch off {-ship.pu_free} PU of systems before anything else."
    elif not ship.weapons:
        yield "All on", f"Unarmed, with {ship.pu_free} PU to spare."
    if not ship.weapons:
        return
    options = shots(ship)
    if ship.pu_free >= 0:
        best = best_volley(options, ship.pu_free, ship.gunners)
        everything = len(best.shots) == len(options) and not ship.mounting.strays
        yield "Full volley" if everything else "All on", _volley(best, everything)
        if any(shot.weapon.once_a_scene for shot in best.shots):
            lasting = [shot for shot in options if not shot.weapon.once_a_scene]
            yield "On cooldown", _volley(best_volley(lasting, ship.pu_free, ship.gunners))
        if everything:
            return
    yield "Full volley", _full_volley(ship)


def _volley(volley: Volley, everything: bool = False) -> Text:
    if not volley.shots:
        return "No weapon can fire."
    mounts = "everything, all systems on" if everything else _fired(volley)
    damage = f"{volley.damage} damage" if volley.damage else "no damage"
    return f"Fire {mounts}: ", strong(damage), f" for {volley.pu} PU and {counted(volley.gunners, 'gunner')}."


def _fired(volley: Volley) -> str:
    mounts: dict[str, list[int]] = defaultdict(list)
    for shot in volley.shots:
        mounts[shot.weapon.name].append(shot.mount)
    if len(mounts) > _MOST_NAMED:
        return f"mounts {runs(shot.mount for shot in volley.shots)}"
    return listed(f"{name} (#{runs(numbers)})" for name, numbers in mounts.items())


def _full_volley(ship: Ship) -> Text:
    if ship.mounting.strays:
        return "Not possible: a weapon has no mount."
    shutdown = shutdown_for_volley(ship)
    if shutdown is None:
        most = max(most_for_weapons(ship), 0)
        return f"Not possible: even with everything off that can be, only {most} PU are free."
    if ship.volley_gunners > ship.gunners:
        shortage = f"Not possible: it takes {ship.volley_gunners} gunners, and this crew has {ship.gunners}."
        return shortage + (f" With more, switch off {_switched_off(ship, shutdown)}." if shutdown.pu else "")
    damage = sum(shot.weapon.harm for shot in shots(ship))
    return (
        f"Switch off {_switched_off(ship, shutdown)} to free {shutdown.pu} PU: ",
        strong(f"{damage} damage" if damage else "no damage"),
        ".",
    )


def _switched_off(ship: Ship, shutdown: Shutdown) -> str:
    names = [f"{bay.entry.part.name} ({bay.letter})" for bay in shutdown.bays if bay.entry]
    if len(names) > _MOST_NAMED:
        names = [f"bays {', '.join(bay.letter for bay in shutdown.bays)}"]
    names += [part.name + " (so aim at Disadvantage)" * (part is ship.sensors) for part in shutdown.systems]
    return listed(names)
