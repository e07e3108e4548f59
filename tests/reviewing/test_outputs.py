"""What a review writes is fit for players to read, and for GitHub to take."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from shipgen.loading.file_names import name_problem
from tests.reviewing.repository import ILLEGAL, commit, review, ship, start

BLOCK = """\
axiom:
  budgets: {builds/boss.yaml: 90}
  parts:
    modules:
      - name: Galley
        bp: 1
      # The zzz ending
      - name: Zzz Room
        bp: 7717
        effect: >
          It wakes
          the zzz sleeper.
        hidden: true
      - {name: Library, bp: 2}
"""
FLOW = """\
axiom:
  parts:
    modules: [{name: Zzz Room, hidden: yes, bp: 7717, effect: "It wakes
      the zzz sleeper."},
      {name: Galley, bp: 1}]
"""


def all_output():
    result = review("--annotations", ".git/marks")
    return (result.output + Path(".git/marks").read_text(encoding="utf-8")).lower()


@pytest.mark.parametrize("campaign", [BLOCK, FLOW], ids=["block", "flow"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("bp: 1", "bp: 3"),
        ("7717", "7718"),
        ("7717", "zzz"),
        ("Zzz Room", "Zzz Hall"),
        ("hidden", "hiden"),
        ("axiom:", "axiom: ["),
        ("  parts:", "  banned: [Zzz Room]\n  parts:"),
        ("  parts:", "  gm_notes: zzz\n  parts:"),
    ],
)
def test_a_campaigns_change_shows_no_secret(folder, campaign, old, new):
    start({"shipgen.yaml": campaign, "builds/wren.yaml": ship("Wren")})
    commit({"shipgen.yaml": campaign.replace(old, new)})
    output = all_output()
    assert "```diff" in output
    assert "zzz" not in output
    assert "7717" not in output.partition("```diff")[2]


def test_the_rest_of_a_campaign_is_shown(folder):
    start({"builds/wren.yaml": ship("Wren")})
    commit({"shipgen.yaml": BLOCK})
    output = all_output()
    assert all(words in output for words in ("+      - name: galley", "library", "to keep homebrew hidden"))
    assert "zzz" not in output


def test_a_refit_shows_no_gm_notes(folder):
    start({"builds/a.yaml": ship("A", "gm_notes: zzz old\n"), "builds/b.yaml": ship("B", "gm_notes: zzz gone\n")})
    commit({"builds/a.yaml": ILLEGAL + "gm_notes: zzz new\n", "builds/b.yaml": None})
    assert "zzz" not in all_output()


def test_file_names_and_faults_stay_text(folder):
    name = "@gm <b> ![a](www.example.com) #1 a@b.example 0123abcd"
    start({"builds/wren.yaml": ship("Wren")})
    commit({f"builds/{name}.yaml": ship("A"), f"{name}\n# x": "", "shipgen.yaml": f"# ```\nname: '{name}'\n"})
    report = review().stdout
    assert report.startswith("# Ship review: not passed\n")
    before_code, _, rest = MarkdownIt("commonmark", {"html": True}).enable("table").render(report).partition("<pre>")
    prose = before_code + rest.partition("</pre>")[2]
    live = ("<b>", "<img", "<a ", "@gm", "#1", "@b", "www.", "0123abcd", "<h1>x")
    assert [text for text in live if text in prose] == []


@pytest.mark.slow
def test_a_huge_branch_fits_a_comment(folder):
    start({"builds/wren.yaml": ship("Wren")})
    ships = {f"builds/{number}.yaml": ship(f"Ship {number}") for number in range(120)}
    commit(ships | {"builds/z.yaml": ILLEGAL, "shipgen.yaml": f"# {'long ' * 20_000}\n"})
    report = review().stdout
    assert len(report) < 61_000
    assert all(words in report for words in ("`no-mount`", "| and 21 more |", "```diff"))
    assert report.splitlines()[-1].startswith("**This report is cut")


@pytest.mark.slow
def test_every_ship_gets_a_sheet_that_can_be_uploaded_and_no_file_is_lost(folder, tmp_path_factory):
    output = tmp_path_factory.mktemp("sheets")
    (output / "sheets").mkdir()
    (output / "sheets/who.pdf").write_bytes(b"mine")
    start({"builds/wren.yaml": ship("Wren")})
    commit({"builds/who?.yaml": ship("A"), "builds/who.yaml": ship("B"), "builds/who.pdf/c.yaml": ship("C")})
    assert "set aside" in review("--sheets", output).stderr
    assert "set aside" not in review("--sheets", output).stderr
    files = {path.relative_to(output).as_posix(): path.read_bytes() for path in output.rglob("*") if path.is_file()}
    assert not any(map(name_problem, files))
    assert sum(content.startswith(b"%PDF") for content in files.values()) == 3
    assert b"mine" in files.values()
