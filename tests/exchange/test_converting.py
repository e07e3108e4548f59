"""An imported ship comes through YAML as it was, or the difference is pointed out."""

from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from shipgen.campaign.campaign import BY_THE_RULEBOOK
from shipgen.exchange.converting import convert
from shipgen.model.exchange import ImportedShip
from tests.systems.sta.actors import DEPARTMENTS, SYSTEMS

BUILD = {"name": "Kite", "scale": 4, "systems": SYSTEMS, "departments": DEPARTMENTS}
PIECES = [*"#:-'\"\\[]{},&*!|>%@~ \n\t\r\x00\x85\xa0\u2028\ufeff🚀", "no", "null", "007", "1e3", "---", "\n  ", ": "]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def converted(stated=None, **keys):
    return convert(ImportedShip({**BUILD, **keys}, (), stated or {}), "sta", BY_THE_RULEBOOK, Path("kite.yaml"))


@settings(max_examples=30)
@given(TEXTS.map(lambda text: text.replace("\r\n", "\n").strip()).filter(lambda text: text and "\r\n" not in text))
@example("a\x85b")
@example(": a")
def test_any_text_survives(text):
    result = converted(name=text, notes=text, gm_notes=text, talents=[{"name": "Low Profile", "text": text}])
    build = result.compiled.build
    assert [build["name"], build["notes"], build["gm_notes"], build["talents"][0]["text"]] == [text] * 4
    assert result.remarks == ()


def test_a_value_that_is_read_as_something_else_is_pointed_out_and_not_quoted():
    result = converted(weapons=["Phaser Banks", {"name": "2x Reed Darts"}], notes="Fast. GM notes: zqx")
    assert [difference.partition(" is not read")[0] for difference in result.remarks] == [
        "`name` in item 2 of `weapons`",
        "`notes`",
    ]
    assert result.has_gm_notes


def test_a_number_that_differs_from_the_source_is_pointed_out():
    result = converted(stated={"shields": 13, "crew_support": 9})
    assert result.remarks == ("the source gives crew support 9, but the build works out to 4",)


def test_an_item_with_a_paragraph_has_a_line_for_each_key():
    result = converted(weapons=[{"name": "Darts", "damage": 3, "qualities": ["Area"], "rules": "One.\n\nTwo."}])
    lines = "  - name: Darts\n    damage: 3\n    qualities: [Area]\n    rules: |-\n      One.\n\n      Two.\n"
    assert result.text.endswith(lines)
