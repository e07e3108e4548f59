"""Writing a file whole or not at all."""

import contextlib
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from shipgen.errors import CannotRunError

PARTIALS = ".shipgen-*.partial"
_PIECE = 2**20

Content = bytes | IO[bytes]


def pieces_of(content: Content) -> Iterable[bytes]:
    if isinstance(content, bytes):
        return [content]
    content.seek(0)
    return iter(lambda: content.read(_PIECE), b"")


def write_new(path: Path, text: str) -> bool:
    """False, and nothing written, if the path is taken."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            return False
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise CannotRunError(f"cannot write {path}: {error.strerror}") from error
    return True


def write_whole(path: Path, data: Content) -> None:
    partial = path.with_name(PARTIALS.replace("*", str(os.getpid())))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.writelines(pieces_of(data))
        partial.replace(path)
    except OSError as error:
        raise CannotRunError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def rewrite(path: Path, text: str) -> None:
    """A user's own file, whole or not at all, keeping its encoding, its line ends and its permissions."""
    target = path.resolve()
    try:
        before, mode = target.read_bytes(), target.stat().st_mode
    except OSError as error:
        raise CannotRunError(f"cannot write {path}: {error.strerror}") from error
    if not os.access(target, os.W_OK):
        raise CannotRunError(f"cannot write {path}: it is read-only")
    encoding = json.detect_encoding(before)
    ending = "\r\n" if "\r\n" in before.decode(encoding, "replace") else "\n"
    write_whole(target, text.replace("\r\n", "\n").replace("\n", ending).encode(encoding))
    target.chmod(mode)
