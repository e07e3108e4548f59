"""A visitor's cache never shows an earlier build of the catalog."""

import hashlib
import html
import os
import re
import shutil
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import FRIGATE, ROOT, run, write

pytestmark = pytest.mark.slow


def build(*flags):
    assert run("build", "-j", 1, *(flags or ("--format", "html"))).exit_code == 0


def write_ship(stem, name, more=""):
    write(f"builds/{stem}.yaml", FRIGATE.replace("Wren", name) + more)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def links(out):
    """Yields the file and the query of each link in the site's pages, its styles and the comparison's data."""
    patterns = {
        r'(?:href|src)="([^"#]+)"': [*out.glob("*.html"), *out.glob("ships/*.html"), *out.glob("systems/*.html")],
        r'url\("([^"]+)"\)': [out / "assets/site.css"],
        r'"(ships/[^"]+)"': [out / "assets/ships.js"],
    }
    for pattern, sources in patterns.items():
        for source in sources:
            folder = out if source.suffix == ".js" else source.parent
            for found in re.findall(pattern, source.read_text(encoding="utf-8")):
                url = urlsplit(html.unescape(found))
                if not url.scheme:
                    yield (folder / unquote(url.path)).resolve(), url.query


@pytest.mark.parametrize("released_templates", [False, True])
def test_every_link_to_a_file_has_the_hash_of_its_content(folder, released_templates):
    if released_templates:
        shutil.unpack_archive(ROOT / "tests/promises/db95e6c/templates.zip", "look")
        write("shipgen.yaml", "templates: look\n")
    write_ship("wrén #1", "Wren")
    build("--book", "--format", "pdf,html")
    hashed = set()
    for file, query in links(folder / "out"):
        is_page = file.suffix == ".html" and file.parent.name not in ("sheets", "cards")
        if is_page:
            assert not query.startswith("v=")
        else:
            assert query == f"v={hashlib.sha256(file.read_bytes()).hexdigest()[:12]}", file
            hashed.add(file.name)
    assert hashed >= {"site.css", "index.js", "ships.js", "axiom.pdf", "book.pdf"}
    assert hashed >= {"wrén #1.svg", "wrén #1.js", "wrén #1.pdf"}


def test_a_change_to_one_ship_leaves_the_files_of_the_others_alone(folder):
    write_ship("wren", "Wren")
    write_ship("lark", "Lark")
    build()
    before = contents(folder / "out")
    write_ship("wren", "Robin")
    build()
    changed = {path for path, content in contents(folder / "out").items() if content != before.get(path)}
    others = {path for path in changed if "wren" not in path and not path.startswith(".shipgen/")}
    assert others == {"index.html", "compare.html", "catalog.json", "assets/ships.js"}


@pytest.mark.parametrize("returns_by", ["reload", "address"])
def test_a_warm_cache_shows_a_rename_a_refit_and_a_deletion(folder, browser, serve, returns_by):
    for name in ("Wren", "Lark", "Swift"):
        write_ship(name.lower(), name)
    build()
    # The server dates a file to the second, and the two builds may fall within one.
    for path in (folder / "out").rglob("*"):
        os.utime(path, (1e9, 1e9))
    base = serve(folder / "out")
    paths = ["index.html", "compare.html?ship=wren&ship=lark&ship=swift", "ships/lark.html", "ships/swift.html"]
    with browser.new_context() as context:
        tabs = {path: context.new_page() for path in paths}
        for path, tab in tabs.items():
            tab.goto(f"{base}/{path}")
        index, comparison, lark, swift = tabs.values()
        old_picture = index.get_attribute("[data-id=lark] img", "src")

        write_ship("wren", "Robin")
        write_ship("lark", "Lark", "weapons: [Point Defense Laser]\n")
        Path("builds/swift.yaml").unlink()
        write("shipgen.yaml", 'accent: "#8a1c1c"\n')
        build()
        for path, tab in tabs.items():
            if returns_by == "reload":
                tab.reload()
            else:
                tab.goto("about:blank")
                tab.goto(f"{base}/{path}", wait_until="commit")

        expect(index.locator("#ships h2")).to_have_text(["Lark", "Robin"])
        expect(index.locator(".masthead a").first).to_have_css("color", "rgb(138, 28, 28)")
        assert index.get_attribute("[data-id=lark] img", "src") != old_picture
        expect(comparison.locator("#table thead a")).to_have_text(["Robin", "Lark"])
        expect(comparison.locator("#table")).to_contain_text("Point Defense Laser")
        expect(lark.locator("main")).to_contain_text("Point Defense Laser")
        expect(swift.locator("body")).to_contain_text("404")


def test_a_cached_page_that_has_not_changed_is_not_loaded_again(site, visit, serve):
    base = serve(site)
    page = visit("index.html", base=base)
    page.goto("about:blank")
    with page.expect_response(lambda response: response.request.method == "HEAD"):
        page.goto(f"{base}/index.html")
    page.wait_for_load_state("networkidle")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"
