"""A build's place: its path from the campaign file, which budgets and waivers go by."""

import os
import posixpath
from fnmatch import fnmatchcase
from pathlib import Path


def place_of(file: Path, folder: Path) -> str:
    """A link counts as where it stands, so that it cannot borrow another build's waiver."""
    try:
        return Path(os.path.relpath(file.parent.resolve() / file.name, folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return file.absolute().as_posix()


def tidy_place(typed: str) -> str:
    return posixpath.normpath(typed.replace("\\", "/"))


def covers(pattern: str, place: str) -> bool:
    """A pattern is a file, a folder, or a path with wildcards. `*` reaches into folders."""
    pattern = tidy_place(pattern)
    if pattern in (".", place) or place.startswith(f"{pattern}/"):
        return True
    return any(fnmatchcase(place, form) for form in (pattern, pattern.replace("**/", ""), f"{pattern}/*"))
