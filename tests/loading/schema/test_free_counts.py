import pytest

from shipgen.loading.schema.free_counts import listed_counts, split_free_count, split_spelt_count


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        ("2x Laser", "Laser", 2),
        ("2X Laser", "Laser", 2),
        ("2xLaser", "Laser", 2),
        ("2 × X9 blaster", "X9 blaster", 2),
        ("x2 Laser", "Laser", 2),
        ("Laser x2", "Laser", 2),
        ("Laser×12", "Laser", 12),
        ("Laser 2x", "Laser", 2),
        ("Laser (Damage 4; Blast 2, 3 shots) x2", "Laser (Damage 4; Blast 2, 3 shots)", 2),
        ("3 lasers (Damage 4)", "lasers (Damage 4)", 3),
        ("6 30mm guns", "30mm guns", 6),
        ("2 Mk 4 lasers", "Mk 4 lasers", 2),
        ("2 racks of ammunition", "racks of ammunition", 2),
        ("4 mass cannon", "mass cannon", 4),
    ],
)
def test_an_unmistakable_count_is_read(typed, name, count):
    assert split_free_count(typed) == (name, count)


@pytest.mark.parametrize(
    "typed",
    [
        "X9 blaster",
        "Ion cannon X7",
        "Ion cannon X 7",
        "Mk 2X",
        "88 Flak",
        "88 Flak cannon",
        "7 Nemesis",
        "12 gauge shotguns",
        "20 mm cannons",
        "4x4 ram",
        "1 tail gun",
        "1 dorsal and 1 ventral turret",
        "3 port, 3 starboard lasers",
        "3 port 3 starboard lasers",
        "2x laser & 1x ion gun",
        "2 lasers and one pair of tubes",
        "Laser x2 and ion gun x3",
        "Laser (Damage 4). Damage to shields x2",
    ],
)
def test_any_other_number_is_part_of_the_name(typed):
    assert split_free_count(typed) is None


@pytest.mark.parametrize("typed", ["Nine pounder guns", "Seven League lance", "Twenty four inch guns", "Two"])
def test_a_spelt_number_that_counts_nothing_is_part_of_the_name(typed):
    assert split_spelt_count(typed) is None


def test_the_counts_that_a_name_lists():
    assert listed_counts("1 forward, 4 port, and four starboard 5 inch guns (Blast 2, 9 shots)") == [1, 4, 4]
    assert listed_counts("Mk 1 and 2 lasers") == []
