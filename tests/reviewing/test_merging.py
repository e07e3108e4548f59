"""If a review passes, and the base built, then `check` and `build` succeed after the merge."""

import random
from pathlib import Path

import pytest

from tests.reviewing.repository import (
    ILLEGAL,
    SUBMODULE,
    Link,
    commit,
    commit_to_main,
    git,
    picture,
    review,
    ship,
    start,
)
from tests.support import run

CAMPAIGN = "templates: look\n"
BASE = {
    "shipgen.yaml": "name: Ours\n",
    "builds/kite.yaml": ship("Kite", "image: art.png\n"),
    "builds/art.png": picture(),
    "builds/café.yaml": ship("Café"),
    "builds/moored.yaml": Link("../dock/moored.txt"),
    "dock/moored.txt": ship("Moored"),
    "look/print/extra.css": "",
}
NO_SHIPS = dict.fromkeys(["builds/kite.yaml", "builds/café.yaml", "builds/moored.yaml"])

HARMLESS = [
    {"builds/tern.yaml": ship("Tern", "shields: Basic\n")},
    {"builds/ann/kite.yaml": ship("Ann's Kite")},
    {"builds/kite/boat.yaml": ship("Boat")},
    {"builds/café.yaml": None},
    {"builds/fight.encounter.yaml": "party: [kite.yaml]\n"},
    {"builds/fleet": Link("../fleet"), "fleet/gull.yaml": ship("Gull")},
    {"vendor/dice": SUBMODULE},
    {"README.md": "Ours"},
]


def template(name, text):
    return {"shipgen.yaml": CAMPAIGN, f"look/{name}": text}


# Each fault, with words that its report must have.
FAULTS = {
    "inner builds folder": ({"builds/ann/builds/kite.yaml": ship("A")}, "would write the same sheet"),
    "case": ({"builds/KITE.yaml": ship("A")}, "would write the same sheet"),
    "unicode form": ({"builds/cafe\u0301.yaml": ship("A")}, "would write the same sheet"),
    "folder named as a sheet": ({"builds/kite.pdf/a.yaml": ship("A")}, "the other's folder"),
    "folder named as a page": ({"builds/kite.html/a.yaml": ship("A")}, "the other's folder"),
    "folder named as a schematic": ({"builds/kite.svg/a.yaml": ship("A")}, "the other's folder"),
    "long name": ({f"builds/{'a' * 251}.yml": ship("A")}, f"call it builds/{'a' * 60}.yml"),
    "question mark": ({"builds/Who Goes There?.yaml": ship("A")}, "call it builds/Who Goes There.yaml"),
    "device": ({"notes/aux.md": ""}, "call it notes/aux-1.md"),
    "twin pictures": ({"builds/Art.png": picture()}, "for one name"),
    "print template": (template("print/extra.css", "{{ 1/0 }}"), "ZeroDivisionError"),
    "site template": (template("site/index.html", "{{ 1/0 }}"), "ZeroDivisionError"),
    "book template": (template("print/contents.html", "{{ 1/0 }}"), "ZeroDivisionError"),
    "unsafe template": (template("print/page.html", "{{ ''.__class__.__mro__ }}"), "SecurityError"),
    "link to a folder": ({"builds/more": Link("../more"), "more/a.yml": "name: A\n"}, "builds/more/a.yml"),
    "link to nothing": ({"builds/gm": Link("../gm")}, "leads to nothing"),
    "link to the top": ({"builds/all": Link("..")}, "bring the ships in gm/"),
    "link's target": ({"dock/moored.txt": ILLEGAL}, "no-mount"),
    "submodule": ({"builds/theirs": SUBMODULE}, "this is a submodule"),
    "broken picture": ({"builds/art.png": b"art"}, "bad-image"),
    "deleted picture": ({"builds/art.png": None}, "bad-image"),
    "last ship": (NO_SHIPS, "no ship would be left"),
    "inner campaign": ({"builds/ann/shipgen.yaml": "name: Ann's\n"}, "second campaign"),
    "inner campaign in capitals": ({"builds/ann/SHIPGEN.yaml": "name: Ann's\n"}, "a run has one campaign"),
    "misnamed campaign": ({"shipgen.yaml": None, "shipgen.yml": "name: Ours\n"}, "rename it shipgen.yaml"),
    "stranger's index": ({"out/index.html": "Mine"}, "git rm -r --cached out"),
}

LOWER_CAP = {"shipgen.yaml": "axiom: {max_budget: 17}\n"}
NEEDED_WAIVER = {
    "shipgen.yaml": "severity: {unused-waiver: error}\nwaivers: [{build: builds/old.yaml, rule: no-mount, reason: X}]",
    "builds/old.yaml": ILLEGAL,
}
PICKY_TEMPLATE = template("site/ship.html", "{{ 1 / (ship.name != 'Tern') }}")
# Each pair is a change to the base and a change to the branch, which are harmless apart.
RACES = {
    "same sheet": ({"builds/Tern.yml": ship("Other Tern")}, HARMLESS[0]),
    "same file": ({"builds/tern.yaml": ship("Other Tern")}, HARMLESS[0]),
    "lower cap": (LOWER_CAP, HARMLESS[0]),
    "picky template": (PICKY_TEMPLATE, HARMLESS[0]),
    "last ships": ({"builds/kite.yaml": None, "builds/moored.yaml": None}, {"builds/café.yaml": None}),
}


def builds_cleanly():
    return run("check").exit_code == 0 and run("build", "--format", "html", "--jobs", 1).exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_branch_that_passes_builds_after_the_merge(folder, seed):
    dice = random.Random(seed)
    start(BASE)
    on_base, on_branch = dice.choice([*RACES.values(), *[({}, {})] * len(RACES)])
    faults = dice.sample([files for files, _ in FAULTS.values()], dice.choice([0, 0, 1]))
    for files in [on_branch, *dice.sample(HARMLESS, 2), *faults]:
        commit(files)
    # The base may move on with the other half of a race, or with a branch that was merged first.
    commit_to_main(on_base or dice.choice(HARMLESS))
    status = review("--trust-campaign").exit_code
    if status == 0:
        git("switch", "main")
        git("merge", "player")
        assert builds_cleanly()
    else:
        assert status == 1
        assert on_base or faults


def test_harmless_changes_pass_together_and_build(folder):
    start(BASE)
    for files in HARMLESS:
        commit(files)
    commit_to_main({"builds/later.yaml": ship("Later")})
    assert review().exit_code == 0
    git("merge", "main")
    assert builds_cleanly()


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_fails_the_review_and_is_named(folder, fault):
    files, words = FAULTS[fault]
    start(BASE)
    commit(files)
    result = review("--trust-campaign")
    assert result.exit_code == 1
    assert words in result.stdout.replace("\u200b", "")
    assert "shipgen-" not in result.stdout


@pytest.mark.parametrize("race", RACES)
def test_the_merge_is_judged_when_the_base_has_moved_on(folder, race):
    on_base, on_branch = RACES[race]
    start(BASE)
    commit(on_branch)
    assert review().exit_code == 0
    commit_to_main(on_base)
    assert review().exit_code == 1


def test_a_removal_that_leaves_the_campaign_in_error_fails(folder):
    start(BASE | NEEDED_WAIVER)
    commit({"builds/old.yaml": None})
    assert "this waiver excuses nothing" in review().stdout
    assert review().exit_code == 1


def test_a_table_that_commits_its_output_may_not_replace_the_index(folder):
    start(BASE | {"out/.shipgen/record.json": ""})
    commit({"out/sheets/kite.pdf": "A sheet"})
    assert review().exit_code == 0
    commit({"out/index.html": "Mine"})
    assert "was not written by shipgen" in review().stdout


def test_a_name_too_long_for_this_disk_is_told(folder):
    start(BASE)
    blob = git("rev-parse", "HEAD:builds/café.yaml").strip()
    git("update-index", "--add", "--cacheinfo", f"100644,{blob},builds/{'船' * 100}.yaml")
    git("commit", "-m", "work")
    assert f"call it builds/{'船' * 20}.yaml" in review().stdout


def test_the_bases_own_faults_fail_no_branch(folder):
    names = ("question mark", "case", "link to nothing", "submodule", "site template")
    start(BASE | {path: content for name in names for path, content in FAULTS[name][0].items()})
    commit(HARMLESS[0] | {"builds/Who Goes There?.yaml": ship("Refitted")})
    assert review().exit_code == 0


def test_a_failing_template_keeps_the_verdicts_status_when_sheets_are_asked_for(folder):
    start(BASE)
    commit(HARMLESS[0] | FAULTS["print template"][0])
    result = review("--sheets", "sheets", "--annotations", ".git/marks")
    assert result.exit_code == 1
    assert "some sheets were not printed" in result.stderr
    assert "ZeroDivisionError" in Path(".git/marks").read_text(encoding="utf-8")
