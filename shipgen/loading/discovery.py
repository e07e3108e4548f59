"""Finding the build files and the campaign file for the paths that a user gives."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from shipgen.errors import CannotRunError
from shipgen.words.phrases import listed

CAMPAIGN_FILE = "shipgen.yaml"
BUILD_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class BuildFile:
    path: Path
    stem: Path
    """Where its outputs go, below the output folder and without a suffix."""

    @property
    def claim(self) -> str:
        """Equal for builds that would write one file. Case makes no difference on Windows and macOS."""
        return unicodedata.normalize("NFC", self.stem.as_posix()).casefold()


@dataclass(frozen=True)
class Found:
    builds: list[BuildFile]
    campaign: Path | None


def find(paths: Iterable[Path], output: Path, campaign: Path | None = None) -> Found:
    """Each build once, in a fixed order, and the run's one campaign file.

    Finding nothing is an error, so that a mistyped path never passes.
    """
    paths = list(paths)
    builds: dict[Path, BuildFile] = {}
    below: list[Path] = []
    for given in paths:
        if not os.path.lexists(given):
            raise CannotRunError(f"there is no file or folder called {given}")
        for path in _walk(given, {output.resolve()}) if given.is_dir() else [given]:
            if path.name.lower() != CAMPAIGN_FILE:
                builds.setdefault(path.parent.resolve() / path.name, build_file(path, given))
            elif path.parent != given or path.name != CAMPAIGN_FILE:
                below.append(path)
    if campaign:
        builds.pop(campaign.parent.resolve() / campaign.name, None)
    if not builds and not any(path in below for path in paths):
        raise CannotRunError(f"there is no build (a .yaml or .yml file) in {listed(map(str, paths), 'or')}")
    above = [campaign] if campaign else [file for given in paths if (file := nearest_campaign(given))]
    only = _the_one([*above, *below])
    if only and not above and (outside := [path for path in builds if not path.is_relative_to(only.parent.resolve())]):
        raise CannotRunError(
            f"{only} is a campaign, but {builds[outside[0]].path} is outside its folder.\n"
            f"Give that folder alone, or add --campaign {only} to judge every build by it."
        )
    return Found(list(builds.values()), only)


def nearest_campaign(start: Path) -> Path | None:
    """In the folder, or the file's folder, or above it."""
    whole = Path(os.path.normpath(start.absolute()))
    for folder in (whole, *whole.parents):
        if os.path.lexists(file := folder / CAMPAIGN_FILE):
            return file if start.is_absolute() else Path(os.path.relpath(file))
        if os.path.lexists(misnamed := file.with_suffix(".yml")):
            raise CannotRunError(f"{misnamed} looks like a campaign file, but is not read: rename it {CAMPAIGN_FILE}")
    return None


def _the_one(campaigns: list[Path]) -> Path | None:
    distinct = list({file.resolve(): file for file in reversed(campaigns)}.values())[::-1]
    if len(distinct) > 1:
        raise CannotRunError(
            f"a run has one campaign, and this one meets {listed(map(str, distinct))}.\n"
            "Remove one of them, or run each campaign's builds apart."
        )
    return next(iter(distinct), None)


def is_encounter_name(name: str) -> bool:
    return name.lower().endswith((".encounter.yaml", ".encounter.yml"))


def is_build_name(name: str) -> bool:
    name = name.lower()
    special = name.startswith(".") or name == CAMPAIGN_FILE or is_encounter_name(name)
    return name.endswith(BUILD_SUFFIXES) and not special


def _walk(folder: Path, passed: set[Path]) -> Iterator[Path]:
    passed.add(folder.resolve())
    try:
        children = sorted(folder.iterdir(), key=lambda child: child.name)
    except OSError as error:
        raise CannotRunError(f"the folder {folder} cannot be read: {error.strerror}") from error
    for child in children:
        if child.is_dir():
            if not child.name.startswith(".") and child.resolve() not in passed:
                yield from _walk(child, passed)
        # A broken link is kept, to be reported; a pipe would never end.
        elif (is_build_name(child.name) or child.name.lower() == CAMPAIGN_FILE) and (
            child.is_file() or not child.exists()
        ):
            yield child


def build_file(path: Path, given: Path) -> BuildFile:
    return BuildFile(path, _stem(path, given))


def _stem(path: Path, given: Path) -> Path:
    whole = Path(os.path.normpath(path.absolute()))
    builds = next((parent for parent in whole.parents if parent.name == "builds"), None)
    if builds:
        return whole.relative_to(builds).with_suffix("")
    return (Path(path.name) if path == given else path.relative_to(given)).with_suffix("")
