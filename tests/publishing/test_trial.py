"""`check` runs a campaign's templates, and `build` warns of restyling that spoils a sheet."""

import shutil

import pytest

from shipgen.systems import system_by_id
from tests.support import FRIGATE, ROOT, report, run, write


@pytest.fixture(autouse=True)
def _campaign(folder):
    write("shipgen.yaml", "name: Rim\ntemplates: look\n")
    write("builds/wren.yaml", FRIGATE)


@pytest.mark.parametrize(
    ("name", "code", "words", "severity"),
    [
        ("sheets/axiom.html", "{{ ship.nmae }}", "no key called 'nmae'", "error"),
        ("sheets/sta.html", "{{ 1/0 }}", "division by zero", "error"),
        ("sheets/genesys.html", "{% if ship.notes %}{{ nots }}{% endif %}", "'nots' is undefined", "error"),
        ("sheets/axiom.html", "{% include 'sheets/_gone.html' %}", "no template called", "error"),
        ("sheets/axiom.html", '<img src="crest.png">', '"crest.png" is left out', "warning"),
        ("print/extra.css", "{{ 1/0 }}", "division by zero", "error"),
        ("print/fonts.css", "{{ 1/0 }}", "division by zero", "error"),
        ("site/index.html", "{{ 1/0 }}", "division by zero", "error"),
        ("site/ship.html", "{{ 1/0 }}", "division by zero", "error"),
        ("site/ship.html", "{{ stats.values.bp_total }}", "bp_total", "warning"),
        ("print/cutouts.html", "{{ 1/0 }}", "division by zero", "warning"),
        ("print/contents.html", "{{ 1/0 }}", "division by zero", "warning"),
    ],
)
def test_check_finds_a_fault_once_at_its_line(name, code, words, severity):
    write(f"look/{name}", f"\n{code}")
    (fault,) = report()["campaign"]["diagnostics"]
    assert (fault["rule"], fault["severity"], fault["line"]) == ("bad-template", severity, 2)
    assert fault["message"].startswith(f"look/{name}, line 2: ")
    assert words in fault["message"]


def test_a_campaign_that_bans_every_hull_still_has_its_sheet_tried():
    write("shipgen.yaml", f"templates: look\naxiom:\n  banned: [{', '.join(system_by_id('axiom').hulls.names)}]\n")
    write("look/sheets/axiom.html", "{{ 1/0 }}")
    (fault,) = report("shipgen.yaml")["campaign"]["diagnostics"]
    assert "division by zero" in fault["message"]


def test_a_mistyped_game_is_named():
    write("look/sheets/axoim.html", "")
    (fault,) = report()["campaign"]["diagnostics"]
    assert "sheets/axiom.html" in fault["help"]


@pytest.mark.slow
@pytest.mark.parametrize("printer", ["weasyprint", "browser"])
def test_build_warns_at_each_run_of_a_spilt_page_and_a_broken_number(printer, request):
    if printer == "browser":
        request.getfixturevalue("browser")
    write("builds/wren.yaml", FRIGATE + "weapons: [Light Laser Cannon]\n")
    write("look/print/extra.css", ".data td.center { font-size: 30pt; line-height: 120pt }")
    for _ in range(2):
        result = run("build", "builds/wren.yaml", "--printer", printer)
        assert result.exit_code == 0
        for words in ("warning[spoilt-sheet]", '"Wren" spills it from 1 page', '"10"', "`fonts`", "sheets/axiom.html"):
            assert words in result.stderr


@pytest.mark.slow
def test_harmless_restyling_gets_no_warning():
    shutil.copy(ROOT / "builds" / "axiom" / "seraphim.yaml", "builds")
    write("look/print/extra.css", "h1 { text-transform: uppercase; letter-spacing: 2pt; color: red }")
    assert "warning" not in run("build", "builds/seraphim.yaml").stderr
