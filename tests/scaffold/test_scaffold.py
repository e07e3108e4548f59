"""The files that `shipgen new` and `shipgen init` write."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from shipgen.scaffold.origin import https_url
from shipgen.scaffold.repository import WORKFLOWS, workflow
from shipgen.systems import all_systems
from tests.support import ROOT, judged, report, run, write

pytestmark = pytest.mark.usefixtures("folder")

URL = "https://example.com/tools/shipgen.git"


def every_system_and_hull():
    for system in all_systems():
        yield system.id, None
        if system.hulls:
            for hull in system.hulls.names:
                yield system.id, hull


@pytest.mark.parametrize(("system", "hull"), list(every_system_and_hull()))
def test_a_starter_is_legal_and_suits_the_schema_that_it_names(system, hull):
    hull_option = ["--chassis", hull] if hull else []
    assert run("new", "builds/far-star.yaml", "--system", system, *hull_option).exit_code == 0
    text = Path("builds/far-star.yaml").read_text(encoding="utf-8")
    verdict = judged(text)
    assert (verdict.name, verdict.diagnostics) == ("Far Star", ())
    schema = json.loads(Path("builds", re.search(r"\$schema=(.+)", text)[1]).read_bytes())
    Draft202012Validator(schema).validate(YAML(typ="safe").load(text))


def test_a_starter_heeds_the_campaign():
    write("shipgen.yaml", "axiom: {max_budget: 14, banned: [Micro Core]}")
    assert run("new", "builds/a.yaml").exit_code == 0
    (ship,) = report()["ships"]
    assert ship["stats"]["bp_total"] <= 14
    result = run("new", "builds/b.yaml", "--chassis", "Titan")
    assert result.exit_code == 1
    assert "over-budget" in result.stderr


def test_nothing_is_overwritten(folder):
    mine = [write(name, "# mine\n") for name in ("builds/a.yaml", "README.md", ".gitignore", "shipgen.yaml")]
    assert run("new", "builds/a.yaml").exit_code == 2
    assert "README.md is there already" in run("init", "--url", URL).stderr
    assert {path.read_text() for path in mine} == {"# mine\n"}


def test_init_makes_a_campaign_that_passes_and_warns_of_what_players_can_read():
    result = run("init", "ki-nebula", "--url", URL)
    assert "gm_notes" in result.stderr
    assert run("check", "ki-nebula", "--strict").exit_code == 0
    assert report("ki-nebula")["campaign"]["name"] == "Ki Nebula"
    assert run("init", "ki-nebula/inner").exit_code == 2


def test_the_review_workflow_is_safe_for_a_fork():
    run("init", "--url", URL)
    text = Path(".github/workflows/review.yml").read_text(encoding="utf-8")
    flow = YAML(typ="safe").load(text)
    assert (flow["on"], flow["permissions"]) == ("pull_request", {"contents": "read"})
    assert "secrets" not in text
    assert f'SHIPGEN_URL: "{URL}"' in text
    assert not [step for step in flow["jobs"]["review"]["steps"] if "${{" in step.get("run", "")]


@pytest.mark.parametrize("file", WORKFLOWS)
def test_this_repository_uses_the_same_workflows(file):
    assert (ROOT / ".github/workflows" / file).read_text(encoding="utf-8") == workflow(file, None, own=True)


@pytest.mark.parametrize(
    ("remote", "url"),
    [
        ("git@example.com:tools/shipgen.git", URL),
        ("git+ssh://git@example.com/tools/shipgen.git@v1", f"{URL}@v1"),
        ("https://me:password@example.com/tools/shipgen.git", URL),
        ("shipgen", None),
        ("/home/me/shipgen", None),
        ('https://example.com/a"; echo $HOME', None),
    ],
)
def test_the_install_url_is_public_https(remote, url):
    assert https_url(remote) == url
