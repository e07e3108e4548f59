"""Writes files so that none is left half-written, and none is overwritten by accident."""

import contextlib
import json
import os
from pathlib import Path

from shipgen.errors import CannotRunError

# The name of a file that is still being written. The star stands for the id of the process.
PARTIAL_FILES = ".shipgen-*.partial"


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
