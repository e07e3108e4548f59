"""The registry: the only place that names the games."""

from importlib import import_module
from typing import Any

from shipgen.model.system import GameSystem

# The first is the default. Each is a package here, imported only when a build asks for it.
SYSTEM_IDS = ("axiom", "genesys", "sta", "black-hack", "glog-astra")


def system_by_id(system_id: str) -> GameSystem[Any]:
    """Imports a game's package and returns its `SYSTEM`."""
    package = system_id.replace("-", "_")
    system: GameSystem[Any] = import_module(f"{__name__}.{package}").SYSTEM
    return system


def all_systems() -> list[GameSystem[Any]]:
    return [system_by_id(system_id) for system_id in SYSTEM_IDS]
