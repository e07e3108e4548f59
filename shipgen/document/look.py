"""A campaign's own look for its pages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    accent: tuple[int, int, int] | None = None
    """The accent colour as red, green and blue, or None for the usual one."""
    templates: tuple[tuple[str, str], ...] = ()
    """The name and text of each template that is overridden."""


PLAIN = Look()
