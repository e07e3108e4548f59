"""Links that hold a ship, read by the real link.js in Chromium."""

import base64
import json
import zlib

import pytest

from tests.support import FRIGATE, ROOT

SHIP = {"text": FRIGATE + "notes: <b>é 🚀</b>\r\n", "file": "party/wren.yaml", "refit": {"path": "a", "published": "b"}}
# Links are kept for ever, so this one must always open.
FIRST_FORMAT = "#ship=1.eJyrVipJrShRslJQykvMTbVSCC9KzYvJU9JRUErLzEkFiZcDRfQqE3NzlGoBSFAObA0"


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    script = (ROOT / "templates/builder/link.js").read_bytes()
    page.evaluate(
        "async (url) => { window.link = await import(url) }", f"data:text/javascript;base64,{encoded(script)}"
    )
    yield page
    page.close()


def encoded(data):
    return base64.b64encode(data).decode()


def fragment_of(value):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode()))
    return f"#ship=1.{packed.decode().rstrip('=')}0"


def read(page, fragments):
    """Returns the ship in each fragment, or the message that says why there is none."""
    return page.evaluate(
        "(all) => Promise.all(all.map((one) => link.shipInLink(one).catch((e) => e.message)))", fragments
    )


def test_a_link_gives_its_ship_back_however_a_chat_app_dresses_it(page):
    link = page.evaluate("(ship) => link.linkFor(ship)", SHIP)
    fragment = link[link.index("#") :]
    dressed = [fragment + ending for ending in ("", ".", ")", "),", "!", "%29", "%20", ">", "_", "**", "%E3%80%82")]
    dressed += [link, fragment[1:], f"{fragment[:40]}\n{fragment[40:]}", fragment.replace("=", "%3D")]
    assert read(page, dressed) == [SHIP] * len(dressed)


def test_the_first_format_still_opens(page):
    assert read(page, [FIRST_FORMAT]) == [{"text": "name: Wren\n", "file": "wren.yaml"}]


def test_every_cut_and_every_slip_is_told(page):
    whole = fragment_of(SHIP)
    cut = [whole[:length] for length in range(len("#ship="), len(whole))]
    slipped = [whole[:place] + whole[place + 1 :] for place in range(len("#ship=1."), len(whole) - 1)]
    not_ships = [fragment_of(value) for value in (None, [], {"text": 5}, {"text": "", "refit": {"path": 1}})]
    for result in read(page, cut + slipped + not_ships):
        assert "damaged or was cut short" in result


def test_other_fragments_are_told_apart(page):
    too_big = fragment_of({"text": "a" * 30_000_000})
    big, newer, empty, other = read(page, [too_big, "#ship=2.abc0", "", "#top"])
    assert "600 KiB" in big
    assert "newer shipgen" in newer
    assert empty is other is None
