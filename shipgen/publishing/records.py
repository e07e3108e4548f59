"""The record of one piece of work, such as a sheet or the index, and its form on the disk."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from shipgen.publishing.digests import digest

# Version 1 kept messages and the names of hidden homebrew in `data`.
_VERSION = 2
_DATA_KEPT_FROM_OLDER_VERSIONS = ("source", "system")


@dataclass(frozen=True)
class Work:
    """One piece of work that is made, but not yet written. Its record has the same key and data."""

    name: str
    key: str
    files: dict[str, bytes]
    data: dict[str, Any] = field(default_factory=dict)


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
    version: int = _VERSION

    @property
    def owned_files(self) -> list[list[str]]:
        """The path and digest of each file of this work, with the leftovers."""
        return [[path, checksum] for path, checksum in self.files.items()] + self.leftovers

    def upgraded(self) -> "Record":
        """Returns the record in this version. An older one keeps its files, but its work must be done again."""
        if self.version == _VERSION:
            return self
        data = {key: self.data[key] for key in _DATA_KEPT_FROM_OLDER_VERSIONS if key in self.data}
        return replace(self, key="", data=data, version=_VERSION)

    def encoded(self) -> bytes:
        body = json.dumps(asdict(self))
        return f'["{digest(body)}", {body}]\n'.encode()


def read_record(path: Path) -> Record | None:
    """Returns the record in a file, or None if it is missing or damaged."""
    try:
        checksum, body = json.loads(path.read_bytes())
        return Record(**{"version": 1, **body}) if checksum == digest(json.dumps(body)) else None
    except (OSError, ValueError, TypeError, RecursionError):
        return None
