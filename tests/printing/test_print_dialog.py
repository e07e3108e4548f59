"""An HTML sheet prints right from a person's own browser, with the print dialog's defaults."""

import base64

import pytest

from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS
from shipgen.markup.html import standalone_html
from tests.firefox import print_in_firefox
from tests.pages import read_pdf
from tests.printing.support import MARKED, assert_blank_and_cross_show, footers, installed, two_page_sheet


@pytest.fixture
def files(tmp_path):
    sheets = {tmp_path / "marked.html": MARKED, tmp_path / "leaf.html": two_page_sheet()}
    for file, sheet in sheets.items():
        file.write_text(standalone_html(fit(sheet, PAPERS["letter"])), encoding="utf-8")
    return list(sheets)


def assert_printed_right(marked, leaf):
    assert_blank_and_cross_show(marked)
    # This also fails on the browser's own date and address, which lie in the margins.
    assert len(read_pdf(leaf).pages) == 2
    front, back = footers(leaf)
    assert front.startswith("Meridian Crown · AxiomRPG")
    assert front.endswith("1 of 2")
    assert back == front.replace("1 of 2", "2 of 2")


def test_chromium(browser, files):
    page = browser.new_page()
    pdfs = []
    for file in files:
        page.goto(file.as_uri())
        page.evaluate("document.fonts.ready")
        session = page.context.new_cdp_session(page)
        defaults = {"displayHeaderFooter": True, "printBackground": False, "preferCSSPageSize": True}
        pdfs.append(base64.b64decode(session.send("Page.printToPDF", defaults)["data"]))
    assert_printed_right(*pdfs)


@pytest.mark.slow
def test_firefox(files, tmp_path_factory):
    firefox = installed("firefox-esr", "firefox")
    assert_printed_right(*print_in_firefox(firefox, files, tmp_path_factory.mktemp("firefox")))
