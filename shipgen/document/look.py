"""A campaign's own look for its pages."""

from dataclasses import dataclass

from shipgen.document.fonts import BUNDLED, Fonts


@dataclass(frozen=True)
class Look:
    accent: tuple[int, int, int] | None = None
    """The accent colour as red, green and blue, or None for the usual one."""
    templates: tuple[tuple[str, str], ...] = ()
    """The name and text of each template that is overridden."""
    fonts: Fonts = BUNDLED
    large_print: bool = False


PLAIN = Look()
