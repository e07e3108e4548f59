"""What every printer does: it takes HTML and CSS, and returns a PDF."""

from dataclasses import dataclass
from typing import Protocol

from shipgen.document.look import Look
from shipgen.errors import CannotRunError


class NoPrinterError(CannotRunError):
    """The printer that is wanted is not on this computer, or does not start."""


@dataclass(frozen=True)
class Pdf:
    data: bytes
    page_count: int
    missing_characters: tuple[str, ...]
    """The characters that no font could draw."""


class Printer(Protocol):
    def print(self, html: str, look: Look, *css: str) -> Pdf:
        """Prints the page in the look's fonts. The page's own styles win over `css`.

        It runs no script, and opens nothing but those fonts and `data:` URLs. The same page gives the same bytes.
        """

    def close(self) -> None:
        """Ends whatever the printer has started."""
