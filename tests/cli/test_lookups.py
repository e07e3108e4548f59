"""`shipgen parts`, `shipgen explain` and `shipgen schema`."""

import json

import pytest

from tests.support import run


def test_parts_lists_only_what_fits():
    output = run("parts", "--chassis", "frigate").stdout
    assert all(name in output for name in ("Micro Core", "Mining Laser", "AV 2, +10 HP"))
    assert not any(name in output for name in ("Standard Core", "Autocannon", "Medical Bay"))


@pytest.mark.parametrize(
    ("kind", "title"),
    [("weapon", "Weapons"), ("bays", "Bay modules"), ("power-core", "Power cores"), ("armour", "Armor")],
)
def test_parts_takes_a_table_or_a_key(kind, title):
    assert run("parts", kind).stdout.startswith(title + "\n")


@pytest.mark.parametrize(
    ("arguments", "nearest"),
    [
        (["parts", "wepons"], "weapons"),
        (["parts", "--chassis", "Frigat"], "Frigate"),
        (["explain", "no-mont"], "no-mount"),
    ],
)
def test_an_unknown_name_is_status_2_with_the_nearest(arguments, nearest):
    result = run(*arguments)
    assert result.exit_code == 2
    assert f"Did you mean {nearest}?" in result.stderr


def test_explain():
    assert all(rule in run("explain").stdout for rule in ("bad-yaml", "wasted-upgrade"))
    assert "Automated Turret" in run("explain", "No Mount").stdout


def first_form(schema):
    return schema["anyOf"][0]


def test_the_schema_offers_part_names():
    keys = json.loads(run("schema", "--system", "axiom").stdout)["properties"]
    assert "Titan Core" in first_form(keys["power_core"])["enum"]
    weapon = first_form(keys["weapons"])["items"]
    weapon_name = first_form(weapon)
    assert "Railgun" in first_form(weapon_name)["enum"]


def test_the_name_of_a_part_leads_to_its_table():
    assert run("parts", "railgun").stdout == run("parts", "weapons").stdout
    assert "`shipgen parts weapons`" in run("explain", "Railgun").stderr
