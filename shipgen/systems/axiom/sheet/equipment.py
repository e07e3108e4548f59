"""The ship's systems and bays, and what damage does to them."""

from functools import partial
from itertools import groupby

from shipgen.document.blocks import Column, Table
from shipgen.document.text import Text, TickBoxes, joined, soft, strong
from shipgen.systems.axiom.ship.bays import Bay, lettered_bays
from shipgen.systems.axiom.ship.condition import DEGRADED, OFFLINE, Condition, condition_of
from shipgen.systems.axiom.ship.power import shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import CRITICALS
from shipgen.systems.axiom.tables.parts import Armor, Core, Maneuverability, Part, Thrusters
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, SENSOR_RATINGS, Slot
from shipgen.systems.axiom.tables.wording import dice, gives, in_bold, rating
from shipgen.words.phrases import runs

_PU, _BP = Column("PU", "right"), Column("BP", "right")


def systems(ship: Ship) -> Table:
    columns = (
        Column("Installed"),
        Column("Gives", flexible=True),
        Column("Degraded", flexible=True),
        _PU,
        _BP,
        Column("Deg", "center"),
        Column("Off", "center"),
    )
    rows = tuple(_system(ship, slot, part) for slot, part in ship.subsystems.items())
    finds = [row.finds for row in SENSOR_RATINGS[: ship.sensor_rating + 1] if row.finds]
    note = joined(["degraded twice is offline", f"sensors find {', '.join(finds)}" if finds else ""])
    return Table(columns, rows, title="Systems", note=note)


def bays(ship: Ship) -> list[Table]:
    """One table, or none for a hull without bays."""
    lettered = lettered_bays(ship)
    rows = [_bay(ship, list(group)) for _, group in groupby(lettered, key=partial(_kind, condition_of(ship)))]
    if (over := ship.bays_used - len(lettered)) > 0:
        rows.append(("–", strong(f"{over} more"), "No bay to go in", "", "", ""))
    columns = (Column(), Column("Module"), Column("Effect", flexible=True), _PU, _BP, Column("Off", "center"))
    note = f"{ship.bays_used} of {ship.chassis.bays} used"
    return [Table(columns, tuple(rows), title="Bays", note=note)] if rows else []


def criticals(ship: Ship) -> Table:
    effects = _critical_effects(ship)
    rows = tuple(
        (str(roll), strong(hit.name), hit.brief.format(**effects), f"Th{hit.repair}", TickBoxes())
        for roll, hit in enumerate(CRITICALS, 1)
    )
    columns = (
        Column("D6"),
        Column("Hit"),
        Column("Until repaired", flexible=True),
        Column("Repair"),
        Column(),
    )
    past = ", past the shields" * ship.rulebook.house.bent("crits_through_shields")
    note = f"base damage {ship.chassis.ct} or more{past} · roll twice on a Wild 6"
    return Table(columns, rows, title="Critical hits", note=note)


def whole_and_degraded(ship: Ship, slot: Slot, part: Part) -> tuple[str, str]:
    def output(working: Part | None) -> str:
        if isinstance(working, Core) and slot.key == "secondary_core":
            return (
                f"{working.secondary_output} PU as secondary" if working is part else f"{working.secondary_output} PU"
            )
        return gives(working, ship.chassis) if working else "offline"

    if isinstance(part, Thrusters):
        return ship.maneuverability.name, _handling(ship, ship.degraded_maneuverability)
    return output(part), output(ship.rulebook.degraded(slot.table, part))


def _system(ship: Ship, slot: Slot, part: Part) -> tuple[Text, ...]:
    whole, degraded = whole_and_degraded(ship, slot, part)
    breaks = not isinstance(part, Armor)
    harm = condition_of(ship).harm.get(slot.key, 0)
    boxes = (TickBoxes(ticked=harm >= DEGRADED), TickBoxes(ticked=harm >= OFFLINE)) if breaks else ("", "")
    return (
        in_bold(part),
        whole,
        soft(degraded if breaks else "never"),
        str(part.pu or "–"),
        str(part.bp),
        *boxes,
    )


def _handling(ship: Ship, tier: Maneuverability | None) -> str:
    if tier is None:
        return "adrift"
    return f"{tier.name}: Def {tier.defense}, pilot {dice(tier.piloting + ship.computer_piloting)}"


def _kind(condition: Condition, bay: Bay) -> object:
    """Neighbouring bays share a row, unless each needs its own box."""
    if bay.has_core or bay.letter in condition.harm or (bay.entry and bay.entry.part.pu):
        return bay.letter
    return bay.entry and (bay.entry.part, bay.entry.label)


def _bay(ship: Ship, alike: list[Bay]) -> tuple[Text, ...]:
    bay, count = alike[0], len(alike)
    letters = bay.letter if count == 1 else f"{bay.letter}–{alike[-1].letter}"
    each = " each" * (count > 1)
    if bay.entry is None:
        if bay.has_core and ship.secondary_core:
            return letters, strong("Secondary core"), ship.secondary_core.name, "–", "–", ""
        return letters, soft("Empty"), f"{CONSTANTS['empty_bay_tons']} tons of cargo{each}", "–", "–", ""
    module = bay.entry.part
    effect = gives(module) + each * bool(module.cargo)
    if bay.mount:
        effect = ", ".join(filter(None, [f"Mount {bay.mount}, with no gunner", module.text]))
    elif module.holds_core and not bay.has_core:
        effect = "No core is fitted"
    name = joined([in_bold(module), soft(bay.entry.label)])
    offline = bay.letter in condition_of(ship).harm
    box = TickBoxes(ticked=offline) if module.pu or offline else ""
    return letters, name, effect, str(module.pu or "–"), str(module.bp * count), box


def _critical_effects(ship: Ship) -> dict[str, str]:
    armed = [shot.mount for shot in shots(ship)]
    worse = ship.degraded_maneuverability
    sensors = {0: "No sensors to lose", 1: "Rating 0: all targeting at Disadvantage"}
    weapon = {0: "No weapon to lose", 1: f"Mount {runs(armed)} goes offline"}
    return {
        "core": f"1D6 off the {max(ship.pu_free, 0)} free PU; under 0, shed load",
        "thrusters": f"{_handling(ship, worse)}, turn {worse.turn}" if worse else "Adrift: no steering, gunners −1D",
        "weapon": weapon.get(len(armed), f"A random mount of {runs(armed)} goes offline"),
        "sensors": sensors.get(ship.sensor_rating) or f"Down to {rating(ship.sensor_rating - 1)}",
    }
