"""Runs git."""

import os
import subprocess
from pathlib import Path

from shipgen.errors import CannotRunError


class GitError(CannotRunError):
    """git ran, and refused."""

    def __init__(self, message: str, output: str) -> None:
        super().__init__(message)
        self.output = output
        """What git printed to standard output."""


def git(*arguments: str, folder: Path | None = None, given: str = "", **environment: str) -> str:
    """Runs git in `folder`, with `given` as its input and more environment variables, and returns what it prints."""
    try:
        process = subprocess.run(
            ["git", "--no-optional-locks", "--literal-pathspecs", *arguments],
            cwd=folder,
            env={**os.environ, **environment},
            capture_output=True,
            input=os.fsencode(given),
        )
    except OSError as error:
        raise CannotRunError("this needs git, which could not be run: install it from git-scm.com") from error
    output = os.fsdecode(process.stdout)
    if process.returncode:
        raise GitError(f"git {arguments[0]} failed: {process.stderr.decode(errors='replace').strip()}", output)
    return output
