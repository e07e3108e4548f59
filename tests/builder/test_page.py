"""The builder's page in Chromium. These tests hold for any host, given a `builder_url` with no campaign behind it."""

import re

import pytest

from tests.builder.player import PHONE, player_at, serving
from tests.pages import read_pdf
from tests.support import FRIGATE, ROOT, judged

# A control of each game's form, and a part that fits there.
GAMES = {
    "Axiom": ("shields", "Basic Shield"),
    "Genesys": ("weapons-0-range", "Engaged"),
    "Star Trek": ("talents-add", "Ablative Armor"),
    "Black Hack": ("type", "Freighter"),
    "GLoG": ("modules-0-name", "Boosters"),
}
FIXABLE = FRIGATE.replace("budget: 40", "budget: 18") + "weapons: [Light Kinetic Cannon]\n"
# This listens in the capturing phase, so that it stands in for the frame's print dialog before the page can open it.
NOTE_PRINTING = """() => document.addEventListener("load", ({ target }) => {
  if (target.id !== "printed") return;
  const { title, fonts } = target.contentDocument;
  target.contentWindow.print = () => (window.printed = { title, fonts: [...fonts].map((font) => font.status) });
}, true)"""


@pytest.fixture(scope="module")
def builder_url(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("campaign")) as url:
        yield url


@pytest.fixture
def player(browser, builder_url):
    with player_at(browser, builder_url) as player:
        yield player


def test_a_ship_in_each_game_by_mouse(player):
    for game, (control, part) in GAMES.items():
        player.start(game)
        player.type("name", f"<i>Gnat of {game}")
        player.pick(control, part)
        assert part in player.sheet
        assert player.verdict == "Legal"
        assert f"<i>Gnat of {game}" in player.sheet
        assert judged(player.yaml).legal
    assert player.drafts == [f"<i>Gnat of {game}" for game in reversed(GAMES)]


def test_a_ship_by_keyboard_alone_on_a_phone(browser, builder_url):
    with player_at(browser, builder_url, PHONE) as player:
        page = player.page
        player.tab_to("#hulls button:nth-child(4)")
        player.key("Enter")
        player.tab_to("#control-name")
        page.keyboard.type("Long Way Home")
        player.tab_to("#control-mount-1")
        before = player.yaml
        player.key("Enter", "ArrowDown")
        part = page.inner_text(".choice:focus b")
        player.key("Enter")
        assert player.yaml != before
        assert (player.parts["mount-1"], player.focus) == (part, "control-mount-1")
        assert page.evaluate("scrollY") > 0
        dash = page.locator("#dash").bounding_box()
        assert dash["y"] == 0
        assert dash["height"] < PHONE["height"] / 6
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        for _ in range(12):
            page.keyboard.press("Shift+Tab")
            assert page.locator(":focus").bounding_box()["y"] > dash["height"]
        player.key("Control+Z")
        assert "Long Way Home" in player.yaml
        assert player.parts["mount-1"] != part
        page.focus("#tabs [data-pane=sheet]")
        player.key("Enter")
        assert "Long Way Home" in player.sheet


def test_a_pick_stays_where_it_is_made_and_arrow_keys_only_browse(player):
    player.start("Axiom", "Destroyer")
    expected = player.parts
    for number, weapon in enumerate(["Light Kinetic Cannon", "Point Defense Laser", "Light Missile Launcher"], 1):
        player.pick(f"mount-{number}", weapon)
        expected[f"mount-{number}"] = weapon
        assert player.parts == expected
    before = player.yaml
    player.control("mount-2").click()
    player.settle()
    assert player.page.locator(".choice .chips").count() > 0
    assert player.page.locator(".choice .bad").count() > 0
    player.key("ArrowDown", "ArrowDown", "End", "Escape")
    assert (player.yaml, player.focus) == (before, "control-mount-2")
    player.page.frame_locator("#preview").locator("[data-control=bay-B]").first.click()
    assert player.focus == "control-bay-B"


def test_swapping_a_weapon_keeps_its_arc_and_every_other_line(player):
    text = (ROOT / "builds/axiom/tollkeeper.yaml").read_text(encoding="utf-8")
    player.paste("Paste YAML…", text)
    mount = next(control for control, part in player.parts.items() if part == "Pulse Laser")
    player.pick(mount, "Mining Laser")
    assert re.findall(r"arc: \w+", player.yaml) == re.findall(r"arc: \w+", text) != []
    assert len(set(text.splitlines()) - set(player.yaml.splitlines())) == 1


def test_swapping_a_part_leaves_a_hand_written_list_as_it_was_typed(player):
    text = FRIGATE.replace("Frigate", "Destroyer") + "bays: [ medical bay,   'Cargo Hold' ]  # for the run home\n"
    player.paste("Paste YAML…", text)
    player.pick("bay-A", "Science Laboratory")
    assert player.yaml == text.replace("medical bay", "Science Laboratory")


def test_undo_and_redo_cover_the_form_the_yaml_a_design_and_a_fix(player):
    player.paste("Paste YAML…", FRIGATE)
    texts = [player.yaml]
    player.pick("sensors", "Standard Sensors")
    texts.append(player.yaml)
    player.press("Design it")
    texts.append(player.yaml)
    player.type_yaml(FIXABLE)
    texts.append(player.yaml)
    player.button("Find a fix").dblclick()
    player.button("Take this fix").dblclick()
    player.settle()
    texts.append(player.yaml)
    assert (player.verdict, player.focus, len(set(texts))) == ("Legal", "undo", 5)
    for text in reversed(texts[:-1]):
        player.press("Undo")
        assert player.yaml == text
    for text in texts[1:]:
        player.key("Control+Shift+Z")
        assert player.yaml == text


def test_half_typed_text_survives_the_answers_that_come_meanwhile(player):
    player.paste("Paste YAML…", FRIGATE)
    player.control("name").fill("Long ")
    player.settle()
    player.page.keyboard.type("Way")
    player.settle()
    assert (player.control("name").input_value(), player.focus) == ("Long Way", "control-name")
    assert "Long Way" in player.sheet


def test_what_cannot_be_read_is_shown_as_it_stands(player):
    player.paste("Paste YAML…", FRIGATE)
    assert "Fitted" in player.control("budget").inner_text()
    player.choose_something_else("budget", "Fited")
    assert "budget: Fited" in player.yaml
    assert "Fitted" in player.page.inner_text("#control-budget-faults")
    player.press("Design it")
    assert "budget: Fited" in player.yaml
    assert player.notice

    player.paste("Paste YAML…", FRIGATE.replace("Wren", "Lark").replace("Frigate", "Frigtae"))
    assert "Did you mean Frigate" in player.page.inner_text("#control-chassis-faults")
    assert player.page.is_hidden("#preview")
    player.type_yaml("name: [")
    player.press("Form")
    assert player.page.is_visible("#no-form")
    player.press("Line 1")
    assert player.focus == "yaml"


def test_a_draft_survives_a_reload_a_link_and_another_tab(player):
    player.paste("Paste YAML…", FRIGATE)
    player.control("name").fill("Mine")
    player.reload()
    assert player.control("name").input_value() == "Mine"

    other = player.in_another_tab()
    other.open("Mine")
    player.reload()
    assert other.drafts == ["Mine"]
    other.open("Mine")
    other.type("name", "Theirs")
    player.type("name", "Still Mine")
    assert sorted(other.drafts) == ["Still Mine", "Theirs"]

    name = "<img src=x onerror=alert(1)>"
    link = player.link_to({"text": FRIGATE.replace("Wren", name), "file": "gift.yaml"})
    player.visit(link[link.index("#") :])
    assert player.page.inner_text("#ship-name") == name
    player.visit(link[link.index("#") : -20])
    assert "damaged" in player.notice
    assert sorted(player.drafts) == [name, "Still Mine", "Theirs"]
    player.press("Delete the draft of Theirs")
    player.press("Delete it")
    assert sorted(player.drafts) == [name, "Still Mine"]


def test_a_storage_that_is_full_is_said_so_and_the_ship_is_not_let_go(player):
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full'); }; }")
    player.paste("Paste YAML…", FRIGATE)
    assert "storage is full" in player.warnings
    player.start("Axiom")
    player.press("Go back to it")
    player.page.wait_for_selector("#bench")
    assert player.yaml == FRIGATE


def test_the_sheet_prints_with_its_fonts(player):
    player.paste("Paste YAML…", FRIGATE)
    if player.page.inner_text("#print") == "Download PDF":
        with player.page.expect_download() as download:
            player.press("Download PDF")
        assert "Wren" in read_pdf(download.value.path().read_bytes()).text
    else:
        player.page.evaluate(NOTE_PRINTING)
        player.press("Print")
        assert player.page.evaluate("window.printed") == {"title": "Wren", "fonts": ["loaded"] * 3}


def test_a_file_comes_in_from_the_device_and_goes_out_unchanged(player):
    def open_file(content):
        player.page.set_input_files("#device-file", {"name": "wren.yaml", "mimeType": "text/yaml", "buffer": content})
        player.settle()

    open_file(FRIGATE.replace("Wren", "Señor").encode("cp1252"))
    assert "not UTF-8" in player.notice
    open_file(b"#" * 300_000)
    assert "over the limit of 256 KiB" in player.notice
    content = FRIGATE.replace("\n", "\r\n").encode()
    open_file(content)
    player.press("YAML")
    with player.page.expect_download() as download:
        player.press("Download YAML")
    assert (download.value.suggested_filename, download.value.path().read_bytes()) == ("wren.yaml", content)


def test_back_closes_a_list_of_parts_and_only_then_leaves_the_ship(player):
    player.start("Axiom", "Destroyer")
    player.type("name", "Wren")
    for _ in range(2):
        player.control("shields").click()
        player.settle()
        player.page.go_back()
        player.page.wait_for_selector("dialog", state="detached")
        assert player.page.is_visible("#bench")
    player.page.go_back()
    player.page.wait_for_selector("#drafts li")
    assert "Destroyer" in player.page.inner_text("#drafts")


def test_a_whole_link_takes_down_the_complaint_about_a_damaged_one(player):
    link = player.link_to({"text": FRIGATE, "file": "wren.yaml"})
    player.visit(link[link.index("#") : -20])
    assert "damaged" in player.notice
    player.visit(link[link.index("#") :])
    assert (player.verdict, player.notice) == ("Legal", "")


def test_the_list_of_errors_leads_to_the_fixer(player):
    player.paste("Paste YAML…", FIXABLE)
    player.press("Why?")
    player.page.locator("dialog").get_by_role("button", name="Find a fix").click()
    player.page.wait_for_selector("dialog.fixes", timeout=120_000)
    assert player.notice == ""
    player.press("Take this fix")
    player.page.wait_for_selector("#dash.legal")
