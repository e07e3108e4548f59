"""Very long input is refused by a limit, or is read in linear time. At these sizes, a square would take minutes."""

import pytest

from shipgen.layout.faces import BUNDLED_FACES
from shipgen.layout.metrics import line_count, with_spaces_kept
from tests.support import FRIGATE, compiled, judged, only_error


def aliased(text, copies):
    return f"{FRIGATE}notes: &long {text}\ntags:\n" + "  - *long\n" * copies


def test_aliases_may_expand_to_just_under_a_mebibyte():
    assert judged(aliased("a" * 50_000, 19)).legal


@pytest.mark.parametrize("text", ["a" * 50_000, "é" * 25_000, f"[[{'a' * 50_000}]]"], ids=["text", "bytes", "list"])
def test_the_alias_that_passes_a_mebibyte_is_refused(text):
    error = only_error(aliased(text, 2000))
    assert "1 MiB of text" in error.message
    assert error.span.line == 29


def test_a_name_of_many_spaces_is_unknown():
    assert only_error(f"{FRIGATE}weapons: [a{' ' * 200_000}b]").rule == "unknown-part"


def test_a_crew_name_of_many_spaces_keeps_its_dice():
    (hand,) = compiled(f"{FRIGATE}stations: {{pilot: a{' ' * 200_000}b 5D}}").ship.hands
    assert hand.dice == 5


def test_a_bracket_that_is_never_closed_joins_the_rest_of_its_line():
    assert compiled(f"{FRIGATE}tags: [{'(a,' * 5000}]").build["tags"] == [", ".join(["(a"] * 5000)]


@pytest.mark.parametrize("letter", ["a", " "])
def test_an_endless_word_is_given_places_to_break(letter):
    shown = with_spaces_kept(letter * 20_000).replace("\n", "\u200b")
    assert max(map(len, shown.split("\u200b"))) <= 11
    assert len(shown.replace("\u200b", "")) == 20_000
    assert line_count(letter * 20_000, 50, BUNDLED_FACES) > 50


def test_an_endless_paragraph_is_cut_between_words():
    paragraph = " ".join(["ill"] * 5000)
    lines = with_spaces_kept(paragraph).split("\n")
    assert len(lines) == 5
    assert " ".join(lines) == paragraph


def test_a_long_address_is_left_whole():
    address = "https://example.org/" + "a" * 400
    assert with_spaces_kept(address) == address
