"""However an output folder came to be, building into it gives what a clean build gives."""

import os
import shutil
import signal
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest
from PIL import Image

from shipgen.files import write_whole
from shipgen.publishing import options as publish_options
from shipgen.publishing import store
from tests.platforms import posix_only
from tests.support import FRIGATE, run, write

HTML = ("--format", "html")


def tree(folder="out"):
    """Returns the bytes of each file by its path. A folder has None."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in Path(folder).rglob("*")
    }


def assert_equals_a_clean_build(*options):
    run("build", *options)
    shutil.rmtree("clean", ignore_errors=True)
    run("build", "-o", "clean", *options)
    assert tree().keys() == tree("clean").keys()
    assert tree() == tree("clean")


def edit_each_record(edit):
    for path in Path("out/.shipgen").iterdir():
        write(path, edit(path.read_text()))


def printed(*options):
    """Builds, and returns the stems of the files that were written."""
    return {Path(line).stem for line in run("build", *HTML, *options).stdout.splitlines()}


@pytest.fixture(autouse=True)
def _fleet(folder):
    write("shipgen.yaml", "name: Test\ntemplates: look\n")
    write("look/print/extra.css", "")
    write("builds/wren.yaml", FRIGATE + "image: art.png\n")
    write(
        "builds/far/tern.yaml",
        FRIGATE.replace("Wren", "Tern").replace("Basic Sensors", "none") + "weapons: Mining Laser",
    )
    write("builds/gnat.yaml", "system: glog-astra\nname: Gnat\nclass: Fighter\n")
    Image.new("RGB", (8, 8), "red").save("builds/art.png")
    run("build", *HTML)


def test_nothing_is_printed_twice_whatever_the_times_say_and_warnings_are_still_told():
    for path in Path().rglob("*.*"):
        os.utime(path, (1, 1))
    result = run("build", *HTML)
    assert result.stdout == ""
    assert "weapons: Mining Laser" in result.stderr
    assert {path.stat().st_mtime for path in Path("out").rglob("*.html")} == {1}


EVERYTHING = {"wren", "tern", "gnat", "axiom", "glog-astra"}


@pytest.mark.parametrize(
    ("change", "again"),
    [
        (lambda: write("builds/wren.yaml", FRIGATE + "shields: Basic"), {"wren"}),
        (lambda: Image.new("RGB", (8, 8), "blue").save("builds/art.png"), {"wren"}),
        (lambda: write("shipgen.yaml", "name: Other"), EVERYTHING),
        (lambda: write("look/print/extra.css", "h1 { color: red }"), EVERYTHING),
        (lambda: write("builds/wren.yaml", FRIGATE.replace("40", "4")), set()),
        (lambda: Path("builds/gnat.yaml").unlink(), set()),
        (lambda: Path("builds/far/tern.yaml").rename("builds/near.yaml"), {"near"}),
        (lambda: write("out/sheets/gnat.html", "half"), {"gnat"}),
        (lambda: Path("out/ships/gnat.svg").unlink(), {"gnat"}),
        (lambda: write("out/sheets/.shipgen-1.partial", "half"), set()),
        (lambda: edit_each_record(lambda text: text[:-9]), EVERYTHING),
        (lambda: edit_each_record(lambda text: text.replace("Wren", "Hen")), {"wren"}),
        (lambda: shutil.rmtree("out/.shipgen"), EVERYTHING),
    ],
)
@pytest.mark.slow
def test_a_change_prints_only_what_it_touches(change, again):
    change()
    assert printed() - {"index"} == again
    for path in Path("out").rglob("*.set-aside-*"):
        assert path.read_text() == "half"
        path.unlink()
    assert_equals_a_clean_build(*HTML)


@pytest.mark.slow
def test_an_option_or_a_new_shipgen_prints_everything(monkeypatch):
    assert printed("--paper", "a4") >= EVERYTHING
    monkeypatch.setattr(publish_options, "_shipgen_digest", lambda: "next release")
    assert printed("--paper", "a4") >= EVERYTHING


@pytest.mark.slow
@pytest.mark.usefixtures("two_cores")
def test_pdfs_and_the_book_are_the_same_bytes_too():
    run("build", "--book")
    write("builds/wren.yaml", FRIGATE)
    assert_equals_a_clean_build("--book")
    assert_equals_a_clean_build(*HTML)


def test_only_shipgens_own_files_are_removed():
    mine = [
        write("out/sheets/far/notes.html", "mine"),
        write("out/sheets/far/tern.html", "edited"),
        write("out/CNAME", "x"),
    ]
    write("elsewhere/rook.yaml", FRIGATE)
    run("build", "elsewhere/rook.yaml", *HTML)
    Path("builds/far/tern.yaml").unlink()
    assert "such as that of elsewhere/rook.yaml" in run("build", *HTML).stderr
    assert all(path.exists() for path in (*mine, Path("out/sheets/rook.html")))
    assert not Path("out/ships/far").exists()


def test_a_site_that_is_not_ours_is_not_replaced():
    write("docs/index.html", "mine")
    assert run("build", "-o", "docs", *HTML).exit_code == 2
    assert tree("docs") == {"index.html": b"mine"}


def test_a_single_file_leaves_the_catalog_alone():
    before = {path: data for path, data in tree().items() if not path.startswith((".shipgen", "sheets/wren"))}
    write("builds/wren.yaml", FRIGATE + "shields: Basic")
    assert printed("builds/wren.yaml") == {"wren"}
    assert tree().items() >= before.items()
    assert_equals_a_clean_build(*HTML)


@pytest.mark.parametrize("writes", range(14))
@pytest.mark.slow
def test_a_run_that_stops_at_any_write_is_recovered_from(monkeypatch, writes):
    allowed = iter(range(writes))

    def fail_later(path, data):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write_whole(path, data)

    write("builds/wren.yaml", FRIGATE)
    write("builds/new.yaml", FRIGATE)
    with monkeypatch.context() as patch:
        patch.setattr(store, "write_whole", fail_later)
        assert run("build", *HTML, "--jobs", 1).exit_code != 0
    for name in ("wren", "new"):
        Path(f"builds/{name}.yaml").unlink()
    assert_equals_a_clean_build(*HTML)


@posix_only("Ctrl-C for one process")
@pytest.mark.slow
def test_watch_builds_again_on_each_save():
    command = [sys.executable, "-m", "shipgen", "build", "--watch", *HTML]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:

        def next_run():
            return "".join(takewhile(lambda line: "Watching" not in line, process.stdout))

        try:
            assert "3 sheets were up to date" in next_run()
            write("builds/new.yaml", "name: [")
            assert "bad-yaml" in next_run()
            Image.new("RGB", (9, 9), "blue").save("builds/art.png")
            assert "sheets/wren.html" in next_run()
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def test_a_single_file_never_takes_the_sheet_of_a_listed_ship():
    before = tree()
    result = run("build", write("gm/wren.yaml", FRIGATE.replace("Wren", "Boss")), *HTML)
    assert (result.exit_code, tree()) == (2, before)
    assert "would replace that of builds/wren.yaml" in result.stderr
    assert run("build", Path("builds/wren.yaml").absolute(), *HTML).exit_code == 0


@pytest.mark.slow
def test_a_book_that_is_cleared_out_is_named():
    assert "book.pdf" in run("build", "--book").stdout
    assert "book.pdf was removed" in run("build").stderr
