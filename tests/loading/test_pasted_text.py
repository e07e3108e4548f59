import pytest

from shipgen.loading.pasted_text import Line, PastedText, is_dash, whole_number


def pasted(text, terms=()):
    return PastedText(text, lambda line: line.startswith("SCALE"), terms)


def test_lines_have_plain_letters_and_keep_their_numbers():
    lines = pasted("\ufeffRiﬂe\u00a0 ﬁre\r\n\r\n\tde\u00adflec\u200btor ½\rtwin\u2011gun").lines
    assert lines == [Line(1, "Rifle fire"), Line(2, ""), Line(3, "deflector ½"), Line(4, "twin-gun")]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("a tur-\nret", "a turret"),
        ("a tur\u00ad\nret", "a turret"),
        ("THRESH-\nOLD", "THRESHOLD"),
        ("Auto-\nfire", "Auto-fire"),
        ("a chin-\nmounted gun", "a chin-mounted gun"),
        ("a 24-\npounder", "a 24-pounder"),
        ("Slow-\nFiring", "Slow-Firing"),
        ("ice-\nsaw and ice-saw", "ice-saw and ice-saw"),
        ("an-\nother, an other, another", "another, an other, another"),
        ("Damage -\nCritical 3", "Damage - Critical 3"),
        ("pilot/\ngunner\n\nand cook", "pilot/gunner and cook"),
        ("10 m²-\n²", "10 m²-²"),
    ],
)
def test_broken_lines_are_joined(broken, whole):
    text = pasted(broken, terms=["Auto-fire"])
    assert text.joined(line.text for line in text.lines) == whole


def test_furniture_is_set_apart_from_the_games_own_lines():
    text = pasted("SCALE 3\nA\nB\nDeep Lanes 14\n\fSCALE 3\nC\nPage 2 of 9\nD\nE\n15 Deep Lanes\n\f")
    assert [line.text for line in text.furniture] == ["Deep Lanes 14", "Page 2 of 9", "15 Deep Lanes"]
    assert [line.text for line in text.lines if line.text] == ["SCALE 3", "A", "B", "SCALE 3", "C", "D", "E"]


def test_numbers_take_any_minus_sign_and_nothing_doubtful():
    assert [whole_number(text) for text in ("+2", "−1", "– 3", "08", "45,000")] == [2, -1, -3, 8, 45000]
    assert {whole_number(text) for text in ("", "-", "1.500", "4,50", "3-6", "2 3", "²", "9" * 5000)} == {None}
    assert is_dash("—")
    assert not is_dash("-1")
