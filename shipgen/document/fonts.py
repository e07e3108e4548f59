"""The font files that pages are set in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shipgen.resources import FONTS


@dataclass(frozen=True)
class Font:
    name: str
    """A bundled font's file name, or a digest of a campaign's font. Fonts of one name are the same font."""
    data: bytes = field(default=b"", compare=False, repr=False)
    """The file of a campaign's font. A bundled font is read only when it is needed."""

    @property
    def is_bundled(self) -> bool:
        return not self.data

    def read(self) -> bytes:
        return self.data or (FONTS / self.name).read_bytes()


class Fonts(NamedTuple):
    """The font of each face: ordinary text, bold text, and headings with the big numbers."""

    plain: Font
    strong: Font
    display: Font


BUNDLED = Fonts(Font("RobotoCondensed-Regular.ttf"), Font("RobotoCondensed-Bold.ttf"), Font("Play-Bold.ttf"))
