"""An Axiom ship, and every number that follows from its parts. A part that is absent counts as 0."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.systems.axiom.ship.crew import Hand, hands
from shipgen.systems.axiom.ship.entries import Entry
from shipgen.systems.axiom.ship.mounting import Mounting, mount_weapons
from shipgen.systems.axiom.tables.combat import BANDS
from shipgen.systems.axiom.tables.parts import (
    Armor,
    Chassis,
    Computer,
    Core,
    LifeSupport,
    Maneuverability,
    Module,
    Mounts,
    Named,
    Part,
    Sensors,
    Shield,
    Thrusters,
    Tier,
    Weapon,
)
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, MANEUVERABILITY, SENSOR_RATINGS, SLOTS, Rulebook, Slot


@dataclass(frozen=True)
class Ship:
    rulebook: Rulebook
    build: Fields = field(compare=False)
    """For where each part was typed."""
    chassis: Chassis
    # A budget given as a number is a tier without a name.
    budget: Tier | None = None
    crew: int | None = None
    power_core: Core | None = None
    secondary_core: Core | None = None
    thrusters: Thrusters | None = None
    life_support: LifeSupport | None = None
    armor: Armor | None = None
    shields: Shield | None = None
    sensors: Sensors | None = None
    computer: Computer | None = None
    weapons: tuple[Entry[Weapon], ...] = ()
    bays: tuple[Entry[Module], ...] = ()
    # The budget is the campaign's cap, and not the build's own.
    capped: bool = False
    hands: tuple[Hand, ...] = ()
    # Mounts that cannot fire, in a ship as its condition leaves it.
    silent: frozenset[int] = frozenset()

    @cached_property
    def subsystems(self) -> Mapping[Slot, Part]:
        return {slot: part for slot in SLOTS if (part := getattr(self, slot.key))}

    @property
    def rows(self) -> list[tuple[Named, Span]]:
        """Its chassis and every part, with where each was typed."""
        fitted = [(part, self.build.span_of(slot.key)) for slot, part in self.subsystems.items()]
        listed = [(entry.part, entry.span) for entry in (*self.weapons, *self.bays)]
        return [(self.chassis, self.build.span_of("chassis")), *fitted, *listed]

    # Build Points

    @cached_property
    def bp_total(self) -> int:
        listed = sum(entry.part.bp * entry.count for entry in (*self.weapons, *self.bays))
        return self.chassis.bp + sum(part.bp for part in self.subsystems.values()) + listed

    @property
    def bp_budget(self) -> int | None:
        return self.budget.bp if self.budget else None

    # Power

    @property
    def pu_output(self) -> int:
        primary = self.power_core.output if self.power_core else 0
        return primary + (self.secondary_core.secondary_output if self.secondary_core else 0)

    @cached_property
    def pu_passive(self) -> int:
        modules = sum(entry.part.pu * entry.count for entry in self.bays)
        return sum(part.pu for part in self.subsystems.values()) + modules

    @property
    def pu_free(self) -> int:
        return self.pu_output - self.pu_passive

    @property
    def pu_volley(self) -> int:
        return sum(entry.part.pu * entry.count for entry in self.weapons)

    # Hull and shields

    @property
    def hp(self) -> int:
        return self.chassis.hp + (self.armor.hp_increments if self.armor else 0) * self.chassis.hp_increment

    @property
    def hp_bands(self) -> list[int]:
        """The lowest HP of each damage band."""
        return [max(-(-self.hp * band.percent // 100), 1) for band in BANDS]

    @property
    def av(self) -> int:
        return self.armor.av if self.armor else 0

    @property
    def dt(self) -> int:
        return self.chassis.dt + (self.armor.dt if self.armor else 0)

    @property
    def sp(self) -> int:
        return self.shields.sp if self.shields else 0

    @property
    def shield_regen(self) -> int:
        return self.shields.regen if self.shields else 0

    # Flying and sensing

    @property
    def maneuverability(self) -> Maneuverability:
        hull = [tier.name for tier in MANEUVERABILITY].index(self.chassis.maneuverability)
        shifted = hull - (self.thrusters.shift if self.thrusters else 0)
        return MANEUVERABILITY[min(max(shifted, 0), len(MANEUVERABILITY) - 1)]

    @property
    def degraded_maneuverability(self) -> Maneuverability | None:
        """None if the ship would drift."""
        return next(iter(MANEUVERABILITY[MANEUVERABILITY.index(self.maneuverability) + 1 :]), None)

    @property
    def computer_piloting(self) -> int:
        return self.computer.piloting if self.computer else 0

    @property
    def piloting_dice(self) -> int:
        return self.maneuverability.piloting + self.computer_piloting

    @property
    def tactical_dice(self) -> int:
        return self.computer.tactical if self.computer else 0

    @property
    def sensor_rating(self) -> int:
        return self.sensors.rating if self.sensors else 0

    @property
    def sensor_dice(self) -> int:
        return SENSOR_RATINGS[self.sensor_rating].dice

    @property
    def bonus_dice(self) -> Mapping[str, int]:
        """By the names that the table of actions uses. A second module adds no more dice."""
        return {
            "piloting": self.piloting_dice,
            "tactical": self.tactical_dice,
            "sensor": self.sensor_dice,
            "repair": max((entry.part.repair_dice for entry in self.bays), default=0),
            "medicine": max((entry.part.medicine_dice for entry in self.bays), default=0),
        }

    @property
    def ftl(self) -> bool:
        return self.chassis.cat >= CONSTANTS["ftl_min_cat"] and bool(self.computer and self.computer.ftl != "none")

    # Bays and crew

    @property
    def core_takes_a_bay(self) -> bool:
        return bool(self.secondary_core) and not any(entry.part.holds_core for entry in self.bays)

    @property
    def bays_used(self) -> int:
        return sum(entry.count for entry in self.bays) + self.core_takes_a_bay

    @property
    def empty_bays(self) -> int:
        return max(self.chassis.bays - self.bays_used, 0)

    @property
    def cargo_tons(self) -> int:
        holds = sum(entry.part.cargo * entry.count for entry in self.bays)
        return holds + self.empty_bays * CONSTANTS["empty_bay_tons"]

    @property
    def quarters(self) -> int:
        return sum(entry.part.crew * entry.count for entry in self.bays)

    @property
    def crew_capacity(self) -> int:
        return (self.life_support.holds(self.chassis) if self.life_support else 0) + self.quarters

    @property
    def max_crew(self) -> int:
        return self.chassis.max_crew + self.quarters

    @property
    def crew_to_support(self) -> int:
        return max(self.chassis.min_crew, self.crew or 0)

    @property
    def complement(self) -> int:
        return self.chassis.max_crew if self.crew is None else self.crew

    @property
    def gunners(self) -> int:
        """Those named, or else everyone but the pilot. A pilot who is alone may fire one mount."""
        if self.solo:
            return 1
        return sum(hand.count for hand in self.crew_at("Gunner")) if self.hands else max(self.complement - 1, 0)

    @property
    def solo(self) -> bool:
        only_a_pilot = [hand.station for hand in self.hands] == ["Pilot"]
        return self.complement == 1 or (only_a_pilot and self.crew is None and self.chassis.min_crew <= 1)

    def crew_at(self, station: str) -> list[Hand]:
        return [hand for hand in self.hands if hand.station == station]

    # Weapons

    @property
    def mounts(self) -> tuple[Mounts, ...]:
        turrets: Counter[str] = Counter()
        for entry in self.bays:
            if entry.part.mount:
                turrets[entry.part.mount] += entry.count
        added = (
            Mounts(mount=size, count=count, arc="turret", automated=True) for size, count in sorted(turrets.items())
        )
        return (*self.chassis.mounts, *added)

    @cached_property
    def mounting(self) -> Mounting:
        return mount_weapons(self.mounts, self.weapons)

    @property
    def volley_gunners(self) -> int:
        automated = sum(len(placement.numbers) for placement, _ in self.mounting.armed if placement.mounts.automated)
        return sum(entry.count for entry in self.weapons) - automated


def within_cap(own: Tier | None, cap: Tier | None) -> Tier | None:
    """The lower of a build's budget and its campaign's cap, or whichever there is."""
    if own is None or cap is None:
        return own or cap
    return cap if cap.bp is not None and (own.bp is None or own.bp >= cap.bp) else own


def assemble(rulebook: Rulebook, build: Fields, cap: Tier | None = None) -> Ship:
    def entries(key: str, table: Mapping[str, Any]) -> tuple[Entry[Any], ...]:
        return tuple(
            Entry(table[item["name"]], item.get("count", 1), item.get("label", ""), item.get("arc"), item.span)
            for item in build.get(key, ())
        )

    typed = build.get("budget")
    own = Tier(name="", bp=typed) if isinstance(typed, int) else rulebook.tiers.get(typed or "")
    budget = within_cap(own, cap)
    subsystems: dict[str, Any] = {
        slot.key: rulebook.table(slot.table)[build[slot.key]] for slot in SLOTS if slot.key in build
    }
    return Ship(
        rulebook,
        build,
        rulebook.chassis[build["chassis"]],
        budget,
        build.get("crew"),
        weapons=entries("weapons", rulebook.weapons),
        bays=entries("bays", rulebook.modules),
        capped=cap is not None and budget is cap,
        hands=hands(build.get("stations", {})),
        **subsystems,
    )
