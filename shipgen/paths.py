"""Spells paths in ways that hold on Linux, macOS and Windows."""

import functools
import os
import platform
import re
import shlex
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PurePath

_PLAIN_TO_WINDOWS_SHELLS = re.compile(r"[\w./:-]+")
_SPECIAL_IN_POWERSHELL_DOUBLE_QUOTES = re.compile(r"[$`“”„]")
# PowerShell takes a curly quote for a straight one.
_POWERSHELL_SINGLE_QUOTE = re.compile(r"['‘’‚‛]")


def path_from(folder: Path, path: Path) -> Path:
    """Returns the way from a folder to a path. On Windows none leads to another drive, so that path is absolute."""
    try:
        return Path(os.path.relpath(path, folder))
    except ValueError:
        return Path(os.path.normpath(path.absolute()))


def folded_path(path: str) -> str:
    """Returns a key that is equal for paths that Windows or macOS takes for one, by case or by Unicode form."""
    return unicodedata.normalize("NFC", path).casefold()


def as_on_disk(paths: Iterable[Path]) -> list[Path]:
    """Returns typed paths with each name as the disk spells it, since Windows and macOS find `builds` by `BUILDS`."""
    names_in = functools.cache(_names_in)
    spelled = []
    for path in paths:
        so_far = Path(path.anchor)
        for name in path.relative_to(path.anchor).parts:
            if name not in names_in(so_far) and os.path.lexists(so_far / name):
                alike = (other for other in names_in(so_far) if folded_path(other) == folded_path(name))
                so_far /= next(alike, name)
            else:
                so_far /= name
        spelled.append(so_far)
    return spelled


def shell_argument(path: PurePath) -> str:
    """Returns a path as it must be typed in a command on this computer."""
    # Every shell on Windows passes forward slashes on, where Git Bash would swallow a backslash.
    text = path.as_posix()
    if text.startswith("-"):
        text = f"./{text}"
    if platform.system() != "Windows":
        return shlex.quote(text)
    if _PLAIN_TO_WINDOWS_SHELLS.fullmatch(text):
        return text
    if _SPECIAL_IN_POWERSHELL_DOUBLE_QUOTES.search(text):
        # No quotes suit both shells here, and PowerShell is the one that Windows opens.
        return "'" + _POWERSHELL_SINGLE_QUOTE.sub(r"\g<0>\g<0>", text) + "'"
    return f'"{text}"'


def _names_in(folder: Path) -> set[str]:
    try:
        return {child.name for child in folder.iterdir()}
    except (OSError, ValueError):
        return set()
