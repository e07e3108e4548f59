"""The colours of a page."""

from collections.abc import Mapping
from functools import cache

Rgb = tuple[int, int, int]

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
_DIMMEST_TYPE = 0.36
# Brighter than this, small type on white falls under WCAG's contrast of 4.5.
_BRIGHTEST_TYPE = 0.18


@cache
def palette(accent: Rgb | None) -> Mapping[str, str]:
    if accent is None:
        return _PLAIN
    darker = (_mixed(accent, _BLACK, step / 20) for step in range(21))
    legible = next(colour for colour in darker if _luminance(colour) <= _BRIGHTEST_TYPE)
    own = {"accent": legible, "tint": _mixed(legible, _WHITE, 0.82), "wash": _mixed(legible, _WHITE, 0.95)}
    return _PLAIN | _hex(own)


@cache
def dark_palette(accent: Rgb | None) -> Mapping[str, str]:
    """The same names, for a screen in dark mode."""
    if accent is None:
        return _PLAIN_DARK
    lighter = (_mixed(accent, _WHITE, step / 20) for step in range(21))
    legible = next(colour for colour in lighter if _luminance(colour) >= _DIMMEST_TYPE)
    own = {"accent": legible, "tint": _mixed(legible, _NIGHT, 0.74), "wash": _mixed(legible, _NIGHT, 0.93)}
    return _PLAIN_DARK | _hex(own)


def _hex(colours: Mapping[str, Rgb]) -> dict[str, str]:
    return {name: "#" + bytes(colour).hex() for name, colour in colours.items()}


def _mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _luminance(colour: Rgb) -> float:
    red, green, blue = (((level / 255 + 0.055) / 1.055) ** 2.4 if level > 10 else level / 3294.6 for level in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
