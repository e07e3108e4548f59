"""Waits for an input to be saved. It polls, which works on every platform and on a network drive."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from shipgen.errors import CannotRunError
from shipgen.loading.discovery import find_builds
from shipgen.loading.named_files import named_path
from shipgen.publishing.ships import PublishedShip

_SECONDS_BETWEEN_POLLS = 0.3


class Stamp(NamedTuple):
    """What changes when a file is saved."""

    modified: int
    size: int
    inode: int


# A file that is missing has no stamp.
Stamps = dict[Path, Stamp | None]


@dataclass
class Inputs:
    """The files that `build` reads. Pictures, fonts and templates are known only once a run has found them."""

    paths: tuple[Path, ...]
    output: Path
    campaign_file: Path | None
    templates: Path | None = None
    fonts: tuple[Path, ...] = ()
    pictures: set[Path] = field(default_factory=set)

    def add_pictures_of(self, ships: Iterable[PublishedShip]) -> None:
        self.pictures |= {named_path(ship.image, ship.verdict.file.parent) for ship in ships if ship.image}

    def named_files(self) -> list[Path]:
        files = [*self.pictures, *self.fonts]
        if self.templates:
            files += self.templates.rglob("*.*")
        return files

    def all_files(self) -> list[Path]:
        files = self.named_files()
        try:
            found = find_builds(self.paths, self.output, self.campaign_file)
        except CannotRunError:
            return files
        files += [build.path for build in found.builds]
        if found.campaign:
            files.append(found.campaign)
        return files


def stamps(files: Iterable[Path]) -> Stamps:
    return {file: _stamp(file) for file in files}


def _stamp(file: Path) -> Stamp | None:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


def wait_for_change(before: Stamps, files: Callable[[], Iterable[Path]]) -> None:
    """Returns once the files differ from `before` and have settled, since an editor may save in several steps."""
    previous = before
    while True:
        time.sleep(_SECONDS_BETWEEN_POLLS)
        current = stamps(files())
        if current != before and current == previous:
            return
        previous = current
