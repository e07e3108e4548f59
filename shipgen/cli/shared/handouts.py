"""Writes a file that may go anywhere, such as a packet, a blank sheet or a token. No record is kept of it."""

import os
from collections.abc import Callable
from pathlib import Path

from shipgen.cli.shared.output import show_warnings
from shipgen.files import is_plain_file, set_aside, write_whole
from shipgen.printing.seal import has_unbroken_seal


def write_handout(path: Path, pdf: bytes) -> None:
    write_sealed(path, pdf, has_unbroken_seal)


def write_sealed(path: Path, content: bytes, is_as_sealed: Callable[[bytes], bool]) -> None:
    """Writes a sealed file. What is at the path is set aside, unless it is a file just as shipgen wrote it."""
    is_own = is_plain_file(path) and is_as_sealed(path.read_bytes())
    if os.path.lexists(path) and not is_own:
        show_warnings([set_aside(path)])
    write_whole(path, content)
