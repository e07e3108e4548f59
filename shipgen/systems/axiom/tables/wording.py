"""Axiom's parts and numbers in words, the same wherever they are printed."""

from collections.abc import Iterable

from shipgen.document.text import Text, row_name
from shipgen.systems.axiom.tables.house_rules import HouseRules
from shipgen.systems.axiom.tables.parts import (
    Armor,
    Chassis,
    Computer,
    Core,
    LifeSupport,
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
from shipgen.systems.axiom.tables.rulebook import SENSOR_RATINGS
from shipgen.words.phrases import counted, interval, marked, signed, with_article


def dice(count: int) -> str:
    return f"{signed(count)}D"


def cats(part: Part) -> str:
    return interval(part.min_cat, part.max_cat)


def a_hull(chassis: Chassis) -> str:
    return with_article(chassis.name)


def budget_name(budget: Tier | None) -> str:
    if budget is None:
        return "no budget set"
    if budget.bp is None:
        return named(budget)
    return f"{named(budget)}, {budget.bp} BP" if budget.name else f"budget {budget.bp} BP"


def mount_list(groups: Iterable[Mounts]) -> str:
    def one(group: Mounts) -> str:
        detail = "automated" if group.automated else group.arc
        return f"{group.count} {group.mount.title()}" + (f" ({detail})" if detail else "")

    return ", ".join(map(one, groups)) or "none"


def damage(weapon: Weapon, house: HouseRules) -> str:
    """In brackets where the number only has to beat DT."""
    if weapon.harmless:
        return f"({weapon.damage})" if weapon.damage else "–"
    return f"{weapon.damage}+{weapon.bonus}" if weapon.bonus and house.bent("missile_bonus") else str(weapon.harm)


def named(row: Named) -> str:
    return marked(row.name, row.homebrew)


def in_bold(row: Named) -> Text:
    return row_name(row.name, row.homebrew)


def traits_in_brief(weapon: Weapon) -> str:
    return ". ".join(
        f"{named(trait)}: {trait.worded(trait.brief or trait.text).rstrip('.')}" for trait in weapon.traits
    )


def rating(value: int) -> str:
    bonus = SENSOR_RATINGS[value].dice
    return f"Rating {value}" + (f", {dice(bonus)}" if bonus else "")


def gives(part: Part, chassis: Chassis | None = None) -> str:
    """What a subsystem or module does, in this hull's numbers if one is given."""
    return ", ".join(str(effect) for effect in _effects(part, chassis) if effect)


def does(row: Named, house: HouseRules) -> str:
    """A chassis or a part in a line, without its price."""
    if isinstance(row, Chassis):
        return (
            f"mounts: {mount_list(row.mounts)}; {counted(row.bays, 'bay')}; crew {interval(row.min_crew, row.max_crew)}"
        )
    if isinstance(row, Weapon):
        facts = (f"{damage(row, house)} damage", row.range, f"{row.pu} PU", f"{row.ammo} shots" * bool(row.ammo))
        return ", ".join(filter(None, [row.mount.title(), *facts, traits_in_brief(row)]))
    return gives(row) if isinstance(row, Part) else ""


def _effects(part: Part, chassis: Chassis | None) -> list[object]:
    match part:
        case Core():
            return [f"{part.output} PU"]
        case Thrusters():
            return [f"{signed(part.shift)} maneuverability" if part.shift else "the hull's own maneuverability"]
        case LifeSupport():
            holds = part.holds(chassis) if chassis else part.capacity
            return ["the hull's maximum crew" if holds is None else f"{holds} crew"]
        case Armor():
            hp = (
                f"+{part.hp_increments * chassis.hp_increment} HP"
                if chassis
                else f"+{counted(part.hp_increments, 'HP Increment')}"
            )
            return [f"AV {part.av}", part.hp_increments and hp, part.dt and f"+{part.dt} DT"]
        case Shield():
            return [f"{part.sp} SP", f"regen {part.regen}"]
        case Sensors():
            return [rating(part.rating), part.range]
        case Computer():
            jump = {"none": "", "standard": "FTL", "enhanced": "enhanced FTL"}[part.ftl]
            bonuses = [
                part.piloting and f"{dice(part.piloting)} pilot",
                part.tactical and f"{dice(part.tactical)} tactical",
                jump,
            ]
            return list(bonuses) if any(bonuses) else ["no bonus"]
        case Module():
            return _module_effects(part)
    return []


def _module_effects(module: Module) -> list[object]:
    return [
        module.cargo and f"{module.cargo} tons of cargo",
        module.crew and f"+{module.crew} crew",
        module.medicine_dice and f"{dice(module.medicine_dice)} Wit + Medicine",
        module.repair_dice and f"{dice(module.repair_dice)} to repairs",
        module.mount and f"A {module.mount.title()} mount that needs no gunner",
        module.holds_core and "Houses the secondary core",
        module.text,
    ]
