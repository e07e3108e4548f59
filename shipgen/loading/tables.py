"""A game's data tables: one TOML file for each, in the `data` folder of its package."""

import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


@cache
def read_data(package: str, name: str) -> dict[str, Any]:
    """Returns the contents of a package's `data/<name>.toml`. They are cached, so callers must not change them."""
    folder = Path(import_module(package).__path__[0]) / "data"
    return tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))


def read_rows(package: str, name: str) -> list[dict[str, Any]]:
    """Returns the `rows` array of a package's `data/<name>.toml`."""
    rows: list[dict[str, Any]] = read_data(package, name)["rows"]
    return rows
