"""`shipgen init --update`, on the workflows that the release wrote."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from shipgen.git import git
from shipgen.scaffold import origin
from shipgen.scaffold.checksum import with_checksum
from shipgen.scaffold.repository import WORKFLOWS, workflow
from tests.support import run, write

REPOSITORY = "https://example.com/tools/shipgen.git"
URL = f"{REPOSITORY}@v1"
FOLDER = Path(".github/workflows")
REVIEW, COMMENT, CATALOG = (FOLDER / file for file in WORKFLOWS)


@pytest.fixture(autouse=True)
def _released_campaign(folder, monkeypatch):
    shutil.copytree(Path(__file__).with_name("db95e6c"), FOLDER)
    installed_from(monkeypatch, {})


def installed_from(monkeypatch, record):
    distribution = SimpleNamespace(read_text=lambda name: json.dumps(record))
    monkeypatch.setattr(origin.metadata, "distribution", lambda name: distribution)


def text_of(path):
    return Path(path).read_text(encoding="utf-8")


def edit(path, old, new):
    assert old in text_of(path)
    return write(path, text_of(path).replace(old, new)).read_bytes()


def update(*arguments):
    result = run("init", "--update", *arguments)
    assert result.exit_code == 0
    return result.stderr


def test_unedited_workflows_are_renewed_and_nothing_else_is_written():
    assert f"still install {URL}" in update()
    written = {path.name: text_of(path) for path in Path().rglob("*") if path.is_file()}
    assert written == {file: workflow(file, URL) for file in WORKFLOWS}
    assert update().count("is up to date") == len(WORKFLOWS)


def test_settings_and_line_ends_are_kept():
    edit(CATALOG, "[main, master]", "[trunk]  # ours")
    edit(CATALOG, f'"{URL}"', "https://example.com/mine")
    CATALOG.write_text(text_of(CATALOG), encoding="utf-8-sig", newline="\r\n")
    assert "https://example.com/mine names no version" in update()
    expected = workflow("catalog.yml", "").replace("[main, master]", "[trunk]  # ours")
    expected = expected.replace('URL: ""', "URL: https://example.com/mine")
    assert CATALOG.read_bytes() == expected.replace("\n", "\r\n").encode("utf-8-sig")


def test_an_edited_workflow_is_kept_with_the_new_one_beside_it():
    mine = edit(REVIEW, "minutes: 15", "minutes: 45")
    assert "review.yml.new," in update()
    assert "review.yml.new," in update()
    assert text_of(f"{REVIEW}.new") == workflow("review.yml", URL)
    merged = edit(f"{REVIEW}.new", "minutes: 15", "minutes: 45")
    assert "review.yml.new2," in update()
    assert REVIEW.read_bytes() == mine
    Path(f"{REVIEW}.new").replace(REVIEW)
    assert "your edits are kept" in update()
    assert REVIEW.read_bytes() == merged


def test_a_new_pin_replaces_an_untouched_copy_and_says_what_still_runs():
    edit(REVIEW, "minutes: 15", "minutes: 45")
    update()
    assert f"Until then, it installs {URL}." in update("--url", f"{REPOSITORY}@v2")
    assert [path.name for path in FOLDER.glob("*.new*")] == ["review.yml.new"]
    assert "@v2" in text_of(f"{REVIEW}.new")


def test_a_workflow_from_any_other_release_is_known_by_its_checksum():
    write(COMMENT, with_checksum("name: Another release\n"))
    update()
    assert text_of(COMMENT) == workflow("comment.yml", None)


def test_a_workflow_of_the_gms_own_is_not_taken_for_ours():
    write(COMMENT, "name: Mine\n")
    assert "comment.yml.new" in update()
    assert text_of(COMMENT) == "name: Mine\n"


def test_a_deleted_workflow_stays_deleted():
    CATALOG.unlink()
    update()
    COMMENT.unlink()
    assert update().count("is left out") == 2
    assert list(FOLDER.iterdir()) == [REVIEW]


def test_the_pin_moves_to_this_copy_or_to_the_url_given(monkeypatch):
    installed_from(monkeypatch, {"url": "https://example.com/another", "vcs_info": {"commit_id": "abc"}})
    update()
    assert text_of(REVIEW) == workflow("review.yml", URL)
    installed_from(monkeypatch, {"url": REPOSITORY.removesuffix(".git"), "vcs_info": {"commit_id": "abc"}})
    assert f"from {REPOSITORY}@abc" in update()
    assert text_of(REVIEW) == workflow("review.yml", f"{REPOSITORY}@abc")
    update("--url", f"{REPOSITORY}@v2")
    assert text_of(CATALOG) == workflow("catalog.yml", f"{REPOSITORY}@v2")


def test_a_clone_is_pinned_at_its_last_pushed_commit(folder, monkeypatch):
    commit = ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m"]
    git("init")
    git("remote", "add", "origin", REPOSITORY)
    git(*commit, "pushed")
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    git(*commit, "not pushed")
    installed_from(monkeypatch, {"url": folder.as_uri()})
    assert origin.own_url() == f"{REPOSITORY}@{git('rev-parse', 'HEAD~').strip()}"


def test_init_says_when_it_cannot_pin():
    assert "names no version" in run("init", "loose", "--url", REPOSITORY).stderr
    assert "warning" not in run("init", "pinned", "--url", URL).stderr


@pytest.mark.parametrize("arguments", [["elsewhere"], ["--name", "Ki"]])
def test_it_refuses_what_it_cannot_do(arguments):
    assert run("init", "--update", *arguments).exit_code == 2
    assert not COMMENT.exists()
