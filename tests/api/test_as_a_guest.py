"""The API leaves the program that calls it as it was."""

import io
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from shipgen import ShipgenError, judge_text
from tests.printing.support import installed
from tests.printing.test_choice import assert_nothing_is_left
from tests.support import FRIGATE, ROOT, write

# A bot that logs, has flags of its own, and prints from its running loop and from a thread at once.
BOT = """
import asyncio, gc, logging, os, pathlib, sys, threading
logging.basicConfig(level=logging.INFO)
import shipgen

def state():
    return dict(os.environ), gc.get_threshold(), gc.get_freeze_count(), threading.active_count()

async def main():
    verdict = shipgen.judge_file("wren.yaml")
    other = asyncio.get_running_loop().run_in_executor(None, lambda: verdict.pdf(printer="browser"))
    pathlib.Path("a4.pdf").write_bytes(verdict.pdf(paper="a4"))
    pathlib.Path("letter.pdf").write_bytes(await other)

before = state()
asyncio.run(main())
assert state() == before
"""


def python(script, *arguments, **variables):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **variables}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


def test_importing_shipgen_loads_nothing_else():
    script = "import sys, typing; before = set(sys.modules); import shipgen; print(*set(sys.modules) - before)"
    assert python(script).stdout.split() == ["shipgen"]


def test_judging_loads_no_printer_and_no_templates():
    script = "import sys, shipgen; shipgen.judge_text(sys.argv[1]).chat(); print(*sys.modules)"
    loaded = set(python(script, FRIGATE).stdout.split())
    assert "shipgen.systems.axiom" in loaded
    assert not loaded & {"weasyprint", "choreographer", "jinja2", "PIL", "fontTools", "flask", "shipgen.cli"}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc")
def test_printing_says_nothing_and_leaves_nothing(folder, tmp_path_factory):
    installed("chromium")
    write("wren.yaml", FRIGATE)
    temp = tmp_path_factory.mktemp("t")
    bot = python(BOT, "--log", "quiet", TMPDIR=str(temp))
    assert (bot.returncode, bot.stdout, bot.stderr) == (0, "", "")
    assert_nothing_is_left(temp)
    for name, width in (("a4.pdf", 595), ("letter.pdf", 612)):
        (page,) = PdfReader(io.BytesIO((folder / name).read_bytes())).pages
        assert page.mediabox.width == pytest.approx(width, abs=1)
        assert "Wren" in page.extract_text()
    assert b"Skia" in (folder / "letter.pdf").read_bytes()


@pytest.mark.slow
def test_a_missing_printer_is_the_one_exception(monkeypatch, capfd):
    monkeypatch.setenv("BROWSER_PATH", "no-such-browser")
    with pytest.raises(ShipgenError, match='BROWSER_PATH is "no-such-browser"'):
        judge_text(FRIGATE).pdf(printer="browser")
    assert capfd.readouterr() == ("", "")
