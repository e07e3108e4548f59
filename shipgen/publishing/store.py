"""The output folder, and its records of what shipgen wrote there.

Each piece of work has a record: a key for all that went into it, and a digest of each file that came out. Work is
skipped only while both still hold, and a file is removed only while its digest does. So a half-written file or a
damaged record can cost time, but never a wrong page or a user's file.
"""

import contextlib
import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from shipgen.errors import CannotRunError
from shipgen.files import PARTIALS, Content, pieces_of, write_whole

RECORDS = ".shipgen"
_DIGITS = 32


def digest(*pieces: object) -> str:
    hasher = hashlib.sha256()
    for piece in pieces:
        data = piece if isinstance(piece, bytes) else ascii(piece).encode()
        hasher.update(data if len(pieces) == 1 else b"%d:%b" % (len(data), data))
    return hasher.hexdigest()[:_DIGITS]


def _content_digest(content: Content) -> str:
    hasher = hashlib.sha256()
    for piece in pieces_of(content):
        hasher.update(piece)
    return hasher.hexdigest()[:_DIGITS]


def file_digest(path: Path, most: int = 2**40) -> str | None:
    """None if it is missing, unreadable, or longer than `most`."""
    try:
        if not path.is_file() or path.stat().st_size > most:
            return None
        with path.open("rb") as file:
            return _content_digest(file)
    except (OSError, ValueError):
        return None


@dataclass(frozen=True)
class Record:
    """It is published with the site, so it holds no secret."""

    work: str
    key: str = ""
    files: dict[str, str] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)
    leftovers: list[list[str]] = field(default_factory=list)
    """The path and digest of each earlier file of this work that may still be there."""

    @property
    def owned(self) -> list[list[str]]:
        return [*map(list, self.files.items()), *self.leftovers]


@dataclass(frozen=True)
class Store:
    folder: Path

    def records(self) -> tuple[dict[str, Record], bool]:
        """Those that are sound, and whether any was not. It removes the rest, and whatever was left half-written."""
        found, lost = {}, False
        for partial in list(self.folder.rglob(PARTIALS)):
            self._unlink(partial)
        for path in list((self.folder / RECORDS).glob("*.json")):
            if (record := _read(path)) and path == self._path(record.work):
                found[record.work] = record
            else:
                self._unlink(path)
                lost = True
        return found, lost

    def holds(self, record: Record | None, key: str) -> bool:
        if record is None or record.key != key:
            return False
        return all(file_digest(self.folder / path) == wanted for path, wanted in record.files.items())

    def put(self, work: str, key: str, files: Mapping[str, Content], data: dict[str, Any] | None = None) -> Record:
        """Claims the files before it writes them, so that a run cut short leaves none that is unaccounted for."""
        before = _read(self._path(work)) or Record(work)
        digests = {path: _content_digest(content) for path, content in files.items()}
        changed = [path for path in files if file_digest(self.folder / path) != digests[path]]
        if changed:
            self._write(Record(work, files=digests, leftovers=before.owned))
        for path in changed:
            write_whole(self.folder / path, files[path])
        record = Record(work, key, digests, data or {}, [pair for pair in before.owned if pair[0] not in files])
        if changed or record != before:
            self._write(record)
        return record

    def drop(self, record: Record) -> int:
        """Removes the work's files and its record. Returns how many files."""
        count = self._remove(record.owned)
        self._unlink(self._path(record.work))
        return count

    def drop_leftovers(self, record: Record) -> int:
        count = self._remove(record.leftovers)
        if record.leftovers:
            self._write(Record(record.work, record.key, record.files, record.data))
        return count

    def _remove(self, owned: Iterable[list[str]]) -> int:
        count = 0
        for name, wanted in owned:
            path = self.folder / name
            if not Path(name).anchor and ".." not in Path(name).parts and file_digest(path) == wanted:
                self._unlink(path)
                count += 1
        return count

    def _unlink(self, path: Path) -> None:
        """And each folder that this leaves empty."""
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotRunError(f"cannot remove {path}: {error.strerror}") from error
        with contextlib.suppress(OSError):
            for parent in path.relative_to(self.folder).parents[:-1]:
                (self.folder / parent).rmdir()

    def _path(self, work: str) -> Path:
        return self.folder / RECORDS / f"{digest(work)}.json"

    def _write(self, record: Record) -> None:
        body = json.dumps(asdict(record))
        write_whole(self._path(record.work), f'["{digest(body)}", {body}]\n'.encode())


def _read(path: Path) -> Record | None:
    try:
        check, body = json.loads(path.read_bytes())
        return Record(**body) if check == digest(json.dumps(body)) else None
    except (OSError, ValueError, TypeError, RecursionError):
        return None
