"""The whole path of a submission, with real git."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from shipgen.reviewing import report as reporting
from tests.pages import read_pdf
from tests.reviewing.repository import ILLEGAL, commit, git, review
from tests.support import FRIGATE, run, write


def campaign_with(more):
    return {"shipgen.yaml": Path("shipgen.yaml").read_text(encoding="utf-8") + more}


@pytest.fixture(autouse=True)
def _repository(folder):
    run("init", "--url", "https://example.com/shipgen")
    git("init", "-b", "main")
    commit({"builds/wren.yaml": FRIGATE, "gm/secret.yaml": FRIGATE})
    git("switch", "-c", "player")


def test_submit_mend_and_change_a_house_rule():
    assert "gm/" not in git("ls-files")
    assert "No ship has changed." in review().stdout

    ship = FRIGATE.replace("Wren", "Tern").replace("Frigate", "Destroyer") + "secondary_core: Compact\n"
    commit({"builds/tern.yaml": ship + "weapons: [Mass Driver]\n"})
    result = review()
    assert result.exit_code == 1
    assert all(words in result.stdout for words in ("| Tern | new | **not legal**", "`no-mount`", "Help:", "**HP**"))

    commit({"builds/tern.yaml": ship})
    assert review().exit_code == 0
    git("switch", "main")
    git("merge", "player")

    git("switch", "-c", "gm")
    commit(campaign_with("  house_rules: {secondary_core_bay: required}\n"))
    result = review("--trust-campaign")
    assert result.exit_code == 1
    assert "changes the campaign file" in result.stdout.splitlines()[2]
    assert "| Tern | same file, new result | **not legal** (was legal)" in result.stdout
    assert "Wren" not in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        lambda: campaign_with("severity: {no-mount: off}\n"),
        lambda: campaign_with("waivers: [{build: builds/wren.yaml, rule: no-mount, reason: Mine}]\n"),
        lambda: campaign_with("  parts: {weapons: [{name: Railgun, mount: light}]}\n"),
    ],
)
def test_a_player_cannot_pass_by_editing_the_rules(rules):
    commit({"builds/wren.yaml": ILLEGAL, **rules()})
    result = review()
    assert result.exit_code == 1
    assert "legal only by" in result.stdout
    assert review("--trust-campaign").exit_code == 0


def test_a_player_cannot_pass_by_removing_the_campaign_or_planting_another():
    dear = FRIGATE.replace("Frigate", "Destroyer").replace("40", "200") + "bays: 4x Medical Bay\nshields: Standard\n"
    dear = dear.replace("Compact", "Standard") + "armor: Standard\nweapons: Siege Laser\n"
    commit({"builds/mine/ship.yaml": dear, "builds/mine/shipgen.yaml": "name: Mine"})
    assert "second campaign" in review("--trust-campaign").stdout
    commit({"shipgen.yaml": None, "builds/mine/shipgen.yaml": None})
    result = review()
    assert result.exit_code == 1
    assert "legal only by" in result.stdout


def test_renames_removals_budgets_systems_and_other_files_are_told():
    commit(
        {
            "builds/wren.yaml": None,
            "builds/party/wren.yaml": "name: Wren\nsystem: glog-astra\nclass: Fighter\n",
            "builds/first-ship.yaml": Path("builds/first-ship.yaml").read_text().replace("#budget:", "budget: 70"),
            ".github/workflows/review.yml": "on: push\n",
        }
    )
    result = review()
    assert result.exit_code == 0
    assert "| Wren | renamed | legal | system: axiom → glog-astra |" in result.stdout
    assert "budget: none → 70 BP" in result.stdout
    assert "- .github/workflows/review.yml (changed)" in result.stdout
    commit({"builds/party/wren.yaml": None})
    assert "| Wren | removed |" in review().stdout


def test_it_passes_over_the_bases_own_faults_and_leaves_the_work_tree_alone(folder, monkeypatch):
    git("switch", "main")
    commit({"builds/later.yaml": ILLEGAL})
    git("switch", "player")
    commit({"builds/wren.yaml": FRIGATE + "shields: Basic\n", ".gitattributes": "builds/* export-ignore\n"})
    write("builds/wren.yaml", "half: [typed")
    before = (folder / ".git/index").read_bytes()
    monkeypatch.chdir("builds")
    result = review("--sheets", folder / "out")
    assert result.exit_code == 0
    assert "later" not in result.stdout
    assert "not committed" in result.stderr
    assert (Path("wren.yaml").read_text(), (folder / ".git/index").read_bytes()) == ("half: [typed", before)
    assert "Basic Shield" in read_pdf((folder / "out/sheets/wren.pdf").read_bytes()).text


def test_an_unknown_ref_and_a_shallow_clone_say_what_to_do(folder, tmp_path_factory, monkeypatch):
    result = run("review", "--base", "mian")
    assert result.exit_code == 2
    assert "git fetch" in result.stderr
    commit({"builds/wren.yaml": ILLEGAL})
    clone = tmp_path_factory.mktemp("clone")
    git("clone", "--depth=1", "--no-single-branch", folder.as_uri(), clone)
    monkeypatch.chdir(clone)
    result = run("review", "--base", "origin/main")
    assert result.exit_code == 2
    assert "fetch-depth: 0" in result.stderr


def test_a_link_out_of_the_repository_is_not_followed(tmp_path_factory):
    Path("builds/link.yaml").symlink_to(write(tmp_path_factory.mktemp("private") / "file", "password: x"))
    commit({})
    result = review()
    assert result.exit_code == 1
    assert "password" not in result.stdout


def test_a_ships_words_stay_words_and_its_secrets_stay_out():
    name = "@gm <img src=x> [a](http://example.com) | #1 \\n::error::x ##[error]y 100%"
    build = ILLEGAL.replace("Wren", f'"{name}"') + f'gm_notes: haunted\n"{name}": 1\n'
    commit({"builds/a,b:c.yaml": build, "builds/wren.yaml": FRIGATE + f'notes: "{name}"\ngm_notes: haunted\n'})
    report = review().stdout
    html = MarkdownIt("commonmark", {"html": True}).enable("table").render(report)
    assert not any(live in html for live in ("<img", "<a ", "@gm", "#1", "haunted", "http://"))
    *commands, closing = run("check", "--format", "github").stdout.splitlines()
    assert closing == "Checked 4 files: 2 errors."
    assert [line.partition(",line=")[0] for line in commands] == ["::error file=builds/a%2Cb%3Ac.yaml"] * 2
    assert "%0Ahelp: " in commands[0]


def test_the_report_fits_a_comment_with_the_illegal_ships_first(monkeypatch):
    monkeypatch.setattr(reporting, "MOST_BYTES", 5000)
    commit({f"builds/{n}.yaml": FRIGATE for n in range(8)} | {"builds/z.yaml": ILLEGAL})
    report = review().stdout
    assert len(report.encode()) <= 5000
    assert "`no-mount`" in report
    assert "It has left out Wren, Wren, Wren and " in report.splitlines()[-1]


def test_a_part_that_the_branch_redefines_lists_its_ships():
    commit(campaign_with("  parts: {weapons: [{name: Light Laser Cannon, damage: 200}]}\n"))
    report = review().stdout
    assert "| First Ship | same file, new result |" in report
    assert "Light, 200 damage" in report


def test_a_ship_cannot_leave_its_cap_by_moving():
    git("switch", "main")
    commit(
        {
            "shipgen.yaml": "axiom: {budgets: {builds/party: 17}}",
            "builds/party/tern.yaml": FRIGATE.replace("Wren", "Tern"),
        }
    )
    git("switch", "player")
    git("merge", "main")
    commit({"builds/party/tern.yaml": None, "builds/tern.yaml": FRIGATE.replace("Wren", "Tern") + "shields: Basic\n"})
    result = review()
    assert result.exit_code == 1
    assert "moving it to a path with other rules" in result.stdout


def test_fitting_hidden_homebrew_is_flagged():
    commit(campaign_with("  parts: {modules: [{name: Doom Room, bp: 0, hidden: true}]}\n"))
    commit(
        {"builds/wren.yaml": FRIGATE.replace("Frigate", "Destroyer") + "bays: Doom Room\n", "builds/big": "name: [Big"}
    )
    report = review().stdout
    assert "hidden homebrew: none → Doom Room" in report
    assert "builds/big (new). **It was not judged.**" in report


@pytest.mark.parametrize("path", ["builds/.kite.yaml", "builds/.ann/kite.yaml"])
def test_a_ship_in_a_hidden_place_is_said_to_be_passed_over(path):
    commit({path: FRIGATE.replace("Wren", "Kite")})
    assert "take the dot off" in run("review", "--base", "main").stdout


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("builds/Wren.yml", "would write the same sheet"),
        ("builds/tern", "end the name with .yaml"),
        ("builds/tern.yaml.txt", "end the name with .yaml"),
    ],
)
def test_a_file_name_that_would_keep_a_ship_from_the_catalog_fails(path, words):
    commit({path: FRIGATE.replace("Wren", "Tern")})
    result = review()
    assert result.exit_code == 1
    assert words in result.stdout


def test_the_same_name_in_another_folder_and_a_retired_ship_pass():
    commit({"builds/wren.yaml": None, "builds/wren.yaml.old": FRIGATE})
    assert review().exit_code == 0
    commit({"builds/party/first-ship.yaml": "system: glog-astra\nname: Gnat\nclass: Fighter\n"})
    assert review().exit_code == 0


def test_a_new_picture_lists_its_ship():
    Image.new("RGB", (8, 8), "red").save("builds/art.png")
    commit({"builds/wren.yaml": FRIGATE + "image: art.png"})
    git("branch", "-f", "main")
    commit({"README.md": "Ours"})
    assert "No ship has changed." in review().stdout
    Image.new("RGB", (8, 8), "blue").save("builds/art.png")
    commit({})
    assert "Its picture has changed." in review().stdout


def test_annotations_mark_only_this_branchs_files_by_their_paths_from_the_top(folder, monkeypatch):
    commit({"builds/old.yaml": ILLEGAL})
    git("branch", "-f", "main")
    review("--annotations", ".git/marks")
    assert Path(".git/marks").read_text() == ""
    commit({"builds/party/tern.yaml": ILLEGAL, **campaign_with("papr: a4\n")})
    monkeypatch.chdir("builds")
    assert review("--annotations", folder / ".git/marks").exit_code == 1
    marked = [line.partition(",")[0] for line in (folder / ".git/marks").read_text().splitlines()]
    assert marked == ["::error file=shipgen.yaml", "::error file=builds/party/tern.yaml"]
