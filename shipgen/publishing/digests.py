"""Short hashes of contents, by which shipgen knows what has changed."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

DIGEST_LENGTH = 32


def digest(*pieces: object) -> str:
    """Returns a short hash of the pieces. That of a file's bytes alone equals the file's `file_digest`."""
    hasher = hashlib.sha256()
    for piece in pieces:
        data = piece if isinstance(piece, bytes) else ascii(piece).encode()
        if len(pieces) > 1:
            # The length keeps ("ab", "c") apart from ("a", "bc").
            hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:DIGEST_LENGTH]


def digests_of(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: digest(content) for path, content in files.items()}


def file_digest(path: Path, max_bytes: int = 2**40) -> str | None:
    """Returns the digest of a file, or None if the file is missing, unreadable or longer than `max_bytes`."""
    try:
        if not path.is_file() or path.stat().st_size > max_bytes:
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:DIGEST_LENGTH]
    except (OSError, ValueError):
        return None
