"""Writes files so that none is left half-written, and none is overwritten by accident."""

import contextlib
import itertools
import json
import os
import stat
from pathlib import Path

from shipgen.errors import CannotRunError

# The name of a file that is still being written. The star stands for the id of the process.
PARTIAL_FILES = ".shipgen-*.partial"
# A name may have 255 bytes. This many characters, at four bytes each, leave room for an ending.
_LONGEST_STEM = 50


def is_plain_file(path: Path) -> bool:
    """Returns whether the path is a file, and not a link to one."""
    try:
        return stat.S_ISREG(path.lstat().st_mode)
    except (OSError, ValueError):
        return False


def write_new(path: Path, text: str) -> bool:
    """Writes a file unless its path is taken. Returns whether it was written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            return False
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise _cannot_write(path, error) from error
    return True


def write_whole(path: Path, data: bytes) -> None:
    """Writes a file whole or not at all, by writing it under another name and then renaming it."""
    partial = path.with_name(PARTIAL_FILES.replace("*", str(os.getpid())))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise _cannot_write(path, error) from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def set_aside(path: Path) -> str:
    """Renames a file, folder or link to a name beside it that is free. Returns a message that says so."""
    for number in itertools.count(1):
        new_path = path.with_name(f"{path.stem[:_LONGEST_STEM]}.set-aside-{number}{path.suffix}")
        if not os.path.lexists(new_path):
            break
    try:
        path.rename(new_path)
    except OSError as error:
        raise CannotRunError(f"{path} is in the way, and cannot be set aside: {error.strerror}") from error
    return f"{path} was in the way, and is not known to be as shipgen wrote it, so it is set aside as {new_path}"


def rewrite(path: Path, text: str) -> None:
    """Replaces the text of a user's file, whole or not at all. Its encoding, line ends and permissions are kept."""
    target = path.resolve()
    try:
        old_bytes = target.read_bytes()
        mode = target.stat().st_mode
    except OSError as error:
        raise _cannot_write(path, error) from error
    if not os.access(target, os.W_OK):
        raise CannotRunError(f"cannot write {path}: it is read-only")
    encoding = json.detect_encoding(old_bytes)
    line_end = "\r\n" if "\r\n" in old_bytes.decode(encoding, "replace") else "\n"
    write_whole(target, text.replace("\r\n", "\n").replace("\n", line_end).encode(encoding))
    target.chmod(mode)


def _cannot_write(path: Path, error: OSError) -> CannotRunError:
    return CannotRunError(f"cannot write {path}: {error.strerror}")
