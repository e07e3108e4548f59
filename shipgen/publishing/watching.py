"""Waits for a save. It polls, which works on every system and on a network drive."""

import contextlib
import time
from collections.abc import Callable, Iterable
from pathlib import Path

Stamps = dict[Path, tuple[int, int, int] | None]

_SECONDS_BETWEEN_LOOKS = 0.3


def stamps(files: Iterable[Path]) -> Stamps:
    found: Stamps = dict.fromkeys(files)
    for file in found:
        with contextlib.suppress(OSError, ValueError):
            status = file.stat()
            found[file] = status.st_mtime_ns, status.st_size, status.st_ino
    return found


def wait_for_change(before: Stamps, files: Callable[[], Iterable[Path]]) -> None:
    """Returns once the files differ from `before` and have settled, since an editor may save in several steps."""
    last = before
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        now = stamps(files())
        if now == last != before:
            return
        last = now
