"""The workflows' shell steps, run by bash with stand-ins for the programs that they call."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from shipgen.git import git
from shipgen.scaffold.repository import WORKFLOWS, workflow
from tests.platforms import posix_only
from tests.support import write

pytestmark = [pytest.mark.usefixtures("folder"), posix_only("bash of its own")]

COMMANDS_IN_TEXT = "::add-mask::Wren\nA ship named ##[error]forged"


def steps(file):
    jobs = YAML(typ="safe").load(workflow(file, None))["jobs"]
    return [step for job in jobs.values() for step in job["steps"]]


def run_step(file, name, programs, **variables):
    for program, script in programs.items():
        write(f"bin/{program}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    (script,) = [step["run"] for step in steps(file) if step.get("name") == name]
    variables |= {"PATH": f"{Path('bin').resolve()}:{os.environ['PATH']}", "RUNNER_TEMP": str(Path.cwd())}
    command = ["bash", "-e", "-c", script]
    return subprocess.run(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def read_for_commands(log):
    """Returns the part of a log in which the runner heeds commands."""
    return re.sub(r"(?ms)^::stop-commands::(\w{32})\n.*?^::\1::\n", "", log)


@pytest.mark.parametrize("status", [0, 1, 2])
def test_the_report_is_text_in_the_log_and_only_the_annotations_are_commands(status):
    shipgen = f"printf '{COMMANDS_IN_TEXT}' | tee /dev/stderr; echo '::error file=a::b' > annotations; exit {status}"
    result = run_step("review.yml", "Review the branch", {"shipgen": shipgen}, GITHUB_STEP_SUMMARY="summary")
    assert result.returncode == status
    assert result.stdout.count(COMMANDS_IN_TEXT) == 2
    assert read_for_commands(result.stdout) == "::error file=a::b\n"
    assert Path("summary").read_text() == Path("report.md").read_text() == COMMANDS_IN_TEXT


@pytest.mark.parametrize(
    ("status", "writes_index", "publishes"),
    [(0, True, True), (1, True, True), (2, True, False), (137, True, False), (1, False, False)],
)
def test_only_a_finished_catalog_is_published(status, writes_index, publishes):
    write("builds/wren.yaml", "")
    write("out/index.html", "from the cache")
    index = "out/index.html" if writes_index else "/dev/null"
    shipgen = f"echo '{COMMANDS_IN_TEXT}' >&2; echo new > {index}; exit {status}"
    result = run_step("catalog.yml", "Build the catalog", {"shipgen": shipgen})
    assert (result.returncode == 0) == publishes
    assert "forged" not in read_for_commands(result.stdout)


@pytest.mark.parametrize(("shipgen", "publishes"), [("echo empty > out/index.html; exit 2", True), ("exit 2", False)])
def test_the_empty_catalog_is_published_once_the_last_ship_is_deleted(shipgen, publishes):
    write("out/index.html", "from the cache")
    assert (run_step("catalog.yml", "Build the catalog", {"shipgen": shipgen}).returncode == 0) == publishes


@pytest.mark.parametrize(("ending", "locked"), [("@v1", "click==1"), ("", "click==2")])
def test_the_install_takes_the_dependencies_that_its_version_locks(folder, ending, locked):
    source = folder / "source"
    for version in "12":
        write(source / "requirements/run.txt", f"click=={version}\n")
        commit = ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", version]
        for arguments in (["init"], ["add", "."], commit, ["tag", f"v{version}"]):
            git(*arguments, folder=source)
    programs = {"sudo": "", "pip": 'if [ "$3" = -r ]; then cat "$4"; else echo "$@"; fi'}
    result = run_step("review.yml", "Install shipgen", programs, SHIPGEN_URL=source.as_uri() + ending)
    assert result.stdout.splitlines()[-2:] == [locked, "install -q --no-deps --no-build-isolation ."]


def test_every_action_is_pinned_and_no_script_is_built_from_an_expression():
    every_step = [step for file in WORKFLOWS for step in steps(file)]
    actions = [step["uses"] for step in every_step if "uses" in step]
    assert actions
    assert all(re.fullmatch(r"actions/[\w-]+@[0-9a-f]{40}", action) for action in actions)
    assert not [step for step in every_step if "${{" in step.get("run", "")]
