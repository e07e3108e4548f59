import pytest

from shipgen.systems.glog_astra.rulebook import standard_rulebook
from tests.pages import print_build
from tests.support import judged, only_error

HULL = "system: glog-astra\nname: Test\nclass: {}\n"
AS_THE_RULEBOOK_HAS_THEM = {
    "Fighter": "Canon (d6), Shield (2)",
    "Frigate": "2x Canon (d6), Shield (2), Missiles (2/2)",
    "Freighter": "Heavy Shield (3, L), 2x Cargo, Plating (+3 HP)",
    "Cruiser": "Railgun (d10, L), Heavy Shield (3, L), Heat Ray (d8)",
    "Carrier": "Bay (2/2, L), 2 Cannons, Heavy Shield (3, L)",
}


@pytest.mark.parametrize("name", AS_THE_RULEBOOK_HAS_THEM)
def test_the_rulebooks_own_spellings_give_the_stock_ship(name):
    typed = judged(HULL.format(name) + f"modules: [{AS_THE_RULEBOOK_HAS_THEM[name]}]")
    assert typed.diagnostics == ()
    assert typed.stats.ledger == judged(HULL.format(name)).stats.ledger


@pytest.mark.parametrize("typed", ["Shield (3)", "Canon (d12)", "Ghost Drive", "{name: Ghost Drive, large: true}"])
def test_a_module_is_never_guessed(typed):
    assert only_error(HULL.format("Frigate") + f"modules: [{typed}]").rule == "unknown-part"


def test_a_hull_given_with_its_plating_is_told_so():
    error = only_error(HULL.format("Fighter") + "hp: 9\nmodules: Plating")
    assert "`hp: 6`" in error.help


def test_no_slot_points_at_the_first_module_without_one():
    error = only_error(HULL.format("Fighter") + "modules:\n- Canon\n- Shield\n- Cargo\n")
    assert (error.rule, error.span.line) == ("no-slot", 7)
    assert "`improvements: 1`" in error.help


def test_the_hull_track_runs_to_destroyed():
    text = print_build(HULL.format("Fighter")).text
    assert "3 2 1 0 −1 −2 −3 −4 −5" in text


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_every_module_prints_and_the_fullest_ship_is_one_page(paper):
    names = list(standard_rulebook().modules)
    assert len(names) == 15
    for modules in (names[:6], names[6:13], [*names[13:], "6x Cargo"]):
        build = {"system": "glog-astra", "name": "Full", "class": "Carrier", "improvements": 2, "hp": 48}
        (page,) = print_build({**build, "modules": modules}, paper).pages
        assert all(name.removeprefix("6x ") in page for name in modules)


def test_an_absurd_draft_still_prints():
    modules = ["999x Bay", "999x Plating", {"name": "W" * 90, "text": "Wide."}]
    build = {"system": "glog-astra", "name": "Heap", "class": "Fighter", "improvements": 9000, "modules": modules}
    assert "DRAFT" in print_build(build, "a4").text
