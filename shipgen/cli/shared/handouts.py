"""Writes a PDF that may go anywhere, such as a packet or a blank sheet. No record is kept of it."""

import os
from pathlib import Path

from shipgen.cli.shared.output import show_warnings
from shipgen.files import is_plain_file, set_aside, write_whole
from shipgen.printing.seal import has_unbroken_seal


def write_handout(path: Path, pdf: bytes) -> None:
    """Writes a sealed PDF. What is at the path is set aside, unless it is a PDF just as shipgen wrote it."""
    is_own = is_plain_file(path) and has_unbroken_seal(path.read_bytes())
    if os.path.lexists(path) and not is_own:
        show_warnings([set_aside(path)])
    write_whole(path, pdf)
