"""A campaign's accent colour and templates."""

import pytest

from shipgen.markup.palette import palette
from tests.support import FRIGATE, report, run, write


@pytest.fixture(autouse=True)
def _campaign(folder):
    write("shipgen.yaml", "accent: '#8a1c1c'\ntemplates: look\n")
    write("builds/wren.yaml", FRIGATE + "gm_notes: It is haunted.\n")
    write("look/print/extra.css", "h1 { color: {{ colour.accent }}; text-transform: uppercase }")


def test_the_accent_and_an_override_reach_the_page(folder):
    write("look/print/page.html", '{% include "shipgen/print/page.html" %}<p>Property of {{ sheet.title }}</p>')
    assert run("build", "builds/wren.yaml", "--format", "html").exit_code == 0
    page = (folder / "out/sheets/wren.html").read_text(encoding="utf-8")
    assert "h1 { color: #8a1c1c; text-transform: uppercase }" in page
    assert "Property of Wren" in page
    assert palette(None)["accent"] not in page


def test_a_pale_accent_is_darkened_until_it_can_be_read():
    assert palette((255, 255, 0))["accent"] == "#737300"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [("print/page.css", "\n{% if %}", "look/print/page.css, line 2"), ("extra.css", "", "print/extra.css")],
)
def test_a_bad_template_is_a_campaign_error(name, text, words):
    write(f"look/{name}", text)
    (error,) = report()["campaign"]["diagnostics"]
    assert error["rule"] == "bad-template"
    assert words in f"{error['message']} {error['help']}"


@pytest.mark.parametrize(
    "code", ["{{ sheet.__class__.__mro__ }}", "{{ sheet.gm_notes }}", "{% include '../builds/wren.yaml' %}"]
)
def test_a_template_stays_in_its_sandbox(code):
    write("look/print/page.html", f"<p>\n{code}")
    result = run("build", "--format", "html")
    assert result.exit_code == 2
    assert "print/page.html, line 2" in result.stderr
    assert "haunted" not in result.output
