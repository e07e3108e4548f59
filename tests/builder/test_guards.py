"""What the builder refuses to answer, read or write."""

from pathlib import Path

import pytest

from shipgen.builder.app import builder_app
from shipgen.campaign.campaign import BY_THE_RULEBOOK
from tests.support import FRIGATE, write


@pytest.fixture
def client(folder):
    write("builds/wren.yaml", FRIGATE)
    write("gm/boss.yaml", FRIGATE)
    Path("builds/door").symlink_to(folder / "gm")
    return builder_app(folder / "builds", lambda: BY_THE_RULEBOOK).test_client()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.com"},
        {"Host": "localhost.example.com:80"},
        {"Origin": "http://example.com"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.post("/api/save", json={"file": "a.yaml", "text": FRIGATE}, headers=headers).status_code == 403
    assert client.get("/", headers=headers).status_code == 403
    assert not Path("builds/a.yaml").exists()


@pytest.mark.parametrize(
    "name",
    [
        "../gm/boss.yaml",
        "..\\x.yaml",
        "/x.yaml",
        "C:x.yaml",
        "door/boss.yaml",
        "shipgen.yaml",
        "a.txt",
        ".git/x.yaml",
        "",
        "a\0.yaml",
    ],
)
def test_only_builds_inside_the_folder_are_read_or_written(client, folder, name):
    before = sorted(folder.rglob("*"))
    for action in ("open", "save"):
        assert client.post(f"/api/{action}", json={"file": name, "text": "x"}).status_code == 400
    assert (sorted(folder.rglob("*")), Path("gm/boss.yaml").read_text()) == (before, FRIGATE)


def test_a_new_ship_does_not_take_anothers_file(client):
    assert client.post("/api/save", json={"file": "wren.yaml", "text": "x"}).status_code == 409
    assert client.post("/api/save", json={"file": "party/wren.yaml", "text": "x"}).status_code == 200


def test_a_name_that_repeats_the_builds_folder_makes_no_second_one(client):
    response = client.post("/api/save", json={"file": "builds/party/kite.yaml", "text": FRIGATE})
    assert "inside builds/ already" in response.json["error"]
    assert not Path("builds/builds").exists()


def test_an_action_that_does_not_exist_is_refused(client):
    refusal = client.post("/api/delete", json={"file": "wren.yaml"})
    assert (refusal.status_code, refusal.json) == (400, {"error": 'The builder has no action called "delete".'})


@pytest.mark.parametrize("name", ["Wren.yaml", "wren.yml"])
def test_a_new_ship_does_not_take_anothers_sheet(client, name):
    assert client.post("/api/save", json={"file": name, "text": FRIGATE}).status_code == 409
