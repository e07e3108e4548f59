"""Runs git."""

import os
import subprocess
from pathlib import Path

from shipgen.errors import CannotRunError


class GitError(CannotRunError):
    """git ran, and refused."""


def git(*arguments: str, folder: Path | None = None, **environment: str) -> str:
    """Runs git in `folder`, with these extra environment variables, and returns what it prints."""
    try:
        process = subprocess.run(
            ["git", "--no-optional-locks", "--literal-pathspecs", *arguments],
            cwd=folder,
            env={**os.environ, **environment},
            capture_output=True,
            stdin=subprocess.DEVNULL,
        )
    except OSError as error:
        raise CannotRunError("this needs git, which could not be run: install it from git-scm.com") from error
    if process.returncode:
        raise GitError(f"git {arguments[0]} failed: {process.stderr.decode(errors='replace').strip()}")
    return os.fsdecode(process.stdout)
