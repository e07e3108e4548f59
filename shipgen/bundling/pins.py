"""The packages that run the builder in a browser, as pins.toml fixes them."""

import base64
import hashlib
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

_FILE = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Pin:
    """One version of one package."""

    name: str
    version: str
    hash: str
    """The hash of its download, spelt as npm or pip spells it."""
    source: str
    licence: str
    only: Sequence[str] = ("*",)
    leave_out: Sequence[str] = ()

    def is_hash_of(self, download: bytes) -> bool:
        as_npm_spells_it = "sha512-" + base64.b64encode(hashlib.sha512(download).digest()).decode()
        as_pip_spells_it = "sha256:" + hashlib.sha256(download).hexdigest()
        return self.hash in (as_npm_spells_it, as_pip_spells_it)

    def ships(self, path: str) -> bool:
        """Returns whether the browser needs this file of the package."""
        return matches_any(path, self.only) and not matches_any(path, self.leave_out)


def matches_any(path: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)


PYTHON_VERSION: str = _FILE["python"]
PLATFORMS: list[str] = _FILE["platforms"]
PYODIDE = Pin("pyodide", **_FILE["npm"]["pyodide"])
HIGHS = Pin("highs", **_FILE["npm"]["highs"])
WHEELS = tuple(Pin(name, **pin) for name, pin in _FILE["wheels"].items())
