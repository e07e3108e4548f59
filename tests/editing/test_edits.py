"""Edits change only the keys that they name."""

import random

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
        ("weapons: [railgun,  # a\n  ion cannon]  # b\n", GUNS, "weapons: [railgun,  # a\n  2x Autocannon]  # b\n"),
        ("weapons: railgun\n# next\n", GUNS, "weapons:\n  - Railgun\n  - 2x Autocannon\n# next\n"),
        ("weapons:\n    - RAILGUN x1 # a\n", GUNS, "weapons:\n    - RAILGUN x1 # a\n    - 2x Autocannon\n"),
        (
            "weapons:\n- name: Ion Cannon # a\n  arc: port # b\n- railgun\n- 2 Autocannons\n",
            GUNS,
            "weapons:\n# - name: Ion Cannon # a\n#   arc: port # b\n- railgun\n- 2 Autocannons\n",
        ),
        ("<<: {armor: light}\n", {"armor": None}, "<<: {armor: light}\narmor: null\n"),
        ("weapons:\n  railgun: 1 # a\n  Ion Cannon: 1\n", GUNS, "weapons:\n  railgun: 1 # a\n  Autocannon: 2\n"),
        ("weapons: [none, railgun]\n", GUNS, "weapons: [none, railgun, 2x Autocannon]\n"),
        ("weapons: [railgun, 2 Railguns] # a\n", {("weapons", 0): None}, "weapons: [2 Railguns] # a\n"),
        ("weapons: [railgun]\n", {("weapons", 0, "arc"): "port"}, "weapons: [{name: Railgun, arc: port}]\n"),
        ("Condition:\n  HP: 9 # a\n", {("condition", "hp"): 8}, "Condition:\n  HP: 8 # a\n"),
        ("crew: 5\n", {("condition", "offline", 0): "core"}, "crew: 5\ncondition:\n  offline: [core]\n"),
        ("weapons: [&g railgun, *g]\n", GUNS, "weapons: [&g railgun, 2x Autocannon]\n"),
    ],
)
def test_only_what_is_edited_changes(before, edits, after):
    assert apply_edits(compiled(HEAD + before), edits).source.text == HEAD + after


def test_an_edit_that_would_break_an_alias_is_refused():
    with pytest.raises(CannotRunError, match="by hand"):
        apply_edits(compiled(HEAD + "thrusters: &usual Standard\nsensors: *usual\n"), {"thrusters": "Enhanced"})


SPELLINGS = [
    "railgun",
    "2 Autocannons",
    "Ion Cannon: 2",
    "{name: pulse laser, Arc: port}",
    "{label: 'Ol'' Bess #1', name: Siege Laser}",
    '"Mining Laser"',
]


@pytest.mark.parametrize("seed", range(30))
def test_a_new_list_changes_only_the_line_of_the_item_that_differs(seed):
    dice = random.Random(seed)
    items = dice.sample(SPELLINGS, dice.randrange(2, 6))
    if dice.random() < 0.5:
        lines = ["weapons: [", *(f"  {item},  # {number}" for number, item in enumerate(items)), "]"]
    else:
        lines = ["weapons:", *(f"- {item} # {number}" for number, item in enumerate(items))]
    original = compiled(HEAD + "\n".join(lines))
    index = dice.randrange(len(items))
    weapons = list(original.build["weapons"])
    weapons[index : index + 1] = dice.choice([[], [{"name": "ECM Pod"}], [weapons[index], {"name": "ECM Pod"}]])
    result = apply_edits(original, {"weapons": weapons})
    assert result.build["weapons"] == weapons
    del lines[index + 1]
    assert [line for line in result.source.lines if line in lines] == lines
