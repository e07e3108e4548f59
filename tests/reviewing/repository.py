"""Makes commits in the working folder, with real git."""

import io
import subprocess
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tests.platforms import require_name
from tests.support import FRIGATE, run

ILLEGAL = FRIGATE + "weapons: [Railgun]\n"
SUBMODULE = object()


class Link(NamedTuple):
    target: str


def git(*arguments):
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *settings, *arguments], check=True, capture_output=True, text=True).stdout


def commit(files):
    """Writes each file from its text, bytes, `Link` or `SUBMODULE`, or removes it if that is None, and commits."""
    for name, content in files.items():
        path = Path(name)
        require_name(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is SUBMODULE:
            path.mkdir(exist_ok=True)
            git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},{name}")
            continue
        path.unlink(missing_ok=True)
        if isinstance(content, Link):
            path.symlink_to(content.target)
        elif content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    git("add", "-A")
    git("commit", "--allow-empty", "-m", "work")


def start(files):
    """Makes a repository whose `main` holds these files, and starts the branch `player`."""
    git("init", "-b", "main")
    commit(files)
    git("switch", "-c", "player")


def commit_to_main(files):
    git("switch", "main")
    commit(files)
    git("switch", "player")


def review(*options):
    return run("review", "--base", "main", *options)


def ship(name, more=""):
    return FRIGATE.replace("Wren", name) + more


def picture():
    data = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(data, "png")
    return data.getvalue()
