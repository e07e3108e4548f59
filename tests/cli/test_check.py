"""`shipgen check` and `shipgen stats`: finding builds, their output, and their exit status."""

import json
import re

import pytest

from tests.support import FRIGATE, ROOT, run, write


def files(result):
    return [ship["file"] for ship in json.loads(result.stdout)["ships"]]


def test_json_has_the_public_keys(folder):
    write("builds/wren.yaml", FRIGATE.replace("40", "15"))
    result = run("check", "--format", "json")
    (ship,) = json.loads(result.stdout)["ships"]
    assert result.exit_code == 1
    assert json.loads(run("stats", "--format", "json").stdout)["ships"][0].items() > ship.items()
    assert (ship["file"], ship["name"], ship["system"], ship["legal"]) == ("builds/wren.yaml", "Wren", "axiom", False)
    assert ship["stats"]["bp_total"] == 16
    assert ship["diagnostics"] == [
        {
            "rule": "over-budget",
            "severity": "error",
            "line": 3,
            "column": 9,
            "message": "this ship costs 16 BP, 1 over the budget of 15",
            "help": "Micro Core in place of Compact Core saves 2 BP",
        }
    ]


def test_the_search_finds_each_build_once(folder):
    for name in ("a.YML", "deep/b.yaml", ".git/c.yaml", "out/d.yaml", "e.encounter.yaml", "._a.yaml", "f.txt"):
        write(name, FRIGATE)
    (folder / "deep" / "loop").symlink_to(folder)
    assert files(run("check", ".", "a.YML", "--format", "json")) == ["a.YML", "deep/b.yaml"]


@pytest.mark.parametrize("command", ["check", "stats", "build"])
def test_finding_nothing_is_status_2(folder, command):
    (folder / "empty").mkdir()
    write("wren.yaml", FRIGATE)
    assert [run(command, *paths).exit_code for paths in ([], ["empty"], ["wren.yaml", "typo"])] == [2, 2, 2]


def test_strict_fails_on_warnings_but_not_notes(folder):
    write("warned.yaml", FRIGATE.replace("Wren", "Wren #2"))
    write("noted.yaml", FRIGATE.replace("budget: 40\n", ""))
    assert run("check", "warned.yaml").exit_code == run("check", "--strict", "noted.yaml").exit_code == 0
    assert run("check", "--strict", "warned.yaml").exit_code == 1


def test_only_check_prints_diagnostics_as_its_result(folder):
    write("builds/wren.yaml", FRIGATE.replace("40", "15"))
    assert "error[over-budget]" in run("check").stdout
    stats = run("stats")
    assert "error[over-budget]" in stats.stderr
    assert "error[" not in stats.stdout


def test_the_players_guide_shows_what_check_prints(folder):
    guide = (ROOT / "docs" / "guides" / "player.md").read_text(encoding="utf-8")
    write("builds/magpie.yaml", re.search(r"```yaml\n(name: Magpie.*?)```", guide, re.DOTALL)[1])
    assert run("check", "builds/magpie.yaml").stdout in guide


def test_fix_is_not_offered_for_what_cannot_be_read(folder):
    assert "shipgen fix" not in run("check", write("a.yaml", FRIGATE + "gm_note: x")).stdout


def test_workers_give_the_same_verdicts_in_the_same_order(folder, request):
    write("shipgen.yaml", "axiom: {max_budget: 45}")
    for budget in range(10, 60):
        write(f"builds/{budget}.yaml", FRIGATE.replace("40", str(budget)))
    on_one_core = run("check", "--format", "json")
    request.getfixturevalue("two_cores")
    assert run("check", "--format", "json").stdout == on_one_core.stdout
    assert len(files(on_one_core)) == 50
