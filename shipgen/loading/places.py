"""A build's place: its path from the campaign file, which budgets and waivers go by."""

import posixpath
from fnmatch import fnmatchcase
from pathlib import Path

from shipgen.paths import path_from


def location_of(file: Path) -> Path:
    """Returns where a file stands: links among its folders are followed, but not the file's own."""
    return file.parent.resolve() / file.name


def place_of(file: Path, folder: Path) -> str:
    """Returns the path of a build from the campaign's `folder`.

    A link counts as where it stands, so that it cannot borrow another build's waiver.
    """
    return path_from(folder.resolve(), location_of(file)).as_posix()


def tidy_place(typed: str) -> str:
    """Returns a typed path in the form that `place_of` gives: with forward slashes, and no needless `./`."""
    return posixpath.normpath(typed.replace("\\", "/"))


def covers(pattern: str, place: str) -> bool:
    """Returns whether a pattern takes in a place.

    A pattern is a file, a folder, or a path with wildcards. `*` reaches into folders.
    """
    pattern = tidy_place(pattern)
    if pattern in (".", place) or place.startswith(f"{pattern}/"):
        return True
    return any(fnmatchcase(place, form) for form in (pattern, pattern.replace("**/", ""), f"{pattern}/*"))
