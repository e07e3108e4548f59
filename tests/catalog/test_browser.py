"""The catalog as a visitor uses it in a browser."""

import functools
import http.server
import threading

import pytest

from tests.support import EXAMPLES

PAGES = [
    "index.html",
    "ships/axiom/last-harbor.html",
    "ships/glog-astra/mother-goose.html",
    "ships/sta/firefly.html",
    "systems/axiom.html",
    "systems/genesys.html",
    "compare.html?ship=axiom/seraphim&ship=axiom/tollkeeper&ship=axiom/iron-psalm&ship=axiom/stellarhawk",
]


def names(page):
    return page.locator("#ships li:not([hidden]) h2").all_text_contents()


def test_search_as_you_type(visit):
    page = visit("index.html")
    for typed, found in (
        ("sera", "Seraphim"),
        ("scrap magnet", "Mother Goose"),
        ("CUSTOMS fleet", "Gate Warden"),
        ("emiles ann", "<img src=x onerror=alert(1)> </script> Émile's & Co"),
    ):
        page.get_by_label("Search").clear()
        page.get_by_label("Search").press_sequentially(typed)
        assert names(page) == [found]


def test_filters_and_sorting_live_in_the_url(visit):
    page = visit("index.html?tier=Capital+Grade")
    page.select_option("[name=system]", "axiom")
    page.select_option("[name=ftl]", "yes")
    page.select_option("[name=sort]", "-BP")
    assert names(page) == ["Last Harbor", "Meridian Crown", "Iron Psalm", "Seraphim"]
    _, _, path_and_query = page.url.rpartition("/")
    again = visit(path_and_query)
    assert names(again) == names(page)
    again.select_option("[name=chassis]", "Frigate")
    assert again.inner_text("#count") == "No ship matches."
    again.get_by_role("button", name="Show all").click()
    assert len(names(again)) == len(EXAMPLES) + 1


def test_a_negative_stat_sorts_as_a_number(visit):
    assert names(visit("index.html?sort=Handling"))[:3] == ["Gate Warden", "Slow Dividend", "Paper Kite"]


def test_a_url_with_nonsense_shows_every_ship(visit):
    assert len(names(visit("index.html?system=nope&sort=x&ship=gone"))) == len(EXAMPLES) + 1


def test_without_javascript_the_list_is_whole_and_has_no_dead_controls(visit):
    page = visit("index.html", java_script_enabled=False)
    assert len(names(page)) == len(EXAMPLES) + 1
    assert page.locator("input:visible, select:visible, button:visible").count() == 0


def test_compare_by_keyboard_alone(visit):
    page = visit("index.html?system=axiom&q=destroyer")
    page.get_by_label("Compare Survey Destroyer").focus()
    page.keyboard.press("Space")
    page.get_by_label("Search").fill("tollkeeper")
    while page.evaluate("document.activeElement.type") != "checkbox":
        page.keyboard.press("Tab")
    for key in ("Space", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("#table thead")
    assert page.locator("#table thead a").all_text_contents() == ["Survey Destroyer", "Tollkeeper"]
    assert page.locator("tr.differs").first.inner_text().split() == ["≠", "BP", "78", "120"]
    same = page.locator("tbody tr:not(.differs):has(td)")
    assert same.count() > 0
    page.get_by_label("Only the differences").check()
    assert same.count() == 0


def test_only_ships_of_one_game_compare(visit):
    assert visit("index.html?ship=axiom/seraphim").get_by_label("Compare Gnat").is_disabled()
    page = visit("compare.html?ship=axiom/seraphim&ship=glog-astra/gnat")
    assert page.locator("#table thead a").all_text_contents() == ["Seraphim"]
    assert "left out" in page.inner_text("#message")


@pytest.mark.parametrize("path", PAGES)
def test_a_page_fits_a_phone_and_follows_dark_mode(visit, path):
    page = visit(path, viewport={"width": 340, "height": 700}, color_scheme="dark")
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(18, 23, 27)"


def test_an_awkward_ship_stays_text_under_a_sub_path(visit, site):
    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = visit("index.html?q=emile", base=f"http://127.0.0.1:{server.server_port}/fleet")
        page.get_by_role("link", name="Émile").click()
        assert page.inner_text("h1").startswith("<img src=x")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the YAML").click()
        assert "Émile" in download.value.path().read_text(encoding="utf-8")
        page.get_by_role("link", name="Compare").click()
        assert page.inner_text("#table thead a").startswith("<img src=x")
        page.wait_for_load_state("networkidle")
        server.shutdown()
