"""Writing a file whole or not at all."""

import contextlib
import os
from pathlib import Path

from shipgen.model.diagnostics import CannotRunError


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f".shipgen-{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise CannotRunError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
