import copy

import pytest

from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.systems.genesys import SYSTEM

TUG = {
    "name": "Mudlark Tug",
    "page": 12,
    "silhouette": 4,
    "maxSpeed": 2,
    "handling": -1,
    "defense": 0,
    "armor": 3,
    "htt": 28,
    "sst": 17,
    "controlSkill": {"name": "Operating", "source": "crb"},
    "complement": "1 skipper, 2 {@adversary Dock Hand|hands}",
    "passengers": 0,
    "consumables": "9 days",
    "encumbranceCapacity": 75,
    "ftlRange": "Short",
    "ftlSpeed": "slow",
    "price": 61500,
    "rarity": 4,
    "restricted": True,
    "settings": [{"name": "salvage"}],
    "weapons": [
        {
            "name": "2 rivet guns",
            "fireArc": "Port or Starboard",
            "skill": {"name": "Ranged (Heavy)"},
            "damage": 0,
            "critical": 5,
            "range": "Short",
            "qualities": [{"name": "Pierce", "ranks": 2}, {"name": "Knockdown", "ranks": 0}],
            "details": "Spend {@symbols aa} to pin a hatch.",
        }
    ],
    "abilities": [{"name": "Tow Line", "description": "Add {@dice boost} when towing."}],
    "description": ["A squat harbour tug.", {"title": "Refits", "entries": ["Some carry a {@i second} winch."]}],
}


def read(**changes):
    [ship] = SYSTEM.ships_in({**TUG, **changes})
    return ship


def test_a_vehicle_becomes_a_build():
    assert read() == ImportedShip(
        {
            "name": "Mudlark Tug",
            "silhouette": 4,
            "speed": 2,
            "handling": -1,
            "defense": 0,
            "armor": 3,
            "hull_trauma": 28,
            "system_strain": 17,
            "control_skill": "Operating",
            "complement": "1 skipper, 2 hands",
            "passengers": "0",
            "consumables": "9 days",
            "encumbrance": "75",
            "ftl": "Short/slow",
            "price": "61,500 (R)",
            "rarity": 4,
            "weapons": [
                {
                    "name": "rivet guns",
                    "count": 2,
                    "arc": "Port or Starboard",
                    "skill": "Ranged (Heavy)",
                    "damage": 0,
                    "critical": 5,
                    "range": "Short",
                    "qualities": ["Pierce 2", "Knockdown"],
                    "rules": "Spend 2 Advantage to pin a hatch.",
                }
            ],
            "abilities": [{"name": "Tow Line", "text": "Add 1 Boost die when towing."}],
            "tags": ["salvage"],
            "description": "A squat harbour tug.",
            "notes": "Refits: Some carry a second winch.\n\nSource: page 12.",
        }
    )


def test_a_collection_gives_its_title_and_settings_and_one_bad_vehicle_stops_no_other():
    meta = {"source": {"full": "Harbour Craft"}, "defaultItemSettings": [{"name": "docks"}]}
    refused, ship = SYSTEM.ships_in({"_meta": meta, "gear": [{}], "vehicle": [7, {**TUG, "settings": None}]})
    assert refused == RefusedShip("Vehicle 1", "It is 7, where GenesysRef has an object with keys.")
    assert ship.build["tags"] == ["docks"]
    assert ship.build["notes"].endswith("Source: Harbour Craft, page 12.")
    assert ship.left_out == ("all in its collection that is no vehicle, such as gear and the texts of qualities",)
    assert SYSTEM.ships_in([TUG, TUG]) == [read(), read()]
    assert SYSTEM.ships_in({"_meta": meta}) == [
        RefusedShip("Harbour Craft", "It is a GenesysRef collection with no vehicles.")
    ]


@pytest.mark.parametrize("data", [None, "htt", [], [1], {"vehicle": 3}, {"name": "Tug", "type": "starship"}])
def test_other_files_are_not_claimed(data):
    assert SYSTEM.ships_in(data) is None


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("{@dice setback|2}, {@dice k}, {@dice bosot}", "2 Setback dice, 1 Setback die, 1 Boost die"),
        ("{@dice ability|3|1}", "1 Proficiency die and 2 Ability dice"),
        ("{@dice difficulty|1|2}", "1 Challenge die and 1 Difficulty die"),
        ("{@symbols saa or t}", "1 Success and 2 Advantage or 1 Triumph"),
        ("{@symbols f, h and d} per {@sybmols s}", "1 Failure, 1 Threat and 1 Despair per Success"),
        ("{@difficulty hard|Cool|1|crb}", "Hard (1 Challenge die and 2 Difficulty dice) Cool check"),
        ("{@difficulty Simple}, {@difficult easy}", "Simple (no dice), Easy (1 Difficulty die)"),
        ("{@quality Blast|Blast 2|crb} {@skill Cool||crb} {@newkind Oar}", "Blast 2 Cool Oar"),
        ("{@i see {@b the {@rule tide|tides}}} {@b a|b}", "see the tides a|b"),
        ("{@table 3-1: Tolls} {@filter gear|ropes|type=1}", "Table 3-1: Tolls ropes"),
        ("{@link https://example.com|the yard} {@combat 3}", "the yard (https://example.com) combat power level 3"),
    ],
)
def test_markup_becomes_words(marked, plain):
    assert read(description=[marked]).build["description"] == plain


@pytest.mark.parametrize("marked", ["{@dice q}", "{@dice boost|many}", "{@symbols ax}", "{@difficulty so-so}", "{@b a"])
def test_markup_that_cannot_be_put_in_words_is_refused(marked):
    assert marked in read(description=[marked]).reason


@pytest.mark.parametrize("form", ["{}.", "{}).", "({})"])
def test_a_weapon_may_be_a_books_line(form):
    stats = "Fire Arc Aft; Melee; Damage 7; Critical -; Range [Engaged]; Ensnare 1"
    assert read(weapons=[{"name": "Grapple", "description": form.format(stats)}]).build["weapons"] == [
        {"name": "Grapple", "arc": "Aft", "skill": "Melee", "damage": 7, "critical": "-", "range": "Engaged"}
        | {"qualities": ["Ensnare 1"]}
    ]


def test_every_kind_of_entry_is_kept_or_listed():
    columns = [{"header": "Load", "value": "l", "size": 2}, {"header": "Toll"}]
    entries = [
        {"type": "list", "title": "Gear", "items": ["rope", {"type": "list", "items": ["tar"]}]},
        {"type": "table", "columns": columns, "rows": [{"subtitle": "Day"}, {"l": ["Ore"], "toll": ["5"]}]},
        {"type": "quote", "entries": ["Heave."], "by": "A skipper"},
        {"type": "grid", "columns": 2, "entries": [{"type": "image", "imageUrl": "tug.png"}]},
        {"type": "rule", "_ref": {"name": "Tides"}, "description": []},
    ]
    weapons = [{"name": "Horn", "volume": 11}]
    ship = read(description=entries, page=None, imageUrl="tug.png", weapons=weapons)
    assert ship.build["notes"].split("\n\n") == [
        *("Gear", "• rope", "• tar", "Day", "Load: Ore; Toll: 5", "Heave.", "— A skipper", "See Tides")
    ]
    for mention in ("a picture in its description", "Tides", "its picture", "`weapons[0].volume`"):
        assert mention in " ".join(ship.left_out)


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def test_a_wrong_type_anywhere_refuses_that_vehicle_and_names_the_key():
    paths = [path for path in places(TUG) if path[-1] != "source"]
    assert len(paths) > 40
    for *parents, key in paths:
        for wrong in (2.5, float("inf"), [[True]]):
            vehicle = holder = copy.deepcopy(TUG)
            for parent in parents:
                holder = holder[parent]
            holder[key] = wrong
            refused, other = SYSTEM.ships_in([vehicle, TUG])
            assert f"`{(*parents, key)[0]}" in refused.reason
            assert isinstance(other, ImportedShip)


def test_a_number_must_be_there_and_be_one_number():
    assert read(armor="3", htt=28.0, passengers=0.0) == read()
    assert read(price="", rarity=" ") == read(price=None, rarity=None)
    assert read(armor=None).reason == "It has no `armor`."
    assert "where GenesysRef has a whole number" in read(armor="3-4").reason
    assert "where GenesysRef has a whole number" in read(armor=True).reason


def test_a_name_is_one_line_with_plain_spaces():
    assert read(name="Mudlark\u00a0\n\tTug") == read()
    assert read(name=" ").reason == "It has no `name`."
