"""Whatever a user types is printed, as text, inside the margins."""

import pytest
from PIL import Image

from shipgen.compiler.sheets import ship_sheet
from shipgen.document.blocks import Prose, Sheet, full_width
from shipgen.document.look import Look
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS
from shipgen.markup.html import standalone_html
from shipgen.printing.pdf import print_pdf
from tests.pages import print_build
from tests.support import FRIGATE, compiled

MARKUP = """</style></svg><script>alert(1)</script>" onload="x {{ 7*7 }} \\" } body { color: red }"""
WREN = {
    "name": "Wren",
    "chassis": "Frigate",
    "power_core": "Compact",
    "thrusters": "Standard",
    "life_support": "Emergency",
}


@pytest.mark.slow
def test_markup_in_every_field_stays_text():
    build = {**WREN, **dict.fromkeys(("name", "description", "author", "faction", "tags", "notes"), MARKUP)}
    build["weapons"] = [{"name": "Mining Laser", "label": MARKUP}]
    html = standalone_html(fit(ship_sheet(compiled(build)), PAPERS["letter"]))
    assert "<script" not in html
    assert '" onload' not in html
    assert html.count("</style>") == 1
    assert print_build(build).text.count("<script>alert(1)</script>") >= 7


@pytest.mark.slow
@pytest.mark.parametrize("name", ["The " + "Very " * 40 + "Long Ship", "W" * 150, "Ἀργώ Жар-птица Đặng"], ids=len)
def test_names_wrap_and_are_whole(name):
    (page,) = print_build({**WREN, "name": name}).pages
    assert page.replace(" ", "").startswith(name.replace(" ", ""))


@pytest.mark.slow
def test_long_notes_run_on_behind_a_one_page_ship():
    words = [f"word{number}" for number in range(3000)]
    pages = print_build({**WREN, "notes": " ".join(words)}).pages
    assert "Critical hits" in pages[0]
    assert [word for word in " ".join(pages[1:]).split() if word.startswith("word")] == words


@pytest.mark.slow
@pytest.mark.parametrize("size", [(3000, 200), (200, 3000), (8, 8)])
def test_a_picture_of_any_shape_leaves_a_frigate_on_one_page(tmp_path, size):
    Image.new("RGB", size, "navy").save(tmp_path / "art.png")
    build = FRIGATE + "image: art.png\nnotes: Hers."
    assert len(print_build(build, path=tmp_path / "wren.yaml").pages) == 1
    assert b"/Image" in print_pdf(ship_sheet(compiled(build, tmp_path / "wren.yaml")), PAPERS["a4"]).data


def test_a_page_cannot_load_a_file(tmp_path, caplog):
    Image.new("RGB", (8, 8)).save(tmp_path / "private.png")
    look = Look(templates=(("print/page.html", f'<img src="{(tmp_path / "private.png").as_uri()}">'),))
    sheet = Sheet("A", "", (full_width(Prose(("B",))),), look=look)
    pdf = print_pdf(sheet, PAPERS["a4"]).data
    assert b"/Subtype /Image" not in pdf
    assert "may not load" in caplog.text
    caplog.clear()
