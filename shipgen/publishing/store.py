"""The output folder, and its records of what shipgen wrote there.

Each piece of work, such as a sheet or the index, has a record: a key for all that went into it, and a digest of each
file that came out. Work is skipped only while both still match, and a file is removed only while its digest does. So a
half-written file or a damaged record can cost time, but never a wrong page or a user's file.
"""

import contextlib
import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from shipgen.errors import CannotRunError
from shipgen.files import PARTIAL_FILES, write_whole

RECORDS_FOLDER = ".shipgen"
_DIGEST_LENGTH = 32


def digest(*pieces: object) -> str:
    """Returns a short hash of the pieces. That of a file's bytes alone equals the file's `file_digest`."""
    hasher = hashlib.sha256()
    for piece in pieces:
        data = piece if isinstance(piece, bytes) else ascii(piece).encode()
        if len(pieces) > 1:
            # The length keeps ("ab", "c") apart from ("a", "bc").
            hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:_DIGEST_LENGTH]


def file_digest(path: Path, max_bytes: int = 2**40) -> str | None:
    """Returns the digest of a file, or None if the file is missing, unreadable or longer than `max_bytes`."""
    try:
        if not path.is_file() or path.stat().st_size > max_bytes:
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]
    except (OSError, ValueError):
        return None


@dataclass(frozen=True)
class Record:
    """What shipgen wrote for one piece of work.

    Its fields are stored under these names, which every later release must read. It is published with the catalog, so
    it must hold no secret.
    """

    work: str
    """The name of the work, such as `sheets/wren`."""
    key: str = ""
    """A digest of all that went into the work. It is empty if the work must be done again."""
    files: dict[str, str] = field(default_factory=dict)
    """The digest of each file, by its path in the output folder."""
    data: dict[str, Any] = field(default_factory=dict)
    """What a later run needs to know when it skips the work."""
    leftovers: list[list[str]] = field(default_factory=list)
    """The path and digest of each earlier file of this work that may still be there."""

    @property
    def owned_files(self) -> list[list[str]]:
        """The path and digest of each file of this work, with the leftovers."""
        return [[path, checksum] for path, checksum in self.files.items()] + self.leftovers


@dataclass(frozen=True)
class Store:
    """An output folder. Every file is written to it, and removed from it, through this."""

    folder: Path

    def load_records(self) -> tuple[dict[str, Record], bool]:
        """Returns the sound records by work, and whether any was damaged.

        It removes the damaged records, and any file that was left half-written.
        """
        for partial in list(self.folder.rglob(PARTIAL_FILES)):
            self._unlink(partial)
        records = {}
        some_were_damaged = False
        for path in list((self.folder / RECORDS_FOLDER).glob("*.json")):
            record = _read_record(path)
            if record and path == self._record_path(record.work):
                records[record.work] = record
            else:
                self._unlink(path)
                some_were_damaged = True
        return records, some_were_damaged

    def is_up_to_date(self, record: Record | None, key: str) -> bool:
        """Returns whether the work has this key, and its files are as they were written."""
        if record is None or record.key != key:
            return False
        return all(file_digest(self.folder / path) == checksum for path, checksum in record.files.items())

    def put(self, work: str, key: str, files: Mapping[str, bytes], data: dict[str, Any] | None = None) -> Record:
        """Writes those of the work's files that have changed, and its record, which it returns."""
        earlier = _read_record(self._record_path(work)) or Record(work)
        digests = {path: digest(content) for path, content in files.items()}
        changed = [path for path in files if file_digest(self.folder / path) != digests[path]]
        if changed:
            # Record the files before writing them, so that a run cut short leaves none that is unaccounted for.
            self._write_record(Record(work, files=digests, leftovers=earlier.owned_files))
        for path in changed:
            write_whole(self.folder / path, files[path])
        leftovers = [[path, checksum] for path, checksum in earlier.owned_files if path not in files]
        record = Record(work, key, digests, data or {}, leftovers)
        if changed or record != earlier:
            self._write_record(record)
        return record

    def drop(self, record: Record) -> int:
        """Removes the work's files and its record. Returns how many files went."""
        count = self._remove_if_unchanged(record.owned_files)
        self._unlink(self._record_path(record.work))
        return count

    def drop_leftovers(self, record: Record) -> int:
        """Removes the files that the work once had and has no longer. Returns how many went."""
        count = self._remove_if_unchanged(record.leftovers)
        if record.leftovers:
            self._write_record(replace(record, leftovers=[]))
        return count

    def _remove_if_unchanged(self, files: Iterable[list[str]]) -> int:
        count = 0
        for name, checksum in files:
            path = self.folder / name
            is_inside_folder = not Path(name).anchor and ".." not in Path(name).parts
            if is_inside_folder and file_digest(path) == checksum:
                self._unlink(path)
                count += 1
        return count

    def _unlink(self, path: Path) -> None:
        """Removes a file, and each folder below the output folder that this leaves empty."""
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotRunError(f"cannot remove {path}: {error.strerror}") from error
        with contextlib.suppress(OSError):
            for parent in path.relative_to(self.folder).parents[:-1]:
                (self.folder / parent).rmdir()

    def _record_path(self, work: str) -> Path:
        return self.folder / RECORDS_FOLDER / f"{digest(work)}.json"

    def _write_record(self, record: Record) -> None:
        body = json.dumps(asdict(record))
        write_whole(self._record_path(record.work), f'["{digest(body)}", {body}]\n'.encode())


def _read_record(path: Path) -> Record | None:
    """Returns the record in a file, or None if it is missing or damaged."""
    try:
        checksum, body = json.loads(path.read_bytes())
        return Record(**body) if checksum == digest(json.dumps(body)) else None
    except (OSError, ValueError, TypeError, RecursionError):
        return None
