"""The tables of the ship's subsystems and bays, with their boxes for damage."""

from itertools import groupby

from shipgen.document.blocks import Column, Table
from shipgen.document.text import Text, TickBoxes, joined, soft, strong
from shipgen.systems.axiom.ship.bays import Bay, lettered_bays
from shipgen.systems.axiom.ship.condition import DEGRADED, OFFLINE, Condition, condition_of
from shipgen.systems.axiom.ship.damage import degraded_part
from shipgen.systems.axiom.ship.power import shots
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import CRITICALS
from shipgen.systems.axiom.tables.parts import Core, Maneuverability, Module, Part, Thrusters
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, Slot
from shipgen.systems.axiom.tables.wording import dice, gives, in_bold, rating_with_dice, sensor_finds
from shipgen.words.phrases import number_ranges

_PU = Column("PU", "right")
_BP = Column("BP", "right")


def subsystems_table(ship: Ship) -> Table:
    columns = (
        Column("Installed"),
        Column("Gives", flexible=True),
        Column("Degraded", flexible=True),
        _PU,
        _BP,
        Column("Deg", "center"),
        Column("Off", "center"),
    )
    rows = tuple(_subsystem_row(ship, slot, part) for slot, part in ship.subsystems.items())
    notes = ["degraded twice is offline"]
    if finds := sensor_finds(ship.sensor_rating):
        notes.append(f"sensors find {', '.join(finds)}")
    return Table(columns, rows, title="Systems", note=joined(notes))


def _subsystem_row(ship: Ship, slot: Slot, part: Part) -> tuple[Text, ...]:
    whole, degraded = whole_and_degraded(ship, slot, part)
    pu, bp = str(part.pu or "–"), str(part.bp)
    if not slot.can_fail:
        return in_bold(part), whole, soft("never"), pu, bp, "", ""
    failure = condition_of(ship).failures.get(slot.key, 0)
    degraded_box = TickBoxes(ticked=failure >= DEGRADED)
    offline_box = TickBoxes(ticked=failure >= OFFLINE)
    return in_bold(part), whole, soft(degraded), pu, bp, degraded_box, offline_box


def whole_and_degraded(ship: Ship, slot: Slot, part: Part) -> tuple[str, str]:
    """Says what a subsystem gives when it is whole, and what it gives when it is degraded."""
    if isinstance(part, Thrusters):
        return ship.maneuverability.name, _handling(ship, ship.degraded_maneuverability)
    worse = degraded_part(ship, slot, part)
    if isinstance(part, Core) and slot.key == "secondary_core":
        whole = f"{part.secondary_output} PU as secondary"
        degraded = f"{worse.secondary_output} PU" if isinstance(worse, Core) else "offline"
    else:
        whole = gives(part, ship.chassis)
        degraded = gives(worse, ship.chassis) if worse else "offline"
    return whole, degraded


def _handling(ship: Ship, tier: Maneuverability | None) -> str:
    if tier is None:
        return "adrift"
    return f"{tier.name}: Def {tier.defense}, pilot {dice(tier.piloting + ship.computer_piloting)}"


def bays_table(ship: Ship) -> Table | None:
    """Returns the table of bays, or None if the ship has neither bays nor modules."""
    bays = lettered_bays(ship)
    condition = condition_of(ship)
    groups = groupby(bays, key=lambda bay: _row_key(bay, condition))
    rows = [_bay_row(ship, list(alike), condition) for _, alike in groups]
    unlettered = ship.bays_used - len(bays)
    if unlettered > 0:
        rows.append(("–", strong(f"{unlettered} more"), "No bay to go in", "", "", ""))
    if not rows:
        return None
    columns = (Column(), Column("Module"), Column("Effect", flexible=True), _PU, _BP, Column("Off", "center"))
    return Table(columns, tuple(rows), title="Bays", note=f"{ship.bays_used} of {ship.chassis.bays} used")


def _row_key(bay: Bay, condition: Condition) -> object:
    """Returns a key that is equal for bays that can share a row. A bay with a core or a tick box shares with none."""
    if bay.has_core or bay.letter in condition.failures:
        return bay.letter
    if bay.entry is None:
        return None
    if bay.entry.part.pu:
        return bay.letter
    return bay.entry.part, bay.entry.label


def _bay_row(ship: Ship, alike: list[Bay], condition: Condition) -> tuple[Text, ...]:
    bay, count = alike[0], len(alike)
    letters = bay.letter if count == 1 else f"{bay.letter}–{alike[-1].letter}"
    if bay.entry is None:
        if bay.has_core and ship.secondary_core:
            return letters, strong("Secondary core"), ship.secondary_core.name, "–", "–", ""
        cargo = f"{CONSTANTS['empty_bay_tons']} tons of cargo"
        if count > 1:
            cargo += " each"
        return letters, soft("Empty"), cargo, "–", "–", ""
    module = bay.entry.part
    name = joined([in_bold(module), soft(bay.entry.label)])
    offline = bay.letter in condition.failures
    offline_box = TickBoxes(ticked=offline) if module.pu or offline else ""
    return letters, name, module_effect(bay, module, count), str(module.pu or "–"), str(module.bp * count), offline_box


def module_effect(bay: Bay, module: Module, count: int) -> str:
    if bay.mount:
        turret = f"Mount {bay.mount}, with no gunner"
        return f"{turret}, {module.text}" if module.text else turret
    if module.holds_core and not bay.has_core:
        return "No core is fitted"
    if module.cargo and count > 1:
        return f"{gives(module)} each"
    return gives(module)


def criticals_table(ship: Ship) -> Table:
    """Returns the table of critical hits, with what each would do to this ship."""
    effects = {
        "core": f"1D6 off the {max(ship.pu_free, 0)} free PU; under 0, shed load",
        "thrusters": _thruster_hit(ship),
        "weapon": _weapon_hit(ship),
        "sensors": _sensor_hit(ship),
    }
    rows = tuple(
        (str(roll), strong(hit.name), hit.brief.format(**effects), f"Th{hit.repair}", TickBoxes())
        for roll, hit in enumerate(CRITICALS, 1)
    )
    columns = (Column("D6"), Column("Hit"), Column("Until repaired", flexible=True), Column("Repair"), Column())
    cause = f"base damage {ship.chassis.ct} or more"
    if ship.rulebook.house.is_changed("crits_through_shields"):
        cause += ", past the shields"
    return Table(columns, rows, title="Critical hits", note=f"{cause} · roll twice on a Wild 6")


def _thruster_hit(ship: Ship) -> str:
    tier = ship.degraded_maneuverability
    if tier is None:
        return f"Adrift: no steering, gunners −{CONSTANTS['drift_dice']}D"
    return f"{_handling(ship, tier)}, turn {tier.turn}"


def _weapon_hit(ship: Ship) -> str:
    mounts = [shot.mount for shot in shots(ship)]
    if not mounts:
        return "No weapon to lose"
    if len(mounts) == 1:
        return f"Mount {number_ranges(mounts)} goes offline"
    return f"A random mount of {number_ranges(mounts)} goes offline"


def _sensor_hit(ship: Ship) -> str:
    if ship.sensor_rating == 0:
        return "No sensors to lose"
    if ship.sensor_rating == 1:
        return "Rating 0: all targeting at Disadvantage"
    return f"Down to {rating_with_dice(ship.sensor_rating - 1)}"
