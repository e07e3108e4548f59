"""`shipgen build`: which files it writes, and where."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.pages import read_pdf
from tests.support import FRIGATE, run, write


def outputs(folder="out", kinds=("sheets", "cards")):
    files = (path for kind in kinds for path in Path(folder, kind).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def run_in_a_process(*arguments, **environment):
    command = [sys.executable, "-m", "shipgen", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env={**os.environ, **environment}, check=False)


@pytest.mark.parametrize(
    ("file", "path", "sheet"),
    [
        ("builds/party/wren.v2.yaml", "builds/party", "party/wren.v2"),
        ("builds/old/builds/wren.yaml", ".", "wren"),
        ("fleet/party/wren.yml", "fleet", "party/wren"),
        ("fleet/party/wren.yaml", "fleet/party/wren.yaml", "wren"),
    ],
)
def test_where_a_sheet_goes(folder, file, path, sheet):
    write(file, FRIGATE)
    assert run("build", path, "--format", "html").exit_code == 0
    assert outputs().keys() == {f"sheets/{sheet}.html", "cards/axiom.html"}


@pytest.mark.slow
def test_every_format_is_the_same_bytes_each_time_and_holds_no_secret(folder):
    write("builds/a.yaml", FRIGATE + "gm_notes: MOLE")
    write("builds/b.yaml", FRIGATE.replace("Wren", "Крапивник"))
    for name, jobs in (("one", "1"), ("two", "2")):
        result = run_in_a_process(
            "build", "-o", name, "--format", "pdf,html,png", "--paper", "a4", "--jobs", jobs, PYTHONHASHSEED=jobs
        )
        assert result.returncode == 0
    made = outputs("one")
    assert len(made) == 9
    assert made == outputs("two")
    _, _, after_the_styles = made["sheets/a.html"].partition(b"</style>")
    assert b"Wren" in after_the_styles
    assert b"MOLE" not in after_the_styles
    assert "MOLE" not in read_pdf(made["sheets/a.pdf"], "a4").text
    assert Image.open("one/sheets/a.png").width == 1241


def test_an_illegal_ship_gets_no_sheet_unless_it_is_a_draft(folder):
    write("builds/good.yaml", FRIGATE)
    write("builds/dear.yaml", FRIGATE.replace("40", "15"))
    write("builds/junk.yaml", "name: [")
    assert run("build", "--format", "html").exit_code == 1
    assert outputs(kinds=["sheets"]).keys() == {"sheets/good.html"}
    assert run("build", "--format", "html", "--draft").exit_code == 1
    assert outputs(kinds=["sheets"]).keys() == {"sheets/good.html", "sheets/dear.html"}
    assert b"1 over the budget of 15" in outputs()["sheets/dear.html"]


def test_two_builds_may_not_write_one_file(folder):
    write("builds/wren.yaml", FRIGATE)
    write("builds/Wren.yml", FRIGATE)
    result = run("build")
    assert result.exit_code == 2
    assert "Wren.yml and builds/wren.yaml" in result.stderr
    assert not outputs()


@pytest.mark.slow
def test_other_scripts_use_system_fonts_and_a_character_in_none_is_named(folder):
    write("builds/wren.yaml", FRIGATE + "notes: 鷦鷯 \U0010fffd\n")
    result = run("build")
    assert result.exit_code == 0
    assert all(words in result.stderr for words in ("warning[missing-glyph]", "U+10FFFD", "wren.yaml:8:"))
    if os.environ.get("CI"):
        assert "U+9DE6" not in result.stderr


@pytest.mark.slow
def test_without_pango_html_still_prints(folder):
    write("builds/wren.yaml", FRIGATE)
    write("broken/weasyprint.py", "print('library advice')\nraise OSError('cannot load library libpango')")
    assert run_in_a_process("build", "--format", "html", PYTHONPATH="broken").returncode == 0
    result = run_in_a_process("build", PYTHONPATH="broken", BROWSER_PATH="nowhere")
    assert (result.returncode, result.stdout) == (2, "")
    assert "Pango" in result.stderr
    assert "install" in result.stderr
