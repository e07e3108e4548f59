"""The one test of file names, which `check`, `build`, `review`, `new` and the builder share.

A name must suit every system that the campaign is checked out on, and must leave each build its own outputs.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from shipgen.loading.discovery import BuildFile, is_build_name
from shipgen.paths import folded_path
from shipgen.words.names import alphabetical, words

# Windows allows a whole path 260 characters, and the folders above the campaign need some of them.
MOST_BYTES_IN_A_PATH = 200
OUTPUT_SUFFIXES = ("pdf", "html", "png", "svg")
DEFAULT_FILE_NAME = "new-ship.yaml"

_LONGEST_FILE_STEM = 60
_BYTES_IN_A_SHORTENED_NAME = 60
_LONGEST_SUFFIX = 10
# These take in all that GitHub's artifact upload refuses, but for line ends, which are not text.
_REFUSED_BY_WINDOWS = re.compile(r'[<>:"\\|?*]')
# Python reads a byte that is not UTF-8 as a surrogate.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_DOT_BETWEEN_INITIALS = re.compile(r"(?<=\b[A-Z])\.(?=[A-Z]\.)")
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³])(?= *(\.|$))", re.IGNORECASE)


@dataclass(frozen=True)
class Clash:
    """Two builds that cannot both have their outputs. `later` is the one to rename."""

    earlier: BuildFile
    later: BuildFile
    suffix: str | None = None
    """The suffix of the output that has the name of the other build's folder. None if they share every output."""

    @property
    def message(self) -> str:
        both = f"{self.later.path} and {self.earlier.path}"
        if self.suffix is None:
            return f"{both} would write the same sheet"
        return f"{both} clash, because the .{self.suffix} file of one would have the name of the other's folder"


def name_problem(path: str) -> str | None:
    """Returns why some system refuses a relative path, which has forward slashes, or None if all accept it."""
    if _NOT_TEXT.search(path):
        return "its name has a character that is not text"
    if refused := _REFUSED_BY_WINDOWS.search(path):
        return f"Windows allows no {refused[0]} in a name"
    for name in PurePosixPath(path).parts:
        if device := _DEVICE.match(name):
            return f"Windows keeps the name {device[0]} for a device"
        if name.endswith((".", " ")):
            return "Windows allows no name to end in a dot or a space"
    if _size(path) > MOST_BYTES_IN_A_PATH:
        return f"its path is longer than {MOST_BYTES_IN_A_PATH} bytes"
    return None


def portable_path(path: str) -> str:
    """Returns the path if every system accepts it, and otherwise a path like it that they do."""
    if name_problem(path) is None:
        return path
    names = [_portable_name(name) for name in PurePosixPath(path).parts]
    if _size("/".join(names)) > MOST_BYTES_IN_A_PATH:
        names = [_portable_name(_shortened(name)) for name in names]
    while _size("/".join(names)) > MOST_BYTES_IN_A_PATH:
        del names[-2]
    return "/".join(names)


def file_name_for(ship_name: str) -> str:
    """Returns a file name that every computer can hold: `Étoile d'Or` gives `etoile-dor.yaml`."""
    unaccented = " ".join(alphabetical(word) for word in words(_DOT_BETWEEN_INITIALS.sub("", ship_name)))
    stem = "-".join(re.findall(r"\w+", unaccented))[:_LONGEST_FILE_STEM].strip("-")
    name = f"{stem}.yaml"
    return portable_path(name) if is_build_name(name) else DEFAULT_FILE_NAME


def clashes(builds: Iterable[BuildFile]) -> Iterator[Clash]:
    """Yields each clash between a build and one before it."""
    by_stem: dict[str, BuildFile] = {}
    by_folder: dict[str, BuildFile] = {}
    for build in builds:
        stem = folded_path(build.stem.as_posix())
        folders = [str(folder) for folder in PurePosixPath(stem).parents]
        if stem in by_stem:
            yield Clash(by_stem[stem], build)
        for suffix in OUTPUT_SUFFIXES:
            if inside := by_folder.get(f"{stem}.{suffix}"):
                yield Clash(inside, build, suffix)
        for folder in folders:
            name, _, suffix = folder.rpartition(".")
            if suffix in OUTPUT_SUFFIXES and name in by_stem:
                yield Clash(by_stem[name], build, suffix)
            by_folder.setdefault(folder, build)
        by_stem.setdefault(stem, build)


def bad_name_message(build: BuildFile) -> str | None:
    """Returns what is wrong with a build's path below its builds folder, with a name to use, or None if nothing is."""
    path = f"builds/{build.stem.as_posix()}{build.path.suffix}"
    problem = name_problem(path)
    if problem is None:
        return None
    better = portable_path(path).removeprefix("builds/")
    return f"{build.path} cannot be shared, because {problem}. Call it {better}"


def _portable_name(name: str) -> str:
    name = _NOT_TEXT.sub("", _REFUSED_BY_WINDOWS.sub(" ", name))
    tidy = " ".join(name.split()).replace(" .", ".").rstrip(". ")
    if not tidy or (tidy.startswith(".") and not name.startswith(".")):
        tidy = f"unnamed{tidy}"
    if device := _DEVICE.match(tidy):
        return f"{device[0]}-1{tidy[device.end() :]}"
    return tidy


def _shortened(name: str) -> str:
    stem, suffix = PurePosixPath(name).stem, PurePosixPath(name).suffix
    if len(suffix) > _LONGEST_SUFFIX:
        stem, suffix = name, ""
    return stem.encode()[:_BYTES_IN_A_SHORTENED_NAME].decode(errors="ignore") + suffix


def _size(path: str) -> int:
    return len(path.encode())
