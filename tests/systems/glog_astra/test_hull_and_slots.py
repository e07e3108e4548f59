"""The hull, the slots and each rule about them, at its edges."""

import pytest

from tests.support import in_campaign, judged, rules
from tests.systems.reading import advice, findings, ledger, messages, stat_lines


def ship(ship_class, **keys):
    return {"system": "glog-astra", "name": "Test", "class": ship_class, **keys}


def test_the_working_of_every_stat():
    build = ship("Carrier", improvements=2, modules=["Bay", "2x Canon", "Heat Ray", "2x Plating", "Missiles"])
    assert stat_lines(build) == {
        "Hull": ("32 HP", "= 20 Carrier + 6 improved + 6 Plating"),
        "Slots": ("8", "= 6 Carrier + 2 improved"),
        "Slots used": ("8", ""),
        "Shield": ("0", ""),
        "Attack": ("d8, 2 × d6", "only the highest roll counts"),
        "Missiles": ("2", ""),
        "Fighters": ("2", ""),
        "Fuel": ("6 jumps", ""),
    }
    assert [slots for _, slots, _ in ledger(build)] == ["2", "2", "1", "2", "1"]
    assert judged(build).stats.summary == "Carrier, 2 improvements"


def test_the_working_of_a_stock_ship_with_a_rolled_hull():
    build = ship("Freighter", hp=12)
    assert stat_lines(build) == {
        "Hull": ("15 HP", "= 12 rolled + 3 Plating"),
        "Slots": ("5", "= 5 Freighter"),
        "Slots used": ("5", ""),
        "Shield": ("3", "the best one fitted"),
        "Attack": ("none", ""),
        "Cargo": ("2", ""),
        "Fuel": ("6 jumps", ""),
    }
    assert judged(build).stats.summary == "Freighter, stock modules"


@pytest.mark.parametrize("improvements", [0, 2])
@pytest.mark.parametrize(
    ("ship_class", "dice"), [("Fighter", 1), ("Frigate", 2), ("Freighter", 3), ("Cruiser", 4), ("Carrier", 6)]
)
def test_the_hull_is_within_what_its_dice_can_roll(ship_class, dice, improvements):
    low, high = dice + improvements, 6 * (dice + improvements)
    verdicts = [rules(ship(ship_class, improvements=improvements, hp=hp)) for hp in (low - 1, low, high, high + 1)]
    assert verdicts == [["hp-out-of-range"], [], [], ["hp-out-of-range"]]


@pytest.mark.parametrize(
    ("hp", "modules", "ending"),
    [(9, ["Plating"], "write `hp: 6`"), (10, ["Plating"], "to take 3"), (7, [], "to take 3")],
)
def test_too_much_hull_is_put_down_to_plating_only_if_that_explains_it(hp, modules, ending):
    (told,) = advice(ship("Fighter", hp=hp, modules=modules), "hp-out-of-range")
    assert told.endswith(ending)


@pytest.mark.parametrize(
    ("improvements", "modules", "told"),
    [
        (0, ["Canon", "Shield", "Cargo"], "take out Canon, Shield or Cargo; or set `improvements: 1`"),
        (1, ["4x Cargo"], "take out Cargo; or set `improvements: 2`"),
        (0, ["Railgun", "2x Cargo"], "take out Railgun; or set `improvements: 2`"),
        (1, ["5x Cargo"], "free 2 slots"),
        (2, [{"name": "Canon", "integral": True}, "4x Cargo"], "take out Cargo"),
    ],
)
def test_too_many_modules_are_told_what_would_make_room(improvements, modules, told):
    (given,) = advice(ship("Fighter", improvements=improvements, modules=modules), "no-slot")
    assert given.removesuffix(", if the ship has earned it") == told


def test_too_many_modules_are_counted():
    assert messages(ship("Fighter", modules=["Railgun", "Cargo"]), "no-slot") == [
        "the modules take 3 slots, and this Fighter has 2 (Large, so two slots each: Railgun)"
    ]


@pytest.mark.parametrize(("ship_class", "warnings"), [("Carrier", 0), ("Freighter", 0), ("Cruiser", 1)])
def test_a_bay_suits_a_carrier_or_a_freighter(ship_class, warnings):
    told = advice(ship(ship_class, modules=["Bay", "Cargo"]), "unusual-bay")
    assert told == warnings * ["it suits a Freighter or Carrier, so ask your GM, or take it out"]


def test_large_sizes_only_a_module_of_your_own():
    modules = [{"name": "Railgun", "large": True}, {"name": "Vat", "text": "Ours.", "large": True}]
    assert judged(ship("Cruiser", modules=modules)).diagnostics == ()
    assert stat_lines(ship("Cruiser", modules=modules))["Slots used"] == ("4", "")


@pytest.mark.parametrize(("hp", "modules", "notes"), [(10, ["Plating"], 1), (9, ["Plating"], 0), (7, [], 0)])
def test_plating_counted_twice_is_noted(hp, modules, notes):
    assert len(findings(ship("Frigate", hp=hp, modules=modules), "plating-twice")) == notes


@pytest.mark.parametrize(
    ("modules", "told"),
    [("[2x Cargo]", []), ("[Cargo, Canon]", ["add Cargo to `modules`"]), ("[]", ["add 2 × Cargo to `modules`"])],
)
def test_an_integral_module_cannot_be_removed(folder, modules, told):
    barge = "{name: Barge, hull_dice: 2, hp: 7, modules: [Cargo, Cargo, Canon], integral: [Cargo, Cargo]}"
    build = f"system: glog-astra\nname: Test\nclass: Barge\nmodules: {modules}"
    verdict = in_campaign(f"glog-astra: {{parts: {{classes: [{barge}]}}}}", build).verdict
    assert [error.help for error in verdict.errors] == told
    assert verdict.legal == (not told)
