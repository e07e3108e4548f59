"""An installed shipgen has its templates, schemas and data, which an editable install would hide the lack of."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.bundling.sites import build_site, contents, require_npm
from tests.pages import read_pdf
from tests.support import FRIGATE, ROOT, write

# The dependencies and the build backend come from this environment, so nothing is downloaded.
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def wheel(folder):
    call(*PIP, "wheel", *OFFLINE, "-w", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    ignored = shutil.ignore_patterns(".*", "out", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=ignored)
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "all"],
    ):
        call("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_prints_a_sheet(folder, source):
    call(*PIP, "install", *OFFLINE, "--target", "site", source(folder / "source"))
    environment = {**os.environ, "PYTHONPATH": str(folder / "site")}
    where = call(sys.executable, "-c", "from shipgen.resources import FONTS; print(FONTS)", env=environment)
    assert where.startswith(str(folder / "site"))
    write("builds/wren.yaml", FRIGATE)
    (command,) = folder.glob("site/*/shipgen.exe" if os.name == "nt" else "site/bin/shipgen")
    call(command, "build", env=environment)
    assert read_pdf((folder / "out" / "sheets" / "wren.pdf").read_bytes()).text.startswith("Wren")


@pytest.mark.slow
def test_an_installed_copy_publishes_the_same_builder(folder):
    require_npm()
    call(*PIP, "install", *OFFLINE, "--target", "site", wheel(folder / "source"))
    write("builds/wren.yaml", FRIGATE)
    environment = {**os.environ, "PYTHONPATH": str(folder / "site")}
    call(sys.executable, "-m", "shipgen", "build", "--format", "html", "--builder", env=environment)
    build_site(folder, "--builder")
    assert contents(folder / "out/builder") == contents(folder / "www/fleet/builder") != {}
