"""Shortening text to a width."""

from shipgen.layout.faces import BUNDLED_FACES
from shipgen.layout.metrics import natural_width, shortened_to_width


def test_text_that_fits_is_kept_whole_on_one_line():
    assert shortened_to_width("Iron\n Psalm", 10, BUNDLED_FACES, most_characters=40) == "Iron Psalm"


def test_wide_text_keeps_as_many_characters_as_fit():
    ems = natural_width("WWWW…", BUNDLED_FACES, "display") + 0.01
    assert shortened_to_width("W" * 30, ems, BUNDLED_FACES, most_characters=40, face="display") == "WWWW…"
    assert shortened_to_width("W" * 30, ems, BUNDLED_FACES, most_characters=8, face="display", step=5) == "WW…"


def test_narrow_text_is_still_held_to_the_most_characters():
    assert shortened_to_width("i" * 30, 100, BUNDLED_FACES, most_characters=4) == "iii…"
