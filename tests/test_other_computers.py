"""What differs on Windows and macOS, acted out so that it is tested on any computer."""

import json
import mimetypes
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from shipgen.builder.app import builder_app
from shipgen.campaign.campaign import BY_THE_RULEBOOK
from shipgen.loading.discovery import build_file
from shipgen.paths import shell_argument
from shipgen.workers import map_on_cores
from tests.support import FRIGATE, run, write

pytestmark = pytest.mark.usefixtures("folder")
HTML = ("--format", "html")


def outputs(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*.html")}


@pytest.fixture
def other_drive(folder, monkeypatch):
    """A folder that is on D:, while everything else is on C:."""
    drive = folder / "d"
    relpath = os.path.relpath

    def drive_of(path):
        return "D:\\" if Path(path).absolute().is_relative_to(drive) else "C:\\"

    def relpath_on_windows(path, start="."):
        if drive_of(path) != drive_of(start):
            raise ValueError(f"path is on mount {drive_of(path)!r}, start on mount {drive_of(start)!r}")
        return relpath(path, start)

    monkeypatch.setattr(os.path, "relpath", relpath_on_windows)
    return drive


def test_a_folder_on_another_drive_is_built_and_tidied(other_drive):
    write(other_drive / "builds/wren.yaml", FRIGATE)
    tern = write(other_drive / "builds/tern.yaml", FRIGATE)
    assert run("build", other_drive / "builds", *HTML).exit_code == 0
    assert "sheets/tern.html" in outputs("out")
    tern.unlink()
    assert run("build", other_drive / "builds", *HTML).exit_code == 0
    assert "sheets/tern.html" not in outputs("out")


def test_a_new_build_names_a_schema_on_another_drive(other_drive):
    campaign = write(other_drive / "shipgen.yaml", "name: Far\n")
    assert run("new", "wren.yaml", "--campaign", campaign).exit_code == 0
    assert f"$schema={other_drive.as_uri()}/shipgen.schema.json" in Path("wren.yaml").read_text(encoding="utf-8")


@pytest.fixture
def also_found_as(monkeypatch):
    """Gives a function that lets a file be found by a second name, which its folder does not list."""
    unlisted = set()
    iterdir = Path.iterdir
    monkeypatch.setattr(Path, "iterdir", lambda path: (one for one in iterdir(path) if one.name not in unlisted))

    def add(path, name):
        if not Path(path).with_name(name).exists():
            Path(path).with_name(name).symlink_to(Path(path).name)
            unlisted.add(name)

    return add


@pytest.mark.parametrize("typed", ["BUILDS/sta", "builds/STA", "BUILDS/STA/WREN.yaml"])
def test_the_case_that_a_path_is_typed_in_moves_no_output(also_found_as, typed):
    write("builds/sta/wren.yaml", FRIGATE)
    for path in ("builds", "builds/sta", "builds/sta/wren.yaml"):
        also_found_as(path, Path(path).stem.upper() + Path(path).suffix)
    assert run("build", typed, *HTML).exit_code == 0
    assert "sheets/sta/wren.html" in outputs("out")


def test_the_case_of_the_working_folder_moves_no_output(also_found_as, folder):
    write("builds/sta/wren.yaml", FRIGATE)
    also_found_as("builds", "BUILDS")
    assert build_file(folder / "BUILDS/sta/wren.yaml", folder / "BUILDS/sta").stem == Path("sta/wren")


@pytest.mark.parametrize(
    "command", ["check builds/WREN.yaml", "diff builds/WREN.yaml builds/WREN.yaml", "matchup fight.encounter.yaml"]
)
def test_the_case_that_a_path_is_typed_in_changes_no_verdict(also_found_as, command):
    write("shipgen.yaml", "axiom: {max_budget: 5, budgets: {builds/wren.yaml: 40}}")
    write("fight.encounter.yaml", "party: builds/WREN.yaml\nopposition: builds/wren.yaml")
    also_found_as(write("builds/wren.yaml", FRIGATE), "WREN.yaml")
    assert run(*command.split()).exit_code == 0


def test_the_builder_gives_its_own_types_whatever_the_registry_says(folder, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".html"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    client = builder_app(folder, lambda: BY_THE_RULEBOOK).test_client()
    for path, media_type in (("", "html"), ("main.js", "javascript"), ("builder.css", "css")):
        with client.get(f"http://localhost:8642/{path}") as response:
            assert (response.status_code, response.mimetype) == (200, f"text/{media_type}")


@pytest.mark.parametrize("kind", ["build", "campaign", "encounter"])
def test_a_schema_file_is_utf_8_and_replaces_an_earlier_schema(kind):
    printed = run("schema", "--kind", kind).stdout
    Path("schema.json").write_text(printed, encoding="utf-16")
    assert run("schema", "--kind", kind, "-o", "schema.json").exit_code == 0
    assert Path("schema.json").read_bytes() == printed.encode()


@pytest.mark.parametrize("text", [FRIGATE, json.dumps({"$schema": "shipgen.schema.json", "name": "Wren"})])
def test_a_schema_replaces_no_other_file(text):
    file = write("wren.yaml", text)
    assert run("schema", "-o", file).exit_code == 2
    assert file.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("system", "path", "typed"),
    [
        ("Windows", PureWindowsPath(r"D:\builds\wren.yaml"), "D:/builds/wren.yaml"),
        ("Windows", PureWindowsPath(r"builds\Ann's R&D (2).yaml"), '"builds/Ann\'s R&D (2).yaml"'),
        ("Windows", PureWindowsPath("a,b.yaml"), '"a,b.yaml"'),
        ("Windows", PureWindowsPath("Ann's $5.yaml"), "'Ann''s $5.yaml'"),
        ("Linux", PurePosixPath("my $5.yaml"), "'my $5.yaml'"),
        ("Darwin", PurePosixPath("-a.yaml"), "./-a.yaml"),
    ],
)
def test_a_path_is_quoted_for_this_computers_shell(monkeypatch, system, path, typed):
    monkeypatch.setattr("platform.system", lambda: system)
    assert shell_argument(path) == typed


def test_the_hint_to_fix_can_be_pasted_on_windows(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    write("builds/my wren.yaml", FRIGATE + "weapons: [Railgun]\n")
    result = run("check", "--campaign", write("my rules.yaml", "name: Mine\n"))
    assert '`shipgen fix "builds/my wren.yaml" --campaign "my rules.yaml"`' in result.stdout


@pytest.mark.parametrize(("step", "winerror"), [("replace", 5), ("unlink", 32), ("rename", 32)])
def test_a_sheet_that_is_open_in_a_viewer_is_named(monkeypatch, step, winerror):
    sheet = Path("out/sheets/wren.html")
    write("builds/tern.yaml", FRIGATE)
    build = write("builds/wren.yaml", FRIGATE)
    run("build", *HTML)
    write(build, FRIGATE + "author: Ann\n")
    if step == "unlink":
        build.unlink()
    elif step == "rename":
        write(sheet, "edited")
    original = getattr(Path, step)

    def refuse(*paths, **options):
        if sheet in paths:
            error = PermissionError(13, "Access is denied")
            error.winerror = winerror
            raise error
        return original(*paths, **options)

    with monkeypatch.context() as viewer:
        viewer.setattr(Path, step, refuse)
        result = run("build", *HTML)
    assert result.exit_code == 2
    assert sheet.as_posix() in result.stderr
    assert "close the viewer" in result.stderr
    assert run("build", *HTML).exit_code == 0


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    counts = []

    def pool(workers, **options):
        counts.append(workers)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr("platform.system", lambda: "Windows")
    monkeypatch.setattr("concurrent.futures.process.ProcessPoolExecutor", pool)
    monkeypatch.setattr("shipgen.workers._task", abs, raising=False)
    assert list(map_on_cores(abs, range(100), jobs=62)) == list(range(100))
    assert counts == [61]


# Windows and macOS start each worker afresh, where Linux may copy the parent. Windows lacks the two modules.
AS_ON_WINDOWS = """
import multiprocessing, sys, warnings
multiprocessing.set_start_method("spawn")
warnings.filterwarnings("error", category=EncodingWarning, module="shipgen")
sys.modules["fcntl"] = sys.modules["resource"] = None
from shipgen.cli import main
main()
"""


@pytest.mark.slow
@pytest.mark.parametrize("command", ["init", "new builds/灯.yaml", "stats", "build --format html --jobs 2"])
def test_a_command_needs_no_fork_and_no_default_encoding(command):
    for name in ("灯台", "tern"):
        write(f"builds/{name}.yaml", FRIGATE.replace("Wren", name).replace("\n", "\r\n"))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONWARNDEFAULTENCODING": "1"}
    arguments = [sys.executable, "-c", AS_ON_WINDOWS, *command.split()]
    result = subprocess.run(arguments, env=environment, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    assert "\\u706f" not in result.stdout + result.stderr
