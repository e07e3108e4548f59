"""Keeps downloads, and what is made from them, in the user's cache folder. A damaged entry counts as missing."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from shipgen.errors import CannotRunError
from shipgen.files import write_whole

_CHECKSUM_BYTES = 32
_ENTRIES_KEPT_OF_A_KIND = 16


def cache_folder() -> Path:
    return user_cache_path("shipgen", appauthor=False)


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """Returns what is kept under the key. If nothing is, it makes that and keeps it."""
    content = read_entry(kind, key)
    if content is None:
        content = make()
        write_entry(kind, key, content)
    return content


def read_entry(kind: str, key: str) -> bytes | None:
    path = _path(kind, key)
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    checksum, content = entry[:_CHECKSUM_BYTES], entry[_CHECKSUM_BYTES:]
    if hashlib.sha256(content).digest() != checksum:
        return None
    with contextlib.suppress(OSError):
        # The entries that have gone longest unused are the first to be dropped.
        os.utime(path)
    return content


def write_entry(kind: str, key: str, content: bytes) -> None:
    """Keeps an entry, and drops old ones of its kind. A cache that cannot be written costs only time."""
    path = _path(kind, key)
    with contextlib.suppress(CannotRunError, OSError):
        write_whole(path, hashlib.sha256(content).digest() + content)
        newest_first = sorted(path.parent.iterdir(), key=lambda entry: entry.stat().st_mtime, reverse=True)
        for old in newest_first[_ENTRIES_KEPT_OF_A_KIND:]:
            old.unlink()


def _path(kind: str, key: str) -> Path:
    return cache_folder() / kind / hashlib.sha256(key.encode()).hexdigest()
