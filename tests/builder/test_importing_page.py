"""Opening other tools' ships on the builder's page, on a phone's screen and by keyboard."""

import pytest

from tests.builder.player import PHONE, player_at, serving
from tests.exchange.sources import STAT_BLOCK, as_json, second_edition_ship, secretive_ship, ship
from tests.support import FRIGATE

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "block.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def player(browser, tmp_path):
    with serving(tmp_path) as url, player_at(browser, url, PHONE, permissions=["clipboard-write"]) as player:
        yield player


def test_each_way_in_opens_a_ship_and_keeps_the_others(player):
    page = player.page
    player.paste("Paste YAML…", FRIGATE)
    player.press("YAML")
    fleet = as_json(second_edition_ship(), ship("<i>Kite"), secretive_ship())
    page.evaluate("(text) => navigator.clipboard.writeText(text)", fleet)
    page.focus("#yaml")
    player.key("Control+A", "Control+V")
    page.wait_for_selector("dialog.ship-choice")
    assert "second-edition" in page.inner_text("dialog")
    assert "<i>Kite" in page.inner_text("dialog")
    assert player.yaml == FRIGATE
    player.key("Tab", "Enter")
    page.wait_for_selector("#account")
    assert (page.inner_text("#ship-name"), player.focus) == ("Marsh Harrier", "ship-name")
    player.reload()
    assert "its picture" in page.inner_text("#account")

    page.evaluate(DROP, STAT_BLOCK)
    page.select_option("dialog select", "sta")
    player.press("Open")
    page.wait_for_selector("dialog", state="detached")
    assert "Nothing is left out" in page.inner_text("#account")
    assert player.drafts == ["REED WARBLER", "Marsh Harrier", "Wren"]
