"""The API agrees with the commands, and keeps to what it promises about campaigns, files and errors."""

import dataclasses
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

from shipgen import Diagnostic, ShipgenError, judge_file, judge_text
from shipgen.compiler.build import compile_file
from shipgen.compiler.template_ship import own_sheet
from tests.support import EXAMPLES, FRIGATE, run, write

ONE_OF_EACH_GAME = list({path.parent: path for path in reversed(EXAMPLES)}.values())


@pytest.mark.parametrize("path", ONE_OF_EACH_GAME, ids=lambda path: path.parent.name)
def test_the_api_the_json_and_a_template_get_the_same_ship(path):
    (reported,) = json.loads(run("stats", path, "--format", "json").stdout)["ships"]
    given = own_sheet(compile_file(path), "", "").ship
    assert (reported["weapons"], reported["parts"]) == (given["weapons"], given["parts"])
    assert reported["parts"] or reported["weapons"]
    for verdict in (judge_file(path), judge_text(path.read_bytes())):
        for key in ("name", "system", "legal", "stats", "weapons", "parts"):
            assert getattr(verdict, key) == reported[key]
        assert verdict.diagnostics == tuple(Diagnostic(**found) for found in reported["diagnostics"])
        assert verdict.chat() + "\n" == run("stats", path, "--format", "chat").stdout


@pytest.mark.parametrize(
    "text",
    ["", "name: [", "\ud83d", b"\xff\xfe\xfd", "#" * 300_000, FRIGATE.replace("Frigate", "Barge")],
    ids=["empty", "unclosed", "half an emoji", "no text", "too long", "no such hull"],
)
def test_an_unreadable_text_is_a_verdict_without_a_sheet(text):
    verdict = judge_text(text)
    assert (verdict.legal, verdict.stats, verdict.weapons, verdict.parts) == (False, None, None, None)
    assert verdict.diagnostics[0].severity == "error"
    assert "\n• Line " in verdict.chat()
    for sheet in (verdict.html, verdict.pdf):
        with pytest.raises(ShipgenError, match="no sheet"):
            sheet()


def test_the_json_of_an_unreadable_ship_has_null_weapons_and_parts(folder):
    (ship,) = json.loads(run("stats", write("a.yaml", "name: ["), "--format", "json").stdout)["ships"]
    assert (ship["weapons"], ship["parts"]) == (None, None)


def test_a_changed_campaign_counts_at_once_and_only_for_later_verdicts(folder):
    build = write("builds/wren.yaml", FRIGATE)
    write("shipgen.yaml", "name: First\naxiom: {max_budget: 99}")
    before = judge_file(build)
    write("shipgen.yaml", "name: Later\naxiom: {max_budget: 15}")
    assert (before.legal, judge_file(build).legal) == (True, False)
    assert not judge_text(FRIGATE, campaign="shipgen.yaml").legal
    assert judge_text(FRIGATE).legal
    assert judge_file(build, campaign=write("other.yaml", "name: Other")).legal
    assert "First" in before.html()


def test_a_waiver_goes_by_the_place(folder):
    campaign = write("shipgen.yaml", "waivers: [{build: gm/boss.yaml, rule: over-budget, reason: A gift}]")
    dear = FRIGATE.replace("40", "15")
    (waived,) = judge_text(dear, campaign=campaign, place=".\\gm\\boss.yaml").diagnostics
    assert (waived.severity, waived.waiver) == ("note", "A gift")
    assert not judge_text(dear, campaign=campaign).legal


def test_only_a_file_gets_its_picture(folder):
    build = write("builds/wren.yaml", FRIGATE + "image: secret.png\n")
    Image.new("RGB", (9, 9)).save("builds/secret.png")
    assert "data:image/png" in judge_file(build).html()
    assert "data:image/png" not in judge_text(build.read_text()).html()
    # Nor does a verdict tell whether a file is there.
    assert judge_text(FRIGATE + "image: absent.png\n").diagnostics == ()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: judge_file("absent.yaml"), "no file called absent.yaml"),
        (lambda: judge_file("."), "is a folder"),
        (lambda: judge_file("a\0.yaml"), "no file called"),
        (lambda: judge_file("n" * 5000), "n" * 50),
        (lambda: judge_text(FRIGATE, campaign="absent.yaml"), "no file called absent.yaml"),
        (lambda: judge_text(FRIGATE, campaign=write("c.yaml", "name: A\npaper: a9")), "c.yaml:2: "),
        (lambda: judge_file(write("shipgen.yaml", "name: [").with_name(write("a.yaml", FRIGATE).name)), "mended"),
        (lambda: judge_file(write("shipgen.yml", "").with_name(write("a.yaml", FRIGATE).name)), "rename it"),
        (lambda: judge_text(FRIGATE).html(paper="a9"), "'letter' or 'a4', not 'a9'"),
        (lambda: judge_text(FRIGATE).pdf(printer="laser"), "not 'laser'"),
    ],
)
def test_what_stops_a_call_is_the_one_exception(folder, capfd, call, words):
    with pytest.raises(ShipgenError, match=words):
        call()
    assert capfd.readouterr() == ("", "")


def test_a_failing_template_is_the_one_exception(folder):
    write("look/sheets/axiom.html", "{{ ship.nmae }}")
    verdict = judge_text(FRIGATE, campaign=write("shipgen.yaml", "templates: look"))
    with pytest.raises(ShipgenError, match="did you mean name"):
        verdict.html()


def test_a_verdict_cannot_be_changed_and_gives_no_secret():
    verdict = judge_text(FRIGATE.replace("40", "15") + "gm_notes: a traitor\n")
    verdict.stats.clear()
    assert verdict.stats["bp_total"] == 16
    with pytest.raises(AttributeError):
        verdict.legal = True
    with pytest.raises(dataclasses.FrozenInstanceError):
        verdict.diagnostics[0].severity = "note"
    given = [verdict, verdict.diagnostics, verdict.stats, verdict.parts, verdict.chat(), verdict.html()]
    assert "traitor" not in repr(given)
    assert "DRAFT" in verdict.html()


def test_threads_get_what_one_thread_gets():
    def pages(path: Path):
        verdict = judge_file(path)
        return verdict.chat(), verdict.html()

    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(pages, ONE_OF_EACH_GAME)) == list(map(pages, ONE_OF_EACH_GAME))
