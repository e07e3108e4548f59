"""A campaign's own fonts: reading them, refusing them, and noticing when they change."""

import base64
import io
from pathlib import Path

import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont

from shipgen.builder.app import builder_app
from shipgen.campaign import fonts
from shipgen.campaign.file import load_campaign
from shipgen.document.fonts import BUNDLED
from tests.fonts import stretched_font
from tests.support import FRIGATE, ROOT, run, write


@pytest.fixture(autouse=True)
def in_a_campaign(tmp_path, monkeypatch):
    (tmp_path / "campaign").mkdir()
    monkeypatch.chdir(tmp_path / "campaign")


def campaign_with(data, role="body", typed="text.ttf"):
    Path("text.ttf").write_bytes(data)
    return load_campaign(write("shipgen.yaml", f"name: Run\nfonts:\n  {role}: {typed}\n"))


def variable_font():
    builder = FontBuilder(font=TTFont(io.BytesIO(stretched_font("Wide"))))
    builder.setupFvar([("wght", 100, 400, 900, "Weight")], [])
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def assert_refused(campaign, cause):
    (error,) = campaign.diagnostics
    assert (error.rule, error.span.line, error.span.column) == ("bad-font", 3, 9)
    assert cause in error.message
    assert campaign.look.fonts == BUNDLED


@pytest.mark.parametrize(
    ("role", "replaced"), [("body", {"plain", "strong"}), ("bold", {"strong"}), ("heading", {"display"})]
)
def test_any_one_font_may_be_given(role, replaced):
    campaign = campaign_with(stretched_font("Wide"), role)
    assert campaign.diagnostics == ()
    assert {face for face, font in campaign.look.fonts._asdict().items() if not font.is_bundled} == replaced


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is not a TTF or OTF file"),
        (lambda: b"PK\3\4 an archive", "is not a TTF or OTF file"),
        (lambda: b"wOF2" + bytes(40), "is a WOFF2 web font"),
        (lambda: b"ttcf" + bytes(40), "is a collection"),
        (lambda: b"OTTO", "is damaged or cut short"),
        (lambda: stretched_font("Wide")[:-40], "is damaged or cut short"),
        (variable_font, "is a variable font"),
    ],
)
def test_a_file_that_is_no_usable_font_is_a_located_error(make, cause):
    assert_refused(campaign_with(make()), cause)


@pytest.mark.parametrize(("typed", "cause"), [("other.ttf", "is not there"), ("../text.ttf", "is outside")])
def test_a_font_must_be_in_the_campaigns_folder(typed, cause):
    Path("../text.ttf").write_bytes(stretched_font("Wide"))
    assert_refused(campaign_with(b"", typed=typed), cause)


def test_a_font_over_the_limit_is_refused():
    assert_refused(campaign_with(bytes(fonts.MAX_BYTES + 1)), "is over the limit of 20 MB")


@pytest.mark.slow
def test_a_changed_font_file_is_printed_and_embedded():
    write("builds/wren.yaml", (ROOT / "builds/black-hack/hornet.yaml").read_text(encoding="utf-8"))
    widths = []
    for data in (stretched_font("First"), stretched_font("Second", wide=1.2, otf=True)):
        campaign_with(data)
        result = run("build", "builds/wren.yaml", "--format", "pdf,html", "-j1")
        (sheet,) = Path("out/sheets").rglob("wren.pdf")
        assert "up to date" not in result.stderr
        assert base64.b64encode(data).decode() in sheet.with_suffix(".html").read_text(encoding="utf-8")
        with pdfplumber.open(sheet) as pdf:
            digit = next(char for char in pdf.pages[0].chars if char["text"] == "1" and char["size"] < 8)
        widths.append(digit["width"])
    assert widths[1] == pytest.approx(1.2 * widths[0], rel=0.01)


def test_the_builders_preview_gets_the_font():
    campaign = campaign_with(stretched_font("Wide"))
    write("builds/wren.yaml", FRIGATE)
    css = builder_app(Path("builds"), lambda: campaign).test_client().get("/assets/fonts.css").text
    assert base64.b64encode(stretched_font("Wide")).decode() in css


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("DejaVu Sans", "did you mean fonts/DejaVuSans.TTF?"),
        ("dejavusans.ttf", "did you mean fonts/DejaVuSans.TTF?"),
        ("Garamond", "give a file, not a font's name"),
        ("garamond.ttf", "its path starts from the campaign's folder"),
    ],
)
def test_a_font_that_is_not_there_gets_a_hint(typed, advice):
    write("fonts/DejaVuSans.TTF", "")
    (error,) = campaign_with(b"", typed=typed).diagnostics
    assert error.help.startswith(advice)
