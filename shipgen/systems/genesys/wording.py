"""Phrases that the stats, the sheet and the card share."""

from collections.abc import Mapping

from shipgen.document.text import Text, joined
from shipgen.systems.genesys.dice import symbols
from shipgen.systems.genesys.rulebook import ADVANTAGE, DAMAGE_CONTROL, Option, SpeedBand
from shipgen.systems.genesys.ship import Ship
from shipgen.words.phrases import counted, interval

_TIMES = {1: "once", 2: "twice"}


def handling_dice(handling: int) -> Text:
    return symbols("boost" if handling > 0 else "setback", abs(handling))


def forced_move(band: SpeedBand) -> str:
    return counted(band.move, "range band") if band.move else "None"


def speed_effects(band: SpeedBand, steering: str = "Piloting") -> str:
    upgraded = ((f"{steering} checks", band.upgrades), ("attacks on the ship", band.evasive))
    return "; ".join(f"{what} {_TIMES[times]}" for what, times in upgraded if times) or "–"


def speeds_for(option: Option, top: int | None = None) -> str:
    """The speeds at which it may be used, unless that is all of them up to `top`."""
    if option.most_speed is not None and (top is None or top > option.most_speed):
        return f"speed\u00a0{interval(option.least_speed, option.most_speed)}"
    return f"speed\u00a0{option.least_speed}+" if option.least_speed else ""


def blanks_of(ship: Ship | None) -> Mapping[str, Text]:
    """What the names in an option's text stand for: on one ship's sheet, or on the card."""
    low, half, past = (symbols("difficulty", dice) for dice in DAMAGE_CONTROL)
    by_speed = joined(((f"{step.name.lower()} ", symbols("difficulty", step.dice)) for step in ADVANTAGE), ", ")
    return {
        "steering": ship.control_skill if ship else "Piloting",
        "silhouette": str(max(ship.silhouette, 0)) if ship else "its silhouette",
        "steering_dice": (
            symbols("difficulty", ship.silhouette) or "(no dice)" if ship else (symbols("difficulty"), " × silhouette")
        ),
        "advantage_dice": ("If you are ", by_speed, "."),
        "repair_dice": ("It is ", low, ", then ", half, " from half the threshold, and ", past, " past it."),
    }
