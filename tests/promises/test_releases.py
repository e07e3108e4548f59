"""Holds shipgen to what each release offered: its flags, statuses, JSON, output paths, files and templates."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

from shipgen.resources import FONTS
from tests.promises.record import answer, flags
from tests.support import run, write

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/answers.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)

# Wording may change, and so may the outcome of simulated fights. These keys only have to keep their type.
FREE_TO_CHANGE = {"message", "help", "does", "roll", "notes", "lines", "tactic", "left_out", "lengths"}
FREE_TO_CHANGE |= {"win_chance", "margin", "hull_left", "stalemate_chance", "median_turns", "usual_turns"}


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


def assert_keeps(now, then, where=""):
    """Asserts that `now` has all that `then` had. A mapping may have gained keys."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where}/{key} is gone"
            if key not in FREE_TO_CHANGE:
                assert_keeps(now[key], value, f"{where}/{key}")
            elif value is not None and now[key] is not None:
                assert type(now[key]) is type(value), f"{where}/{key}"
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, value in enumerate(then):
            assert_keeps(now[index], value, f"{where}/{index}")
    else:
        assert now == pytest.approx(then), where


@pytest.fixture
def campaign(release, folder):
    """The release's sample files, in the working folder."""
    shutil.copytree(release / "files", folder, dirs_exist_ok=True)
    return folder


def test_a_release_is_recorded():
    assert "db95e6c" in [release.name for release in RELEASES]
    assert all(recorded(release, "answers") for release in RELEASES)


@each_release
def test_every_command_and_flag_is_still_there(release):
    now, then = flags(), recorded(release, "flags")
    assert_keeps(now, then)
    for command, parameters in then.items():
        added = now[command].keys() - parameters.keys()
        assert [name for name in added if now[command][name]["required"]] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("release", "command"),
    [(release, command) for release in RELEASES for command in recorded(release, "answers")],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_command_gives_the_same_status_json_and_paths(release, command, campaign):
    assert_keeps(answer(command), recorded(release, "answers")[command])


@pytest.mark.slow
@each_release
def test_overrides_and_a_builds_own_words_reach_the_pages(campaign):
    assert run("build", "--format", "html").exit_code == 0
    sheet = (campaign / "out/sheets/party/tern.html").read_text(encoding="utf-8")
    for words in ("/* Long Haul */", "<!-- Long Haul -->", "Old Faithful", "Sick bay", "Okoro", "The galley leaks."):
        assert words in sheet
    assert "/* Long Haul */" in (campaign / "out/assets/site.css").read_text(encoding="utf-8")


@pytest.mark.slow
@each_release
def test_copies_of_all_its_templates_still_work_as_overrides(release, campaign):
    shutil.unpack_archive(release / "templates.zip", "look")
    for name in ("warden", "lantern", "mortgage", "tug"):
        Path(f"builds/{name}.yaml").unlink()
    assert run("build", "--book", "-j", 1).exit_code == 0
    assert run("packet", "raid.encounter.yaml", "--audience", "players").exit_code == 0
    assert "Tern #2" in PdfReader("out/book.pdf").pages[0].extract_text()
    assert "Ines" in PdfReader("raid-players.pdf").pages[2].extract_text()
    assert "Tern #2" in Path("out/ships/party/tern.html").read_text(encoding="utf-8")


@pytest.mark.slow
@each_release
def test_its_output_folder_is_rebuilt_as_a_clean_one_would_be(release, campaign):
    with zipfile.ZipFile(release / "output.zip") as archive:
        archive.extractall("out")
    shutil.copytree(FONTS, "out/assets/fonts", dirs_exist_ok=True)
    write("out/CNAME", "ships.example.com\n")
    Path("builds/warden.yaml").unlink()

    rebuilt = run("build", "--format", "html")
    assert rebuilt.exit_code == 0
    assert "warning:" not in rebuilt.stderr
    run("build", "--format", "html", "-o", "clean")
    assert _contents("out") == {**_contents("clean"), "CNAME": b"ships.example.com\n"}


def _contents(folder):
    files = [file for file in Path(folder).rglob("*") if file.is_file() and ".shipgen" not in file.parts]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
