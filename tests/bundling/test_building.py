"""`build --builder`: what it writes, and how it fails."""

import hashlib
import io
import json
import re
import sys
import tarfile
from dataclasses import replace

import pytest

from shipgen.bundling import cache, fetching, pins, tools
from shipgen.bundling.archives import packed
from shipgen.errors import CannotRunError
from tests.bundling.sites import build_site, contents, require_npm
from tests.support import FRIGATE, ROOT, run, write

PACKAGE = pins.Pin("widget", "1.0", "sha256:" + "0" * 64, "", "")


@pytest.fixture
def site(folder):
    write("builds/wren.yaml", FRIGATE)
    return folder / "www" / "fleet"


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr(cache, "cache_folder", lambda: folder)
    return folder


def stand_in_for_npm(monkeypatch, script):
    monkeypatch.setattr(fetching, "node_program", lambda name: [sys.executable, "-c", script])


@pytest.mark.slow
def test_a_second_build_needs_no_tool_and_a_plain_build_removes_the_builder(folder, site, monkeypatch):
    require_npm()
    build_site(folder)
    plain = contents(site)
    assert "builder/index.html" in build_site(folder, "--builder").stdout.replace("\\", "/")
    with_builder = contents(site)

    monkeypatch.setattr(fetching, "run_tool", None)
    monkeypatch.setenv("PATH", "")
    assert build_site(folder, "--builder").stdout == ""
    assert "the builder was removed from" in build_site(folder).stderr
    assert contents(site) == plain
    build_site(folder, "--builder")
    assert contents(site) == with_builder


@pytest.mark.slow
def test_the_site_credits_each_package_and_versions_each_link(folder, site):
    require_npm()
    build_site(folder, "--builder")
    files = contents(site / "builder")
    assert b'href="credits.txt"' in files["index.html"]
    for pin in (pins.PYODIDE, pins.HIGHS, *pins.WHEELS):
        assert f"{pin.name} {pin.version}" in files["credits.txt"].decode()
    assert files["credits.txt"].count(b"Permission is hereby granted") >= 6

    page = "".join(content.decode() for name, content in files.items() if re.fullmatch(r"[^/]+\.(html|js)", name))
    links = re.findall(r'(?:from |\bimport\(|import |src=|stylesheet" href=)"([^"]+)"', page)
    assert len(links) > 10
    for link in links:
        path, _, version = link.partition("?v=")
        assert version, link
        assert (site / "builder" / path).is_file()

    archive = json.loads(files["manifest.json"])["files"]["shipgen.tgz"]["path"]
    with tarfile.open(fileobj=io.BytesIO(files[archive])) as tar:
        assert "shipgen/builder/worker.pyc" in tar.getnames()
        assert not any(str(ROOT).encode() in tar.extractfile(member).read() for member in tar)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "--builder needs npm, which is not installed"),
        ("raise SystemExit('npm error code ENOTFOUND')", r"(?s)npm could not download pyodide@.*network.*ENOTFOUND"),
        ("open('pyodide.tgz', 'w').write('Something else')", "does not have the hash that shipgen expects"),
    ],
)
def test_a_failed_fetch_leaves_the_old_site_untouched(folder, site, empty_cache, monkeypatch, script, message):
    build_site(folder)
    before = contents(site)
    write("builds/wren.yaml", FRIGATE.replace("Wren", "Tern"))
    if script:
        stand_in_for_npm(monkeypatch, script)
    else:
        monkeypatch.setenv("PATH", "")
    result = build_site(folder, "--builder")
    assert result.exit_code == 2
    assert re.search(message, result.stderr)
    assert contents(site) == before
    assert contents(empty_cache) == {}


def test_a_campaign_with_an_error_leaves_the_old_site_untouched(folder, site):
    build_site(folder)
    before = contents(site)
    write("shipgen.yaml", "name: Picket\npaper: papyrus\n")
    assert build_site(folder, "--builder").exit_code == 2
    assert contents(site) == before


def test_the_lack_of_pip_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CannotRunError, match="--builder needs pip"):
        tools.pip_program()


def test_the_builder_needs_a_catalog(site):
    result = run("build", "builds/wren.yaml", "--builder")
    assert (result.exit_code, "needs a folder" in result.stderr) == (2, True)


@pytest.mark.parametrize("damage", [b"", b"Not what was written"])
def test_a_damaged_download_is_fetched_again(empty_cache, tmp_path, monkeypatch, damage):
    download = tmp_path / "widget.tgz"
    download.write_bytes(packed({"package/index.js": b"42"}))
    pin = replace(PACKAGE, hash="sha256:" + hashlib.sha256(download.read_bytes()).hexdigest())
    stand_in_for_npm(monkeypatch, f"import shutil; shutil.copy({str(download)!r}, '.')")
    assert fetching.npm_package(pin) == {"index.js": b"42"}
    sound = contents(empty_cache)
    for name in sound:
        (empty_cache / name).write_bytes(damage)
    assert fetching.npm_package(pin) == {"index.js": b"42"}
    assert contents(empty_cache) == sound


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: write(tmp_path / "a file", ""))
    assert cache.cached("kind", "key", lambda: b"made") == b"made"


def test_the_cache_does_not_grow_for_ever(empty_cache):
    for number in range(40):
        cache.write_entry("kind", str(number), b"content")
    assert 0 < len(contents(empty_cache)) < 20


def test_the_browser_has_the_libraries_that_the_command_is_tested_with():
    locked = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", (ROOT / "requirements/run.txt").read_text(encoding="utf-8")))
    # Only some releases of rpds-py have a wheel for Pyodide.
    pure_wheels = {pin.name: pin.version for pin in pins.WHEELS if pin.name != "rpds-py"}
    assert pure_wheels
    assert pure_wheels.items() <= locked.items()
