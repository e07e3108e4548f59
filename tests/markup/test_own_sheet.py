"""A campaign's own sheet: what it is given, where it is used, and the fonts and pictures that it may reach."""

import json
import re
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from shipgen.builder.preview import preview_of
from shipgen.campaign.file import load_campaign
from shipgen.compiler.build import compile_file
from shipgen.compiler.sheets import ship_sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS
from shipgen.markup.html import unstyled_html
from shipgen.printing.choice import printing_with
from shipgen.printing.pdf import print_pdf
from shipgen.resources import FONTS
from shipgen.systems import SYSTEM_IDS
from tests.pages import read_pdf
from tests.reviewing.repository import commit, picture, review, start
from tests.support import EXAMPLES, FRIGATE, ROOT, in_campaign, load_cases, report, run, write

MANUAL = (ROOT / "docs" / "look.md").read_text(encoding="utf-8")
RECORD_SHEET = ROOT / "examples" / "record-sheet"
CAMPAIGN = "templates: look\n"
ITEM_OF_LIST = {
    **{f"{item}s": item for item in ("headline", "weapon", "part", "track", "band", "reminder")},
    **dict.fromkeys(("errors", "waivers", "actions", "terms"), "term"),
    "crew": "station",
    "people": "person",
}


@pytest.fixture(autouse=True)
def _campaign(folder):
    write("shipgen.yaml", CAMPAIGN)
    write("builds/wren.yaml", FRIGATE + "gm_notes: It is haunted.\n")


def html_of(compiled):
    return unstyled_html(fit(ship_sheet(compiled), PAPERS["letter"]))


def ship_given(compiled):
    return json.loads(re.search(r"<pre>(.*)</pre>", html_of(compiled))[1])


def dump_ships():
    for system_id in SYSTEM_IDS:
        write(f"look/sheets/{system_id}.html", "<pre>{{ ship | tojson }}</pre>")


def ticked(text):
    return set(re.findall(r"`([\w-]+)`", text))


def pdf_text(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def save_picture(path, colour="red"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (4, 4), colour).save(path)


@pytest.mark.slow
def test_the_manual_lists_exactly_the_keys_kinds_and_numbers_of_every_game():
    dump_ships()
    campaign = load_campaign(Path("shipgen.yaml"))
    crewed = write("builds/crewed.yaml", FRIGATE + "stations: {pilot: Ada 6D}\n")
    zoned = write(
        "builds/zoned.yaml",
        "name: Kite\nsystem: genesys\nsilhouette: 4\nspeed: 3\nhandling: 0\narmor: 2\nhull_trauma: 20\n"
        "system_strain: 15\ndefense: 2/1\nftl: Short/slow\n",
    )
    ships = [ship_given(compile_file(path, campaign)) for path in [*EXAMPLES, crewed, zoned]]
    sections = dict(re.findall(r"(?ms)^### (\w+)$(.*?)(?=^#)", MANUAL))
    seen = set()

    def compare(kind, item):
        seen.add(kind)
        assert item.keys() == ticked(" ".join(re.findall(r"(?m)^\| (`.*?) \|", sections[kind]))), kind
        for key in item.keys() & ITEM_OF_LIST.keys():
            for inner in item[key]:
                compare(ITEM_OF_LIST[key], inner)

    found = defaultdict(lambda: [set(), set(), set(), set()])
    for ship in ships:
        compare("ship", ship)
        weapon_numbers, part_kinds, part_numbers, track_kinds = found[ship["system"]]
        weapon_numbers.update(*(weapon["numbers"] for weapon in ship["weapons"]))
        part_kinds.update(part["kind"] for part in ship["parts"])
        part_numbers.update(*(part["numbers"] for part in ship["parts"]))
        track_kinds.update(track["kind"] for track in ship["tracks"])
    assert seen == sections.keys()
    for system_id in SYSTEM_IDS:
        cells = re.search(rf"(?m)^\| `{system_id}` \|(.*)\|$", MANUAL)[1].split("|")
        assert found[system_id] == [ticked(cell) for cell in cells], system_id


def test_a_damaged_ships_data_has_its_numbers_and_no_secret():
    dump_ships()
    more = "weapons: [2x Light Laser Cannon]\ncondition: {hp: 7}\ngm_notes: It is haunted.\n"
    ship = ship_given(in_campaign(CAMPAIGN, FRIGATE + more))
    (weapon,) = ship["weapons"]
    assert (weapon["count"], weapon["marks"], weapon["numbers"]["damage"]) == (2, ["1", "2"], 10)
    (hull,) = ship["tracks"]
    assert (hull["bands"][0]["first"], hull["bands"][-1]["last"], hull["bands"][0]["left"]) == (30, 1, 7)
    assert "haunted" not in json.dumps(ship)


@pytest.mark.parametrize(
    "code",
    ["ship.gm_notes", "sheet", "layout", "file.args", "file.__closure__", "tick_boxes.__globals__", "ship.stats.span"],
)
def test_a_sheet_reaches_nothing_but_its_data(code):
    write("look/sheets/axiom.html", f"<p>\n{{{{ {code} }}}}")
    (error,) = report()["campaign"]["diagnostics"]
    assert error["message"].startswith("look/sheets/axiom.html, line 2: ")


def test_users_text_stays_text_even_in_a_stylesheet():
    write("look/sheets/axiom.html", '<style>{% include "sheets/a.css" %}</style>{{ ship.name }}{{ ship.notes }}')
    write("look/sheets/a.css", 'p::after { content: "{{ ship.name }}" }')
    html = html_of(in_campaign(CAMPAIGN, FRIGATE.replace("Wren", "</style><u>") + "notes: <u>{{ 1/0 }}\n"))
    assert "<u>" not in html
    assert "&lt;u&gt;{{ 1/0 }}" in html


def test_a_draft_is_stamped_whatever_the_template_says():
    write("look/sheets/axiom.html", "Mine")
    assert "DRAFT" not in html_of(in_campaign(CAMPAIGN, FRIGATE))
    html = html_of(in_campaign(CAMPAIGN, FRIGATE.replace("budget: 40", "budget: 1")))
    assert "DRAFT: this ship is not legal" in html
    assert "over-budget" in html


@pytest.mark.slow
def test_the_sheet_is_used_everywhere_with_its_font_and_picture():
    save_picture("look/art/crest.png")
    shutil.copy(FONTS / "Play-Bold.ttf", "look/stencil.ttf")
    face = "@font-face { font-family: Stencil; src: url(\"{{ file('stencil.ttf') }}\") } p { font-family: Stencil }"
    body = "<p>Hulk {{ ship.name }}</p><img src=\"{{ file('art/crest.png') }}\">"
    write("look/sheets/axiom.html", f"<style>{face}</style>{body}")
    write("fight.encounter.yaml", "name: Fight\nparty: [builds/wren.yaml]\nopposition: [builds/wren.yaml]\n")
    assert run("build", "--format", "pdf,html", "--book").exit_code == 0
    assert run("packet", "fight.encounter.yaml", "-o", "packet.pdf").exit_code == 0
    for path in ("out/sheets/wren.pdf", "out/book.pdf", "packet.pdf"):
        assert "Hulk Wren" in pdf_text(path), path
    (page,) = PdfReader("out/sheets/wren.pdf").pages
    assert len(page.images) == 1
    assert any("Stencil" in font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values())
    assert "Hulk Wren" in preview_of(in_campaign(CAMPAIGN, FRIGATE, "other.yaml"))["html"]


@pytest.mark.slow
def test_a_review_prints_the_sheet_with_its_committed_picture(tmp_path_factory):
    output = tmp_path_factory.mktemp("review")
    template = "<p>Hulk {{ ship.name }}</p><img src=\"{{ file('crest.png') }}\">"
    start({"look/sheets/axiom.html": template, "look/crest.png": picture()})
    commit({"builds/kite.yaml": FRIGATE.replace("Wren", "Kite"), "builds/heavy.yaml": FRIGATE + "weapons: [Railgun]\n"})
    shutil.rmtree("look")
    assert review("--sheets", output).exit_code == 1
    (page,) = PdfReader(output / "sheets/kite.pdf").pages
    assert "Hulk Kite" in page.extract_text()
    assert len(page.images) == 1
    draft = pdf_text(output / "sheets/heavy.pdf")
    assert "Hulk Wren" in draft
    assert "DRAFT" in draft


def test_a_changed_picture_makes_the_sheet_again():
    write("look/sheets/axiom.html", "<img src=\"{{ file('crest.png') }}\">")
    pages = []
    for colour in ("red", "blue"):
        save_picture("look/crest.png", colour)
        run("build", "builds/wren.yaml", "--format", "html")
        pages.append(Path("out/sheets/wren.html").read_text(encoding="utf-8"))
    assert "data:image/png;base64," in pages[0]
    assert pages[0] != pages[1]


def test_large_print_uses_the_built_in_sheet():
    write("look/sheets/axiom.html", "Hulk")
    run("build", "builds/wren.yaml", "--format", "html", "--large-print")
    assert "Critical Threshold" in Path("out/sheets/wren.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("../outside.png", "has no font or picture"),
        ("crests.png", "did you mean crest.png?"),
        ("link.png", "leads out of the templates folder"),
        ("huge.png", "over the limit of 5 MB"),
        ("text.png", "is not really a .png file"),
    ],
)
def test_a_bad_file_is_an_error_only_where_it_is_used(name, words):
    save_picture("outside.png")
    save_picture("look/crest.png")
    if name == "link.png":
        Path("look/link.png").symlink_to("../outside.png")
    Path("look/huge.png").write_bytes(bytes(5_000_001))
    write("look/text.png", "Not a picture")
    sound_line = "{{ file('crest.png') }}{{ file('none.png', default='') }}"
    write("look/sheets/axiom.html", f"{sound_line}\n{{{{ file('{name}') }}}}")
    (error,) = report()["campaign"]["diagnostics"]
    assert "axiom.html, line 2" in error["message"]
    assert words in error["message"]


@pytest.mark.slow
def test_the_manuals_steps_make_a_sheet():
    Path("shipgen.yaml").unlink()
    write("builds/wren.yaml", FRIGATE + "weapons: [Light Laser Cannon]\n")
    steps = re.findall(r"(?s)`([\w/.]+)`:\n\n```\w+\n(.*?)```", MANUAL)
    assert 2 * len(steps) == MANUAL.count("```") > 0
    for name, code in steps:
        earlier = Path(name).read_text(encoding="utf-8") if Path(name).exists() else ""
        write(name, earlier + code)
    assert report()["campaign"]["diagnostics"] == []
    assert run("build", "builds/wren.yaml").exit_code == 0
    assert all(words in pdf_text("out/sheets/wren.pdf") for words in ("WREN", "HULL", "10 damage"))


@pytest.mark.slow
@pytest.mark.parametrize(("printer", "paper"), [("weasyprint", "letter"), ("browser", "a4")])
def test_the_example_look_fits_a_fighter_and_the_most_crowded_titan(printer, paper, request):
    if printer == "browser":
        request.getfixturevalue("browser")
    campaign = load_campaign(RECORD_SHEET / "shipgen.yaml")
    titan = write("titan.yaml", json.dumps(load_cases("axiom")["everything-titan"]["build"]))
    with printing_with(printer):
        for path, page_count in ((RECORD_SHEET / "builds" / "tin-wasp.yaml", 1), (titan, 2)):
            sheet = ship_sheet(compile_file(path, campaign))
            printout = read_pdf(print_pdf(sheet, PAPERS[paper]).data, paper)
            assert len(printout.pages) == page_count
            assert all(sheet.title.upper() in page for page in printout.pages)
            for item in (*sheet.own.ship["weapons"], *sheet.own.ship["parts"], *sheet.own.ship["crew"]):
                assert item["name"] in printout.text


def test_the_example_campaign_is_sound():
    assert run("check", "--strict", RECORD_SHEET / "builds").exit_code == 0


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("{{ ship.nmae }}", "no key called 'nmae'; did you mean name?"),
        ("{{ paper.margin }}", "the keys here are name, width and height"),
        ("{{ ship.weapons.name }}", "a list has no key called 'name'; go through its items"),
        ("{{ ship.name | uper }}", "line 1: No filter named 'uper'"),
        ("{% include 'record.css' %}", "did you mean sheets/record.css?"),
        ("{{ tick_boxes(10) }}", "tick_boxes needs one of a track's `bands`"),
        ("{{ tick_boxes(ship.tracks[0]) }}", "tick_boxes needs one of a track's `bands`"),
        ("{{ tick_boxes(bnad) }}", "'bnad' is undefined"),
    ],
)
def test_a_common_slip_says_what_to_write(code, words):
    write("look/sheets/record.css", "")
    write("look/sheets/axiom.html", code)
    (error,) = report()["campaign"]["diagnostics"]
    assert words in error["message"]


@pytest.mark.parametrize(("code", "is_css"), [("{{ ship.name }", False), ("<style>@media print{#a{}}</style>", True)])
def test_only_an_open_comment_gets_the_hint_about_css(code, is_css):
    write("look/sheets/axiom.html", code)
    (error,) = report()["campaign"]["diagnostics"]
    assert ("CSS" in error["help"]) == is_css


@pytest.mark.parametrize("name", ["Axiom.htm", "axiom.html.txt", "axiom.HTML"])
def test_a_sheet_saved_with_the_wrong_ending_is_a_warning(name):
    write(f"look/sheets/{name}", "Hulk")
    (warning,) = report()["campaign"]["diagnostics"]
    assert (warning["severity"], warning["help"]) == ("warning", "rename it axiom.html")
