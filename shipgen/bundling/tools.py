"""Runs npm, pip and node, and says what is needed when one is missing or fails."""

import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from shipgen.errors import CannotRunError

_PATIENCE_SECONDS = 600
_LINES_OF_COMPLAINT = 8
_WITHOUT_THE_BUILDER = "Nothing was written. Without --builder, the catalog needs none of this."


def cannot_bundle(reason: str) -> CannotRunError:
    return CannotRunError(f"{reason}\n{_WITHOUT_THE_BUILDER}")


def node_program(name: str) -> list[str]:
    """Returns the command that runs `node` or `npm`."""
    program = shutil.which(name)
    if program is None:
        raise cannot_bundle(f"--builder needs {name}, which is not installed. Install Node.js 18 or later, with npm.")
    return [program]


def pip_program() -> list[str]:
    """Returns the command that runs pip. An environment that pipx or uv made has none of its own."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    program = shutil.which("pip3") or shutil.which("pip")
    if program is None:
        raise cannot_bundle(f"--builder needs pip, which is not installed. Run `{sys.executable} -m ensurepip`.")
    return [program]


def run_tool(command: Sequence[str], folder: Path, failure: str) -> None:
    """Runs a command in a folder. If it fails, the error has the sentences of `failure`, and the tool's own words."""
    try:
        finished = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise cannot_bundle(f"{failure} It was stopped after {_PATIENCE_SECONDS // 60} minutes.") from error
    except OSError as error:
        raise cannot_bundle(f"--builder cannot run {command[0]}: {error.strerror}.") from error
    if finished.returncode:
        lines = [f"    {line.strip()[:300]}" for line in finished.stderr.splitlines() if line.strip()]
        raise cannot_bundle("\n".join([f"{failure} It said:", *lines[-_LINES_OF_COMPLAINT:]]))
