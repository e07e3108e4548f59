"""The output folder, which replaces or removes a file only if it is just as shipgen wrote it.

Each piece of work has a record: a key for all that went into it, and a digest of each file that came out. Work is
skipped only while both still match, and a file is shipgen's own only while its digest does. Anything else that is in
the way is set aside. So a damaged record can cost time, but never a wrong page or a user's file.
"""

import contextlib
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from shipgen.errors import CannotRunError
from shipgen.files import PARTIAL_FILES, is_plain_file, reason_for, set_aside, write_whole
from shipgen.publishing.digests import DIGEST_LENGTH, digest, digests_of, file_digest
from shipgen.publishing.records import Record, read_record

RECORDS_FOLDER = ".shipgen"
_RECORD_FILES = "[0-9a-f]" * DIGEST_LENGTH + ".json"


class Store:
    """An output folder. Every file is written to it, and removed from it, through this and by one process."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[str] = []
        """What the user must be told even if the run fails, such as where a file was set aside."""
        self.records: dict[str, Record] = {}
        """The records as they stand, by work."""
        # The digests that shipgen has written at each path. Paths ignore case, as Windows and macOS do.
        self._own_digests: defaultdict[str, set[str]] = defaultdict(set)

    def load_records(self) -> dict[str, Record]:
        """Returns the sound records by work. It removes the damaged ones, and any file that was left half-written."""
        for partial in list(self.folder.rglob(PARTIAL_FILES)):
            if is_plain_file(partial):
                self._unlink(partial)
        damaged = []
        for path in list(filter(is_plain_file, (self.folder / RECORDS_FOLDER).glob(_RECORD_FILES))):
            record = read_record(path)
            if record is None or path != self.folder / _record_name(record.work):
                damaged.append(path)
            elif record.upgraded() is record:
                self._remember(record)
            else:
                self._write_record(record.upgraded())
        for path in damaged:
            self._unlink(path)
        if damaged:
            self.warnings.append(f"some records in {self.folder} were damaged, so it may hold stale files")
        return dict(self.records)

    def is_up_to_date(self, record: Record | None, key: str) -> bool:
        """Returns whether the work has this key, and its files are as they were written."""
        if record is None or record.key != key:
            return False
        return all(self._digest_at(name) == checksum for name, checksum in record.files.items())

    def owns(self, name: str) -> bool:
        """Returns whether the file at this path in the folder is just as shipgen wrote it."""
        return self._digest_at(name) in self._own_digests.get(name.casefold(), ())

    def put(self, work: str, key: str, files: Mapping[str, bytes], data: dict[str, Any] | None = None) -> Record:
        """Writes those of the work's files that have changed, and its record, which it returns."""
        earlier = self.records.get(work, Record(work))
        digests = digests_of(files)
        leftovers = [[name, checksum] for name, checksum in earlier.owned_files if name not in files]
        record = Record(work, key, digests, data or {}, leftovers)
        changed = [name for name in files if self._digest_at(name) != digests[name]]
        if changed:
            # Record the old files and the new before writing, so that a run cut short leaves none unaccounted for.
            self._write_record(replace(record, key="", leftovers=earlier.owned_files))
        for name in changed:
            self._clear_the_way_to(name)
            if not self.owns(name):
                self._clear(name)
            write_whole(self.folder / name, files[name])
        if changed or record != earlier:
            self._write_record(record)
        return record

    def remove(self, record: Record) -> None:
        """Removes one piece of work."""
        self.remove_all_but([], kept=self.records.keys() - {record.work})

    def remove_all_but(self, current: Iterable[Record], kept: Iterable[str]) -> int:
        """Removes the files of all but the `current` work and the works named as `kept`. Returns how many went."""
        current_works = {record.work: record for record in current}
        in_use = {name.casefold(): name for record in current_works.values() for name in record.files}
        count = 0
        for work in sorted(self.records.keys() - set(kept)):
            record = self.records[work]
            stale_files = record.leftovers if work in current_works else record.owned_files
            for name in dict.fromkeys(name for name, _ in stale_files):
                if not self._is_same_file(name, in_use.get(name.casefold())):
                    count += self._remove_stale_file(name)
            if work not in current_works:
                self._unlink(self.folder / _record_name(work))
                del self.records[work]
            elif record.leftovers:
                self._write_record(replace(record, leftovers=[]))
        return count

    def _is_same_file(self, name: str, other: str | None) -> bool:
        try:
            return other is not None and (self.folder / name).samefile(self.folder / other)
        except OSError:
            return False

    def _remove_stale_file(self, name: str) -> int:
        """Removes the file if it is shipgen's own. Returns how many files went."""
        path = self.folder / name
        if self.owns(name):
            self._unlink(path)
            return 1
        if self._digest_at(name):
            self.warnings.append(f"{path} is stale, but someone has changed it, so it is left there")
        return 0

    def _digest_at(self, name: str) -> str | None:
        """Returns the digest of a file in the folder. A link has none, since shipgen writes no links."""
        is_inside_folder = not Path(name).anchor and ".." not in Path(name).parts
        path = self.folder / name
        return file_digest(path) if is_inside_folder and is_plain_file(path) else None

    def _clear_the_way_to(self, name: str) -> None:
        """Clears whatever stands where a folder is needed. A link to a folder serves as that folder."""
        for parent in reversed(Path(name).parents[:-1]):
            if not (self.folder / parent).is_dir():
                self._clear(parent.as_posix())

    def _clear(self, name: str) -> None:
        """Frees a path. What shipgen wrote at it or below it is removed, and anything else is set aside."""
        path = self.folder / name
        if not os.path.lexists(path):
            return
        is_plain_folder = path.is_dir() and not path.is_symlink()
        for file in list(path.rglob("*")) if is_plain_folder else [path]:
            if self.owns(file.relative_to(self.folder).as_posix()):
                self._unlink(file)
        if os.path.lexists(path):
            self.warnings.append(set_aside(path))

    def _unlink(self, path: Path) -> None:
        """Removes a file, and each folder below the output folder that this leaves empty."""
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotRunError(f"cannot remove {path}: {reason_for(error)}") from error
        with contextlib.suppress(OSError):
            for parent in path.relative_to(self.folder).parents[:-1]:
                (self.folder / parent).rmdir()

    def _write_record(self, record: Record) -> None:
        name = _record_name(record.work)
        self._clear_the_way_to(name)
        if not is_plain_file(self.folder / name):
            self._clear(name)
        write_whole(self.folder / name, record.encoded())
        self._remember(record)

    def _remember(self, record: Record) -> None:
        self.records[record.work] = record
        for name, checksum in record.owned_files:
            self._own_digests[name.casefold()].add(checksum)


def _record_name(work: str) -> str:
    return f"{RECORDS_FOLDER}/{digest(work)}.json"
