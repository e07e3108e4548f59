"""The builder in Chromium, against the real command."""

import subprocess
import sys
from pathlib import Path

import pytest

from shipgen.compiler.build import compile_file
from shipgen.compiler.refit import compare
from tests.pages import read_pdf
from tests.support import FRIGATE, ROOT, run, write

SURVEY_DESTROYER = {
    "Power core": "Standard Core",
    "Thrusters": "Standard Thrusters",
    "Life support": "Standard Life Support",
    "Armor": "Light Plating",
    "Shields": "Light Shield",
    "Sensors": "Military Sensors",
    "Computer": "Standard Nav",
    "Mount 1": "Heavy Laser Array",
    "Mount 2": "Point Defense Laser",
    "Mount 3": "Point Defense Laser",
    "Bay A": "Survey Suite",
    "Bay B": "Science Laboratory",
    "Bay C": "Medical Bay",
    "Bay D": "Cargo Hold",
}
WREN = "# Ada's\r\n" + FRIGATE.replace("\n", "\r\n") + "gm_notes: Haunted.  # really\r\n"


class Builder:
    """Works the builder's page as a player would, and waits for each answer."""

    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]")

    def choose(self, label, value):
        self.page.get_by_label(label).and_(self.page.locator("select")).select_option(value)
        self.settle()

    def type(self, label, text):
        self.page.get_by_label(label).fill(text)
        self.page.get_by_label(label).blur()
        self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()
        self.settle()

    @property
    def sheet(self):
        return self.page.frame_locator("#preview").locator("body").inner_text()


@pytest.fixture
def builder(folder, browser):
    write("shipgen.yaml", "axiom: {parts: {shields: [{name: <b>Bubble, sp: 5, bp: 1}]}}")
    write("builds/wren.yaml", "").write_bytes(WREN.encode())
    command = [sys.executable, "-m", "shipgen", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, browser.new_context() as context:
        try:
            address = server.stdout.readline().strip()
            script_errors, requested_urls = [], []
            page = context.new_page()
            page.on("pageerror", lambda error: script_errors.append(error))
            page.on("request", lambda request: requested_urls.append(request.url))
            page.goto(address)
            Builder(page).settle()
            yield Builder(page)
        finally:
            server.terminate()
    assert script_errors == []
    assert [url for url in requested_urls if not url.startswith((address, "data:", "blob:"))] == []


def test_build_the_survey_destroyer_go_over_budget_take_a_fix_and_save(builder):
    page = builder.page
    builder.choose("On this hull", "Destroyer")
    builder.press("Start")
    builder.type("Name", "Survey Destroyer")
    builder.type("Budget", "80")
    for label, part in SURVEY_DESTROYER.items():
        builder.choose(label, part)
    assert "78 of 80" in page.inner_text("#gauges")
    assert all(words in builder.sheet for words in ("Survey Destroyer", "78 BP", "Science Laboratory"))
    builder.press("Save")
    refit = compare(
        compile_file(ROOT / "builds/axiom/survey-destroyer.yaml"), compile_file(Path("builds/survey-destroyer.yaml"))
    )
    assert (refit.removed, refit.added, refit.values) == ((), (), {})

    builder.type("Budget", "Fitted")
    assert "3 over the Fitted budget" in page.inner_text("#control-budget-faults")
    assert "DRAFT" in builder.sheet
    builder.press("Find a fix")
    builder.press("Take this fix")
    assert page.inner_text("#standing").endswith("· legal")
    builder.press("Save")
    assert page.inner_text("#saved") == "Saved"
    assert run("check", "builds/survey-destroyer.yaml").exit_code == 0
    with page.expect_download() as download:
        builder.press("Download PDF")
    assert "Fitted" in read_pdf(download.value.path().read_bytes()).text


def test_saving_keeps_what_the_form_does_not_show_and_never_overwrites_anothers_change(builder):
    builder.choose("Open a ship", "wren.yaml")
    offered = builder.page.locator("#control-shields option").all_text_contents()
    assert [text.split(" · ")[0] for text in offered] == [
        "None",
        "Basic Shield",
        "Light Shield",
        "<b>Bubble (homebrew)",
    ]
    builder.choose("Sensors", "Standard Sensors")
    builder.press("Save")
    assert Path("builds/wren.yaml").read_bytes() == WREN.replace("Basic Sensors", "Standard Sensors").encode()
    write("builds/wren.yaml", FRIGATE)
    builder.press("Save")
    assert "changed on disk" in builder.page.inner_text("#notice")
    assert Path("builds/wren.yaml").read_text() == FRIGATE


def test_leaving_with_unsaved_changes_warns(builder):
    warnings = []

    def note_and_dismiss(dialog):
        warnings.append(dialog.type)
        dialog.dismiss()

    builder.page.on("dialog", note_and_dismiss)
    builder.press("The best")
    builder.choose("Open a ship", "wren.yaml")
    assert "New Ship" in builder.sheet
    with builder.page.expect_event("dialog"):
        builder.page.close(run_before_unload=True)
    assert warnings == ["confirm", "beforeunload"]


def test_a_value_that_cannot_be_read_is_told_beside_its_field(builder):
    builder.type("Budget", "11")
    builder.type("Crew", "four")
    assert "must be a whole number" in builder.page.inner_text("#control-crew-faults")


def test_each_ship_that_the_designer_names_gets_its_own_file(builder):
    for button in ("Another", "Save"):
        builder.press(button)
    assert not Path("builds/new-ship.yaml").exists()
    assert len(list(Path("builds").iterdir())) == 2


def test_any_game_gets_its_yaml_with_live_errors(builder):
    builder.choose("Or start one", "glog-astra")
    builder.press("Start")
    builder.type("The build, as YAML", "system: glog-astra\nname: <i>Gnat\nclass: Fihgter")
    assert "did you mean Fighter" in builder.page.inner_text("#faults")
    builder.type("The build, as YAML", "system: glog-astra\nname: <i>Gnat\nclass: Fighter")
    assert "<i>Gnat" in builder.sheet


def test_nothing_is_saved_while_a_field_cannot_be_read(builder):
    builder.choose("Open a ship", "wren.yaml")
    builder.type("Budget", "Fited")
    builder.press("Save")
    assert builder.page.inner_text("#saved") == "Not saved"
    assert "Nothing was saved" in builder.page.inner_text("#notice")
    builder.type("Budget", "Fitted")
    builder.press("Save")
    assert builder.page.inner_text("#saved") == "Saved"
    assert "budget: Fitted" in Path("builds/wren.yaml").read_text(encoding="utf-8")
