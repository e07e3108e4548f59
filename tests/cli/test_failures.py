"""A command that fails says why, never gives status 1, and leaves nothing in the temp folder."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest

from tests.platforms import posix_only, require_pango
from tests.support import FRIGATE, run, write

SHIPGEN = [sys.executable, "-m", "shipgen"]


@pytest.fixture(autouse=True)
def _fleet(folder):
    for name in ("wren", "tern"):
        write(f"builds/{name}.yaml", FRIGATE)


@pytest.fixture
def temp(folder, monkeypatch):
    """The temp folder of any process that the test starts."""
    path = folder / "temp"
    path.mkdir()
    monkeypatch.setenv("TMPDIR", str(path))
    return path


def raising(error):
    def fail(*arguments, **keywords):
        raise error

    return fail


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (OSError(13, "Permission denied", "a\nb"), 2, "Error: cannot use a b: Permission denied"),
        (OSError(28, "No space left"), 2, "Error: the command could not finish: No space left"),
        (click.ClickException("no such file"), 2, "Error: no such file"),
        (KeyboardInterrupt(), 130, "Aborted!"),
    ],
)
def test_a_failure_is_one_line(monkeypatch, error, status, message):
    monkeypatch.setattr("shipgen.cli.build.publish", raising(error))
    result = run("build")
    assert (result.exit_code, result.stderr.strip()) == (status, message)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bug_keeps_its_traceback(jobs):
    write("sitecustomize.py", "import shipgen.compiler.sheets as sheets\nsheets.ship_sheet = lambda ship: 1 / 0\n")
    path = os.pathsep.join([str(Path.cwd()), *sys.path])
    command = [*SHIPGEN, "build", "--format", "html", "-j", str(jobs)]
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": path}, check=False)
    assert result.returncode == 2
    assert all(words in result.stderr for words in ("Traceback", "sitecustomize.py", "ZeroDivisionError", "a bug"))


@posix_only("error for a broken pipe")
@pytest.mark.parametrize("arguments", [["stats", "builds/wren.yaml"], ["--help"]])
def test_a_closed_pipe_is_status_2(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = subprocess.run([*SHIPGEN, *arguments], stdout=pipe, stderr=subprocess.PIPE, text=True, check=False)
        assert (result.returncode, result.stderr) == (2, "Error: the command could not finish: Broken pipe\n")
        assert subprocess.run([*SHIPGEN, *arguments], stdout=pipe, stderr=pipe, check=False).returncode == 2


@pytest.mark.slow
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_printing_leaves_nothing_in_the_temp_folder(temp, jobs):
    subprocess.run([*SHIPGEN, "build", "-j", jobs], capture_output=True, check=True)
    assert list(temp.iterdir()) == []


@posix_only("limit on the size of a file")
@pytest.mark.slow
def test_no_room_for_the_fonts_is_one_line_and_leaves_nothing(temp):
    require_pango()
    limited = ["sh", "-c", 'ulimit -f 40 && exec "$@"', "sh", *SHIPGEN, "build", "-j", "2"]
    result = subprocess.run(limited, capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert result.stderr.strip() == "Error: cannot copy the fonts into the temp folder: File too large"
    assert list(temp.iterdir()) == []


@posix_only("Ctrl-C for one process")
@pytest.mark.slow
def test_ctrl_c_leaves_nothing_in_the_temp_folder(temp):
    for number in range(30):
        write(f"builds/{number}.yaml", FRIGATE)
    with subprocess.Popen([*SHIPGEN, "build", "-j", "2"], stderr=subprocess.DEVNULL) as process:
        while not Path("out/sheets").exists():
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        process.send_signal(signal.SIGINT)
    assert (process.returncode, list(temp.iterdir())) == (130, [])
