"""Edits change only the keys that they name."""

import pytest

from shipgen.editing.edits import apply_edits
from shipgen.errors import CannotRunError
from tests.support import compiled

HEAD = "name: A\nchassis: Cruiser\n"
GUNS = {"weapons": [{"name": "Railgun"}, {"name": "Autocannon", "count": 2}]}


@pytest.mark.parametrize(
    ("before", "edits", "after"),
    [
        ("Armour: light   # cheap\n", {"armor": "Heavy Plating"}, "Armour: Heavy Plating # cheap\n"),
        ("armor: light # cheap\ncrew: 5\n", {"armor": None}, "# armor: light # cheap\ncrew: 5\n"),
        ("# armor:\n\ncrew: 5", {"armor": "Light"}, "# armor:\narmor: Light\n\ncrew: 5"),
        ("notes: |\n  a\n  # b\n", {"crew": 5}, "notes: |\n  a\n  # b\ncrew: 5\n"),
        ("faction: 'a #1' # b\n", {"faction": "c #2"}, "faction: 'c #2' # b\n"),
        ("weapons: [railgun,  # a\n  ion cannon]  # b\n", GUNS, "weapons: [Railgun, 2x Autocannon] # a\n# b\n"),
        ("weapons: railgun\n# next\n", GUNS, "weapons:\n  - Railgun\n  - 2x Autocannon\n# next\n"),
        ("weapons:\n    - RAILGUN x1 # a\n", GUNS, "weapons:\n    - RAILGUN x1 # a\n    - 2x Autocannon\n"),
        (
            "weapons:\n- name: Ion Cannon # a\n  arc: port # b\n- railgun\n- 2 Autocannons\n",
            GUNS,
            "weapons:\n# - name: Ion Cannon # a\n  # arc: port # b\n- railgun\n- 2 Autocannons\n",
        ),
        ("<<: {armor: light}\n", {"armor": None}, "<<: {armor: light}\narmor: none\n"),
    ],
)
def test_only_what_is_edited_changes(before, edits, after):
    assert apply_edits(compiled(HEAD + before), edits).source.text == HEAD + after


def test_an_edit_that_would_break_an_alias_is_refused():
    with pytest.raises(CannotRunError, match="by hand"):
        apply_edits(compiled(HEAD + "thrusters: &usual Standard\nsensors: *usual\n"), {"thrusters": "Enhanced"})
