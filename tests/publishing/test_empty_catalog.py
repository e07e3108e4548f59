"""The catalog of a folder that holds no ship."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import FRIGATE, run, write

HTML = ("--format", "html")


def listed():
    return [ship["id"] for ship in json.loads(Path("out/catalog.json").read_bytes())["ships"]]


@pytest.mark.parametrize("delete", [lambda: Path("builds/wren.yaml").unlink(), lambda: shutil.rmtree("builds")])
def test_deleting_the_last_ship_empties_the_catalog(folder, delete):
    write("builds/wren.yaml", FRIGATE)
    run("build", *HTML)
    delete()
    assert (run("build", *HTML).exit_code, listed()) == (2, [])
    assert list(Path("out").rglob("wren.*")) == []


@pytest.mark.parametrize("path", ["empty", "biulds", "builds/wern.yaml"])
def test_a_mistyped_path_leaves_the_catalog_alone(folder, path):
    write("builds/wren.yaml", FRIGATE)
    Path("empty").mkdir()
    assert run("build", path, *HTML).exit_code == 2
    assert not Path("out").exists()
    run("build", *HTML)
    assert (run("build", path, *HTML).exit_code, listed()) == (2, ["wren"])


def test_homebrew_has_its_page_and_card_before_there_is_a_ship(folder):
    write("shipgen.yaml", "sta: {parts: {talents: [{name: Deep Keel}]}}")
    Path("builds").mkdir()
    assert (run("build", *HTML).exit_code, listed()) == (2, [])
    assert "Deep Keel" in Path("out/systems/sta.html").read_text(encoding="utf-8")
    assert Path("out/cards/sta.html").exists()
