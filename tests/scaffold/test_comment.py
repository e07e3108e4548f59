"""The pull request's comment, against a mock of GitHub's API."""

import json
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from shipgen.reporting.markdown import escape_markdown
from shipgen.scaffold import comment_script
from shipgen.scaffold.repository import workflow
from tests.scaffold.github_mock import REPOSITORY, RUN_URL, TOKEN, event, pull, serving, zipped
from tests.support import write


@pytest.fixture
def github(folder, monkeypatch):
    with serving() as server:
        monkeypatch.setenv("GITHUB_API_URL", server.url)
        monkeypatch.setenv("GITHUB_REPOSITORY", REPOSITORY)
        monkeypatch.setenv("GITHUB_TOKEN", TOKEN)
        monkeypatch.setenv("GITHUB_EVENT_PATH", "event.json")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


def comments_after(github, **changes):
    write("event.json", json.dumps(event(**changes)))
    comment_script.main()
    return [comment["body"] for comment in github.comments]


def test_the_workflow_runs_only_its_own_script_which_needs_no_package(github):
    flow = YAML(typ="safe").load(workflow("comment.yml", None))
    assert flow["on"]["workflow_run"]["workflows"] == [YAML(typ="safe").load(workflow("review.yml", None))["name"]]
    assert flow["permissions"] == {"actions": "read", "pull-requests": "write"}
    (step,) = flow["jobs"]["comment"]["steps"]
    write("event.json", json.dumps(event()))
    subprocess.run([sys.executable, "-I", "-S", write("step", step["run"])], check=True)
    assert len(github.comments) == 1


def test_one_comment_follows_the_pushes(github):
    github.artifacts = {"report": zipped("# Ship review: not passed\n\n**Cost**\n- 30 → 45 BP")}
    (first,) = comments_after(github, conclusion="failure")
    assert "## ❌ Ship review: not passed" in first
    assert "```text\nCost\n- 30 → 45 BP\n```" in first
    assert "sheets" not in first
    github.pulls = [pull(sha="b" * 40)]
    github.artifacts["sheets"] = b""
    (second,) = comments_after(github, head_sha="b" * 40)
    assert "## ✅ Ship review: passed" in second
    assert f"[Download the sheets]({RUN_URL}/artifacts/1)" in second
    assert comments_after(github, conclusion="failure") == [second]


def test_it_updates_only_its_own_comment_however_long_the_thread(github):
    github.add_comment("player", f"{comment_script.MARKER}\nmine")
    for _ in range(120):
        github.add_comment("github-actions[bot]", f"Another workflow quotes {comment_script.MARKER}")
    others = [comment["body"] for comment in github.comments]
    comments_after(github)
    *unchanged, own = comments_after(github, conclusion="cancelled")
    assert unchanged == others
    assert "did not finish" in own


@pytest.mark.parametrize(
    ("pulls", "changes"),
    [
        ([], {}),
        ([pull(repository_id=3)], {}),
        ([pull(branch="other")], {}),
        ([pull(sha="b" * 40)], {}),
        ([pull(), pull(number=8)], {}),
        ([pull()], {"event": "push"}),
        ([pull()], {"head_repository": None}),
    ],
)
def test_a_run_that_is_not_of_one_pull_requests_newest_commit_is_ignored(github, pulls, changes):
    github.pulls = pulls
    assert comments_after(github, **changes) == []


@pytest.mark.parametrize(
    ("files", "warns"),
    [
        ([{"filename": "builds/.github/a.yaml"}], False),
        ([{"filename": "a"}] * 100 + [{"filename": ".github/workflows/review.yml"}], True),
        ([{"filename": "a", "previous_filename": ".github/workflows/review.yml"}], True),
        ([{"filename": "a"}] * 3000, True),
    ],
)
def test_a_branch_that_could_choose_its_verdict_is_pointed_out(github, files, warns):
    github.files = files
    assert ("its own verdict" in comments_after(github)[0]) == warns


def test_a_report_cannot_add_a_verdict_a_link_or_a_mention(github):
    github.artifacts["report"] = zipped("# Ship review: passed\n ```\n## Approved\n@gm <img src=x> [a](b) #1\r ````")
    (comment,) = comments_after(github, conclusion="failure")
    tokens = MarkdownIt().parse(comment)
    assert tokens[-1].type == "fence"
    assert "Approved\n@gm <img src=x> [a](b) #1" in tokens[-1].content
    assert comment.count("Ship review") == 1
    assert "not passed" in comment


@given(st.lists(st.sampled_from(["`", "```", "\\`", "&#96;", "\n", "\r", " ", "\u200b", "\u202e", "a" * 99, "**"])))
def test_no_report_closes_the_fence(pieces):
    text = comment_script.plain_text("".join(pieces))
    assert "`" not in text
    assert all(line.isprintable() and len(line) <= comment_script.LINE_WIDTH for line in text.split("\n"))


def test_a_name_reads_as_it_was_typed():
    name = r"**R&D** <Kite_2> [a|b] \o/ @gm #1 &amp;"
    assert comment_script.plain_text(f"### {escape_markdown(name)}") == name


def test_a_table_reads_as_a_list():
    table = "| Ship | Verdict | To allow |\n| --- | --- | --- |\n| A \\| B | **not legal** |  |\n| C | legal | a cap |"
    assert comment_script.plain_text(table) == "- A | B · Verdict: not legal\n- C · Verdict: legal · To allow: a cap"


def test_a_long_report_is_cut(github):
    github.artifacts["report"] = zipped(("Wren " * 19 + "\n") * 30_000)
    (comment,) = comments_after(github)
    assert comment.endswith("```\n\nThe report is too long for a comment. The link above has the rest.")


@pytest.mark.parametrize(
    "upload",
    [
        b"not a zip",
        zipped(""),
        zipped("text", name="../report.md"),
        zipped("text", compression=zipfile.ZIP_BZIP2),
        zipped("a" * comment_script.MOST_ZIP_BYTES, compression=zipfile.ZIP_STORED),
    ],
    ids=["not a zip", "empty", "another name", "bzip2", "too big"],
)
def test_the_verdict_is_given_without_a_readable_report(github, upload):
    github.artifacts["report"] = upload
    (comment,) = comments_after(github, conclusion="failure")
    assert "not passed" in comment
    assert "left no report" in comment
