"""The colours of a page."""

from collections.abc import Mapping
from functools import cache
from typing import get_args

from shipgen.document.figure import Colour

Rgb = tuple[int, int, int]
# The CSS value of each colour, by its name.
Colours = Mapping[str, str]

# This palette leaves every colour to the stylesheet, which sets them with `variables`.
THEMED: Colours = {name: "none" if name == "none" else f"var(--{name})" for name in get_args(Colour)}

# Every colour but ink and accent is pale enough to write over, and all survive a black-and-white printer.
_PLAIN = {
    "none": "none",
    "paper": "#ffffff",
    "wash": "#f1f5f7",
    "tint": "#d3e3ea",
    "rule": "#b4bcc1",
    "soft": "#4d565c",
    "accent": "#0d5673",
    "ink": "#111416",
}
_PLAIN_DARK = {
    "none": "none",
    "paper": "#12171b",
    "wash": "#1b2329",
    "tint": "#27424f",
    "rule": "#46535b",
    "soft": "#a7b3ba",
    "accent": "#74c0de",
    "ink": "#e9eef1",
}
_WHITE, _BLACK, _NIGHT = (255, 255, 255), (0, 0, 0), (18, 23, 27)
# Beyond these luminances, small type falls under WCAG's contrast of 4.5.
_BRIGHTEST_ON_WHITE = 0.18
_DIMMEST_ON_NIGHT = 0.36
# A token's hull in a campaign with no accent, and the luminances that any hull lies between.
_PLAIN_TOKEN = (52, 142, 180)
_DIMMEST_TOKEN, _BRIGHTEST_TOKEN = 0.06, 0.7


@cache
def palette(accent: Rgb | None) -> Colours:
    """Returns the colours for white paper. A campaign's accent is darkened until small type in it is legible."""
    if accent is None:
        return _PLAIN
    legible = next(colour for colour in _steps(accent, _BLACK) if _luminance(colour) <= _BRIGHTEST_ON_WHITE)
    tint, wash = _mixed(legible, _WHITE, 0.82), _mixed(legible, _WHITE, 0.95)
    return _PLAIN | {"accent": _hex(legible), "tint": _hex(tint), "wash": _hex(wash)}


@cache
def dark_palette(accent: Rgb | None) -> Colours:
    """Returns the colours for a screen in dark mode, where the accent is lightened instead."""
    if accent is None:
        return _PLAIN_DARK
    legible = next(colour for colour in _steps(accent, _WHITE) if _luminance(colour) >= _DIMMEST_ON_NIGHT)
    tint, wash = _mixed(legible, _NIGHT, 0.74), _mixed(legible, _NIGHT, 0.93)
    return _PLAIN_DARK | {"accent": _hex(legible), "tint": _hex(tint), "wash": _hex(wash)}


def token_palette(accent: Rgb | None) -> Colours:
    """Returns the colours of a token: a hull in the accent, with darker wings and pale fittings.

    An accent that is nearly black or white is moved towards grey, so that the hull's details show on it.
    """
    start = accent or _PLAIN_TOKEN
    lit = next(colour for colour in _steps(start, _WHITE) if _luminance(colour) >= _DIMMEST_TOKEN)
    hull = next(colour for colour in _steps(lit, _BLACK) if _luminance(colour) <= _BRIGHTEST_TOKEN)
    shade = _hex(_mixed(hull, _BLACK, 0.6))
    return {
        "none": "none",
        "paper": _hex(_mixed(hull, _WHITE, 0.62)),
        "wash": _hex(hull),
        "tint": _hex(_mixed(hull, _BLACK, 0.3)),
        "rule": shade,
        "soft": shade,
        "accent": _PLAIN["paper"],
        "ink": _PLAIN["ink"],
    }


def css_variables(colours: Colours) -> str:
    """Returns the CSS declarations that give `THEMED` these colours."""
    return "".join(f"--{name}:{value};" for name, value in colours.items() if name != "none")


def _hex(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()


def _steps(start: Rgb, end: Rgb) -> list[Rgb]:
    """Returns the colours from `start` to `end`, in twenty steps."""
    return [_mixed(start, end, step / 20) for step in range(21)]


def _mixed(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(level + (goal - level) * share) for level, goal in zip(start, end, strict=True))
    return red, green, blue


def _luminance(colour: Rgb) -> float:
    """Returns the relative luminance, as WCAG 2 defines it."""
    red, green, blue = (_linear(level / 255) for level in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(level: float) -> float:
    if level <= 0.04045:
        return level / 12.92
    return float(((level + 0.055) / 1.055) ** 2.4)
