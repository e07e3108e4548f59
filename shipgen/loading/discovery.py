"""Finding the build files under the paths that a user gives."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from shipgen.model.diagnostics import CannotRunError
from shipgen.model.phrases import listed

CAMPAIGN_FILE = "shipgen.yaml"
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class BuildFile:
    path: Path
    stem: Path
    """Where its outputs go, below the output folder and without a suffix."""


def find_builds(paths: Iterable[Path], output: Path) -> list[BuildFile]:
    """Each build once, in a fixed order. Finding none is an error, so that a mistyped path never passes."""
    paths = list(paths)
    found: dict[Path, BuildFile] = {}
    for given in paths:
        if not os.path.lexists(given):
            raise CannotRunError(f"there is no file or folder called {given}")
        for path in _walk(given, {output.resolve()}) if given.is_dir() else [given]:
            found.setdefault(path.parent.resolve() / path.name, BuildFile(path, _stem(path, given)))
    if not found:
        raise CannotRunError(f"there is no build (a .yaml or .yml file) in {listed(map(str, paths), 'or')}")
    return list(found.values())


def is_build_name(name: str) -> bool:
    name = name.lower()
    special = name.startswith(".") or name == CAMPAIGN_FILE or name.endswith(".encounter.yaml")
    return name.endswith(_SUFFIXES) and not special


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
        elif is_build_name(child.name) and (child.is_file() or not child.exists()):
            yield child


def _stem(path: Path, given: Path) -> Path:
    whole = Path(os.path.normpath(path.absolute()))
    builds = next((parent for parent in whole.parents if parent.name == "builds"), None)
    if builds:
        return whole.relative_to(builds).with_suffix("")
    return (Path(path.name) if path == given else path.relative_to(given)).with_suffix("")
