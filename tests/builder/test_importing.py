"""The builder's actions that open other tools' files, and that keep GM notes from being handed on."""

import base64

import pytest

from shipgen.errors import CannotRunError
from tests.builder.asking import ask
from tests.exchange.sources import SECRET, STAT_BLOCK, as_json, second_edition_ship, secretive_ship, ship
from tests.support import EXAMPLES, FRIGATE


def read(text, encoding="utf-8", **fields):
    return ask("read_file", content=base64.b64encode(text.encode(encoding)).decode(), **fields)


def test_a_build_opens_as_it_is_whatever_its_form_or_fault():
    texts = [example.read_text(encoding="utf-8") for example in EXAMPLES[::5]]
    texts += ['{"name": "Wren", "chassis": "Frigate"}', "{name: Wren, System: sta}", "name: [", ""]
    for text in texts:
        assert read(text) == {"kind": "build", "text": text}
    assert read(FRIGATE, "utf-16", name="wren.txt") == {"kind": "build", "text": FRIGATE}


def test_one_ship_opens_with_its_account():
    answer = read(as_json(secretive_ship()), name="harrier.json")
    assert (answer["kind"], answer["account"]["leftOut"]) == ("imported", ("its picture",))
    assert "gm_notes" in answer["account"]["remarks"][0]
    assert ask("view", text=answer["text"])["legal"]


def test_several_ships_give_a_choice():
    source = as_json(second_edition_ship(), ship("Kite"))
    refused, kite = read(source)["ships"]
    assert (refused["name"], kite["name"], kite["whyNot"]) == ("Tomorrow", "Kite", None)
    assert "second-edition" in refused["whyNot"]
    assert read(source, choice=kite["choice"])["text"].startswith("name: Kite\n")
    assert read(source, choice=refused["choice"])["kind"] == "refused"


def test_a_stat_block_waits_for_its_game():
    assert read(STAT_BLOCK, name="block.txt") == {"kind": "stat-block", "text": STAT_BLOCK}
    assert "sta" in [game["id"] for game in ask("stat_block_games")["games"]]
    assert read(STAT_BLOCK, system="sta")["text"].startswith("name: REED WARBLER\n")
    with pytest.raises(CannotRunError, match="holds no stat block for Star Trek"):
        read("A shopping list", system="sta")


def test_gm_notes_are_noticed_and_can_be_left_out():
    text = f"{FRIGATE}GM notes: |\n  {SECRET}\n\n  # So is the mate.\nnotes: Fast.\n"
    assert ask("view", text=text)["hasGmNotes"]
    assert not ask("view", text=f"{FRIGATE}#gm_notes:\n")["hasGmNotes"]
    assert ask("without_gm_notes", text=text) == {"text": f"{FRIGATE}notes: Fast.\n"}
    for misplaced in (f"{FRIGATE}notes: 'Fast. gm_notes: zqx'\n", "name: [\ngm_notes: zqx\n"):
        with pytest.raises(CannotRunError, match="delete them in the YAML"):
            ask("without_gm_notes", text=misplaced)
