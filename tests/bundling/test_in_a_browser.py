"""The published builder in Chromium, from a plain static host."""

import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import Error

from shipgen.builder.actions import answer
from shipgen.campaign.file import load_campaign
from shipgen.systems import SYSTEM_IDS
from tests.bundling.seeded_builds import seeded_builds
from tests.bundling.sites import build_site, connect, hosting, require_npm
from tests.fonts import stretched_font
from tests.support import EXAMPLES, FRIGATE, ROOT, judged, report, write

CAMPAIGN = """\
name: Ninth Picket
accent: darkred
paper: a4
templates: look
fonts: {body: wide.otf}
severity: {power-overdrawn: warning}
axiom:
  max_budget: Fitted
  budgets: {builds/party/*: 60}
  banned: [Light Missile Launcher]
  house_rules: {damage_threshold: subtract}
  parts:
    weapons:
      - {name: Railgun, bp: 14}
"""


@pytest.fixture(scope="module")
def plain_site(tmp_path_factory):
    require_npm()
    folder = tmp_path_factory.mktemp("plain")
    write(folder / "builds/wren.yaml", FRIGATE)
    assert build_site(folder, "--builder").exit_code == 0
    return folder


@pytest.fixture(scope="module")
def campaign_site(tmp_path_factory):
    require_npm()
    folder = tmp_path_factory.mktemp("campaign")
    shutil.copytree(ROOT / "examples/record-sheet/look", folder / "look")
    (folder / "wide.otf").write_bytes(stretched_font("Wide", wide=1.1, otf=True))
    write(folder / "shipgen.yaml", CAMPAIGN)
    write(folder / "builds/wren.yaml", FRIGATE)
    assert build_site(folder, "--builder").exit_code == 0
    return folder


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def assert_same_as_the_command(ask, folder, builds):
    for name, text in builds.items():
        write(folder / "builds" / name, text)
    ships = report(*(folder / "builds" / name for name in builds))["ships"]
    assert len(ships) == len(builds)
    for (name, text), ship in zip(builds.items(), ships, strict=True):
        view = ask("view", text=text, file=name)
        faults = [{key: value for key, value in fault.items() if key != "control"} for fault in view["faults"]]
        assert (view["legal"], view["stats"], faults) == (ship["legal"], ship["stats"], ship["diagnostics"]), text
    kinds = Counter((ship["system"], ship["legal"]) for ship in ships)
    assert {(system, legal) for system in SYSTEM_IDS for legal in (True, False)} <= kinds.keys()


def assert_same_answers(ask, folder, text, actions):
    """Asks the browser and this Python the same things."""
    campaign_file = folder / "shipgen.yaml"
    campaign = load_campaign(campaign_file if campaign_file.exists() else None)
    for action in actions:
        assert ask(action, text=text) == answer(campaign, action, {"text": text})


def one_example_of_each_game():
    return {example.parent.name: example.read_text(encoding="utf-8") for example in EXAMPLES}.values()


def test_verdicts_stats_and_sheets_are_those_of_the_command(page, plain_site):
    with hosting(plain_site) as host:
        ask = connect(page, host)
        assert_same_as_the_command(ask, plain_site, seeded_builds(100, seed=1))
        for text in one_example_of_each_game():
            assert_same_answers(ask, plain_site, text, ["sheet", "page"])
        assert ask("view", text=FRIGATE + "image: wren.png\n")["legal"]


def test_so_they_are_under_a_campaign_with_its_own_font_and_sheet(page, campaign_site):
    builds = seeded_builds(100, seed=2)
    builds = {f"party/{name}" if number % 3 else name: text for number, (name, text) in enumerate(builds.items())}
    with hosting(campaign_site) as host:
        ask = connect(page, host)
        assert_same_as_the_command(ask, campaign_site, builds)
        for text in one_example_of_each_game():
            assert_same_answers(ask, campaign_site, text, ["sheet"])
        assert "data:image/svg" in ask("page", text=FRIGATE)["html"]


def test_the_solver_loads_when_it_is_needed_and_gives_legal_ships(page, plain_site):
    with hosting(plain_site) as host:
        ask = connect(page, host)
        assert ask("fixes", text=FRIGATE)["fixes"] == []
        assert not any("highs" in path for path in host.requested)

        host.spoilt = {"highs.js": None, "highs.wasm": None}
        with pytest.raises(Error, match="The designer and the fixer could not be downloaded"):
            ask("design", text=FRIGATE)
        host.spoilt = {}

        for hull in ("Frigate", "Cruiser", "Titan"):
            ship = ask("new", system="axiom", chassis=hull)
            for seed, role in enumerate(ship["roles"][:2]):
                designed = ask("design", text=ship["text"], role=role, seed=str(seed))["text"]
                assert designed != ship["text"]
                assert judged(designed).legal
        over_budget = FRIGATE.replace("budget: 40", "budget: 24") + "weapons: [Light Kinetic Cannon]\n"
        assert not judged(over_budget).legal
        fixes = ask("fixes", text=over_budget)["fixes"]
        assert fixes
        assert all(judged(fix["text"]).legal for fix in fixes)
        with pytest.raises(Error, match="BP"):
            ask("design", text=FRIGATE.replace("budget: 40", "budget: 1"))


def test_a_warm_cache_never_gives_a_stale_campaign(page, folder):
    require_npm()
    write("builds/wren.yaml", FRIGATE)
    with hosting(folder) as host:
        for name in ("First", "Second"):
            write("shipgen.yaml", f"name: {name}\n")
            build_site(folder, "--builder")
            host.requested.clear()
            assert connect(page, host)("start")["campaign"] == name
        downloads = {path.rpartition("/")[2] for path in host.requested}
        assert "campaign.tgz" in downloads
        assert not downloads & {"python.tgz", "shipgen.tgz"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("worker.js", None, "could not be downloaded"),
        ("pyodide.asm.js", None, "could not be downloaded"),
        ("pyodide.asm.wasm", b"\0asm", "could not be downloaded"),
        ("python.tgz", b"<h1>Sign in to this network</h1>", "could not be downloaded"),
        ("manifest.json", b'{"page": "of a later build"}', "has been updated"),
    ],
)
def test_a_failed_download_is_explained(page, plain_site, name, content, message):
    with hosting(plain_site) as host:
        host.spoilt = {name: content}
        page.goto(host.builder_url)
        page.get_by_text(re.compile(message)).wait_for()


def test_an_old_browser_is_told_so(page, plain_site):
    page.add_init_script("delete globalThis.DecompressionStream")
    with hosting(plain_site) as host:
        page.goto(host.builder_url)
        page.get_by_text("This browser cannot run the builder").wait_for()


def test_a_new_worker_takes_over_from_one_that_has_crashed(page, plain_site):
    with hosting(plain_site) as host:
        ask = connect(page, host)
        (worker,) = page.workers
        worker.evaluate("() => { JSON.stringify = () => { throw new RangeError('Out of memory') } }")
        with pytest.raises(Error, match="The builder stopped"):
            ask("view", text=FRIGATE)
        assert ask("view", text=FRIGATE)["legal"]


def test_the_content_policy_binds_the_page_and_its_worker(page, plain_site):
    with hosting(plain_site) as host, hosting(plain_site) as another_site:
        page.goto(host.builder_url)
        connect(page, host)
        (worker,) = page.workers
        attempt = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"
        for scope in (page, worker):
            assert scope.evaluate(attempt, host.builder_url) == "sent"
            assert scope.evaluate(attempt, another_site.builder_url) == "refused"
        assert another_site.requested == []
        assert all(path.startswith("/fleet/") for path in host.requested)


def test_opened_from_the_disk_it_says_how_to_serve_it(page, plain_site):
    page.goto((plain_site / "www/fleet/builder/index.html").as_uri())
    assert "python3 -m http.server" in page.inner_text("body")
