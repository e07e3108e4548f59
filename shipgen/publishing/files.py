"""Writing a file whole or not at all."""

import contextlib
import os
from pathlib import Path

from shipgen.model.diagnostics import CannotRunError

PARTIALS = ".shipgen-*.partial"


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


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(PARTIALS.replace("*", str(os.getpid())))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise CannotRunError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
