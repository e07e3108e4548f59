"""Both printers print to one standard. `pytest --printer browser` gives every other page test to the browser too."""

import base64
import http.server
import io
import re
import threading

import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader

from shipgen.campaign.campaign import BY_THE_RULEBOOK
from shipgen.compiler.sheets import rules_card
from shipgen.document.blocks import Prose, Sheet, full_width
from shipgen.document.look import PLAIN, Look
from shipgen.layout.style import PAPERS
from shipgen.printing.pdf import print_html, print_pdf
from tests.fonts import stretched_font
from tests.pages import print_sheet, read_pdf
from tests.printing.support import MARKED, assert_blank_and_cross_show, footers, two_page_sheet

pytestmark = pytest.mark.usefixtures("each_printer")
LETTER = PAPERS["letter"]


def sheet_of(text, look=PLAIN):
    return Sheet("Wren", "", (full_width(Prose((text,))),), look=look)


@pytest.fixture
def server():
    """A server on this computer. Its `callers` has an entry for each connection."""

    class Listener(http.server.HTTPServer):
        def verify_request(self, request, address):
            self.callers.append(address)
            return False

    with Listener(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler) as listener:
        listener.callers = []
        threading.Thread(target=listener.serve_forever, args=(0.01,)).start()
        yield listener
        listener.shutdown()


def test_a_full_leaf_has_its_planned_pages_and_footers():
    front, back = print_sheet(two_page_sheet()).pages
    for page, number in ((front, "1 of 2"), (back, "2 of 2")):
        assert "Meridian Crown · AxiomRPG" in page
        assert number in page


def test_a_card_fits_a4():
    assert print_sheet(rules_card(BY_THE_RULEBOOK.system("sta"), BY_THE_RULEBOOK), "a4").pages


def test_blanks_crosses_and_an_odd_footer_show():
    pdf = print_pdf(MARKED, LETTER).data
    assert_blank_and_cross_show(pdf)
    assert footers(pdf) == ['Wren "</style>\\ 1 of 1']


def test_a_page_gives_the_same_bytes_whatever_was_printed_before():
    first = print_pdf(MARKED, LETTER).data
    print_pdf(sheet_of("Another", Look(accent=(200, 0, 0))), PAPERS["a4"])
    assert print_pdf(MARKED, LETTER).data == first
    assert PdfReader(io.BytesIO(first), strict=True).metadata.creation_date is None


def test_only_characters_that_no_font_has_are_missing():
    assert print_pdf(sheet_of("Łódź – Жук \u0378 − \U0003fff0"), LETTER).missing_characters == (
        "\u0378",
        "\U0003fff0",
    )


def test_a_picture_in_the_page_is_printed_at_the_first_try():
    for colour, kind in (("navy", "png"), ("teal", "jpeg"), ("red", "webp")):
        picture = io.BytesIO()
        Image.new("RGB", (900, 600), colour).save(picture, kind)
        url = f"data:image/{kind};base64,{base64.b64encode(picture.getvalue()).decode()}"
        for html in (f'<img src="{url}" width=90>', f'<p style="background: url({url})">Text'):
            assert b"/Subtype /Image" in print_html(html, PLAIN).data


def test_a_pages_own_styles_win():
    own = "<style>p { display: block } @page { margin: 1in; @bottom-right { content: none } }</style>"
    given = '#a { display: none } @page { size: letter; margin: 0.1in; @bottom-right { content: "Footer" } }'
    assert read_pdf(print_html(f"{own}<p id=a>Shown", PLAIN, given).data).text == "Shown"


def test_a_campaign_can_change_the_footer():
    look = Look(templates=(("print/extra.css", '@page { @bottom-left { content: "Our table" } }'),))
    assert footers(print_pdf(sheet_of("Text", look), LETTER).data) == ["Our table 1 of 1"]


def test_a_page_reads_no_file_and_no_network_and_runs_no_script(tmp_path, server, caplog):
    Image.new("RGB", (37, 23)).save(tmp_path / "a.png")
    (tmp_path / "a.css").write_text('body::after { content: "Private" }')
    (tmp_path / "a.html").write_text("Private")
    css, html = "", "<p>Public</p><script>document.body.append('Script')</script>"
    for folder in (tmp_path.as_uri(), f"http://127.0.0.1:{server.server_port}"):
        css = f'@import "{folder}/a.css"; {css} p {{ background: url("{folder}/a.png") }}'
        html += (
            f'<link rel=stylesheet href="{folder}/a.css"><link rel=preconnect href="{folder}">'
            f'<img src="{folder}/a.png" alt="" '
            'onerror="document.body.append(`Script`)">'
            f'<iframe src="{folder}/a.html"></iframe>'
            f'<object data="{folder}/a.html"></object><meta http-equiv=refresh content="0; {folder}/a.html">'
        )
    look = Look(templates=(("print/extra.css", css), ("print/page.html", html)))
    for _ in range(2):
        (page,) = PdfReader(io.BytesIO(print_pdf(sheet_of("Text", look), LETTER).data)).pages
        assert not re.search("Private|Script", page.extract_text())
        assert "Public" in page.extract_text()
        # A browser may draw its own sign for a broken picture.
        assert (37, 23) not in [picture.image.size for picture in page.images]
    assert server.callers == []
    caplog.clear()


@pytest.mark.slow
@pytest.mark.parametrize("place", ["page", "stylesheet"])
def test_a_templates_font_is_replaced_when_its_file_changes(place):
    widths = []
    for wide in (1, 1.2, 1):
        url = "data:font/ttf;base64," + base64.b64encode(stretched_font("Stencil", wide=wide)).decode()
        css = f'@font-face {{ font-family: Stencil; src: url("{url}") }} p {{ font: 20pt Stencil }}'
        if place == "page":
            pdf = print_html(f"<html><head><style>{css}</style></head><body><p>W</p></body></html>", PLAIN)
        else:
            pdf = print_html("<html><head></head><body><p>W</p></body></html>", PLAIN, css)
        with pdfplumber.open(io.BytesIO(pdf.data)) as printed:
            widths.append(printed.chars[0]["width"])
    assert widths == pytest.approx([widths[0], 1.2 * widths[0], widths[0]], rel=0.01)
