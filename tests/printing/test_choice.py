"""Which printer a command takes, what it says of it, and what it leaves behind."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from shipgen.document.look import PLAIN
from shipgen.printing import advice
from shipgen.printing.choice import printing_with
from shipgen.printing.chromium import confined_browser
from shipgen.printing.pdf import print_html
from tests.printing.support import installed
from tests.support import FRIGATE, ROOT, run, write

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc or Pango")


@pytest.fixture
def temp(folder, tmp_path_factory):
    """The temp folder of the commands that `start` starts. They have two ships to print, and no WeasyPrint."""
    write("builds/wren.yaml", FRIGATE)
    write("builds/lark.yaml", FRIGATE.replace("Wren", "Lark"))
    write("broken/weasyprint.py", "raise OSError('cannot load library libpango')")
    return tmp_path_factory.mktemp("t")


def start(temp, *arguments, **variables):
    path = os.pathsep.join(["broken", str(ROOT)])
    environment = {**os.environ, "PYTHONPATH": path, "TMPDIR": str(temp), **variables}
    command = [sys.executable, "-m", "shipgen", *arguments]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(process):
    written, said = process.communicate(timeout=120)
    return process.returncode, written, said


def browsers_using(temp):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if str(temp).encode() in (process / "cmdline").read_bytes():
                found.append(int(process.name))
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def assert_nothing_is_left(temp):
    wait_until(lambda: not browsers_using(temp))
    assert list(temp.iterdir()) == []


@pytest.mark.slow
@on_linux
def test_auto_falls_back_once_and_the_records_know_the_printer(temp):
    installed("chromium")
    arguments = ("build", "--book", "--format", "png", "-j", "2")
    status, _, said = finish(start(temp, *arguments))
    assert (status, said.count("prints instead")) == (0, 1)
    assert b"Skia" in Path("out/sheets/wren.pdf").read_bytes()
    assert_nothing_is_left(temp)
    assert finish(start(temp, *arguments)) == (0, "", "Both builds are legal. 2 sheets were up to date.\n")
    assert run(*arguments, "--printer", "browser").stdout == ""
    assert "wren.pdf" in run("build", "builds/wren.yaml", "--format", "pdf,png", "--printer", "weasyprint").stdout


@pytest.mark.slow
@on_linux
def test_an_up_to_date_build_loads_no_printer(temp):
    assert run("build", "builds/wren.yaml", "--printer", "weasyprint").exit_code == 0
    status, written, said = finish(start(temp, "build", "builds/wren.yaml", PYTHONPROFILEIMPORTTIME="1"))
    assert (status, written) == (0, "")
    assert "shipgen.printing.choice" in said
    assert "weasy" not in said
    assert "choreographer" not in said


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize("moment", ["starting", "printing"])
def test_ctrl_c_leaves_no_browser(temp, moment):
    installed("chromium")
    for number in range(30):
        write(f"builds/{number}.yaml", FRIGATE)
    process = start(temp, "build", "--printer", "browser")
    wait_until(lambda: any(Path("out").glob("sheets/*.pdf")) if moment == "printing" else browsers_using(temp))
    process.send_signal(signal.SIGINT)
    assert finish(process) == (130, "", "\nAborted!\n")
    assert_nothing_is_left(temp)


@pytest.mark.slow
@on_linux
def test_an_error_leaves_no_browser(temp):
    installed("chromium")
    # This is also too long a path for the socket that Chromium makes there.
    temp /= "long" * 20
    temp.mkdir()
    write("taken", "")
    status, _, said = finish(start(temp, "blank", "--system", "sta", "-o", "taken/blank.pdf"))
    assert status == 2
    assert "prints instead" in said
    assert "taken" in said
    assert_nothing_is_left(temp)


@pytest.mark.slow
@on_linux
def test_a_browser_that_has_died_is_started_again(temp, monkeypatch):
    installed("chromium")
    monkeypatch.setattr("tempfile.tempdir", str(temp))
    with printing_with("browser"):
        first = print_html("Text", PLAIN)
        os.killpg(os.getpgid(min(browsers_using(temp))), signal.SIGKILL)
        wait_until(lambda: not browsers_using(temp))
        assert print_html("Text", PLAIN) == first
    # The killed browser could not remove its socket, but both profiles are gone.
    assert list(temp.glob("tmp*")) == []


@pytest.mark.slow
@on_linux
def test_a_program_that_is_no_browser_is_named(temp):
    status, _, said = finish(start(temp, "blank", "--printer", "browser", BROWSER_PATH="/bin/false"))
    assert status == 2
    assert said.startswith("Error: /bin/false did not start")
    assert said.count("\n") == 2
    assert_nothing_is_left(temp)


@pytest.mark.slow
def test_weasyprint_by_name_does_not_fall_back(temp):
    status, _, said = finish(start(temp, "blank", "--printer", "weasyprint"))
    assert status == 2
    assert "cannot load library libpango" in said


@on_linux
@pytest.mark.parametrize(("user", "is_sandboxed"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox(monkeypatch, user, is_sandboxed):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    chromium = confined_browser(Path(sys.executable))._browser_impl
    chromium.pre_open()
    flags = set(chromium.get_cli())
    chromium.clean()
    assert ("--no-sandbox" not in flags) == is_sandboxed
    assert "--disable-background-networking" in flags
    assert not flags & {"--disable-web-security", "--allow-file-access-from-files"}


@pytest.mark.parametrize(
    ("platform", "has_pango", "first_advice"),
    [
        ("linux", False, "apt install"),
        ("win32", False, "Install Chrome"),
        ("darwin", False, "Install Chrome"),
        ("darwin", True, "export DYLD_FALLBACK_LIBRARY_PATH="),
    ],
)
def test_with_no_printer_the_shortest_way_comes_first(tmp_path, monkeypatch, platform, has_pango, first_advice):
    if has_pango:
        write(tmp_path / "libpango-1.0.0.dylib", "")
    monkeypatch.setattr(advice, "MAC_LIBRARY_FOLDERS", (tmp_path,))
    monkeypatch.delenv("BROWSER_PATH", raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    cause, first, _ = advice.no_printer(OSError("no such image")).split("\n- ")
    assert "no such image" in cause
    assert first_advice in first


def test_a_wrong_browser_path_is_named_first(monkeypatch):
    monkeypatch.setenv("BROWSER_PATH", "Chrome.app")
    _, first, _ = advice.no_printer(OSError("no such image")).split("\n- ")
    assert first.startswith('BROWSER_PATH is "Chrome.app", which is not a file.')
    assert first in advice.browser_failure()
