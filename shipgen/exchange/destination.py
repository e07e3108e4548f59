"""The folder that imported builds go into. It gives each a name that is free on any kind of disk."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from shipgen.errors import CannotRunError
from shipgen.files import is_plain_file, write_new
from shipgen.loading.discovery import BUILD_SUFFIXES
from shipgen.loading.file_names import file_name_for
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import read_source
from shipgen.paths import folded_path


class Destination:
    """A folder, and the names in it that one run has used."""

    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise CannotRunError(f"{folder} is a file, and the builds need a folder")
        self._folder = folder
        self._used_stems: set[str] = set()
        # `Kite.yml` takes the name `kite.yaml` too, because both would write one sheet.
        self._earlier_files: dict[str, list[Path]] = defaultdict(list)
        for path in sorted(folder.iterdir()) if folder.exists() else ():
            if path.suffix.lower() in BUILD_SUFFIXES:
                self._earlier_files[folded_path(path.stem)].append(path)

    def usual_path(self, ship_name: str) -> Path:
        return self._folder / file_name_for(ship_name)

    def keep(self, ship_name: str, text: str) -> tuple[Path, bool]:
        """Returns the file that holds a build, and whether it is new. An earlier run may have written the same text."""
        paths = self._unused_paths(ship_name)
        while True:
            path = next(paths)
            stem = folded_path(path.stem)
            earlier_files = self._earlier_files.get(stem, [])
            same_file = next((file for file in earlier_files if _holds(file, text)), None)
            if same_file or (not earlier_files and write_new(path, text)):
                self._used_stems.add(stem)
                return same_file or path, same_file is None

    def _unused_paths(self, ship_name: str) -> Iterator[Path]:
        usual = self.usual_path(ship_name)
        numbered = (usual.with_stem(f"{usual.stem}-{number}") for number in itertools.count(2))
        return (path for path in itertools.chain([usual], numbered) if folded_path(path.stem) not in self._used_stems)


def _holds(path: Path, text: str) -> bool:
    """Returns whether a file has this text, with any line ends, since git may have changed those."""
    try:
        return is_plain_file(path) and read_source(path).lines == text.split("\n")
    except UnreadableError:
        return False
