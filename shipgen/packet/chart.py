"""The odds as a small chart: who wins, and in which Turn."""

from shipgen.document.figure import Figure, Label, Pen, Shape, line, rectangle
from shipgen.model.odds import Fight
from shipgen.words.phrases import percent

_WIDTH, _HEIGHT = 250, 62
_BARS_LEFT, _BARS_WIDTH, _BAR = 42, 72, 13
_LENGTHS_LEFT = 146
_MOST_COLUMNS = 10


def odds_chart(fight: Fight) -> Figure:
    shapes, labels = [], []
    party, opposition = fight.sides
    bars = (
        ("Party", party.win_chance, party.margin),
        ("Opposition", opposition.win_chance, opposition.margin),
        ("Stalemate", fight.stalemate_chance, 0),
    )
    for index, (name, share, margin) in enumerate(bars):
        y = 2 + index * (_BAR + 4)
        middle = y + _BAR / 2
        shapes += [
            Shape(rectangle(_BARS_LEFT, y, _BARS_WIDTH, _BAR), Pen("none", fill="wash")),
            Shape(rectangle(_BARS_LEFT, y, share * _BARS_WIDTH, _BAR), Pen("accent", 0.6, "tint")),
        ]
        whisker = [(_BARS_LEFT + min(max(end, 0), 1) * _BARS_WIDTH, middle) for end in (share - margin, share + margin)]
        shapes.append(Shape(line(whisker), Pen("ink", 1.2)))
        labels += [
            Label(name, _BARS_LEFT - 3, middle, 8, anchor="end"),
            Label(percent(share), _BARS_LEFT + _BARS_WIDTH + 3, middle, 8.5, bold=True, anchor="start"),
        ]
    labels.append(Label("Who wins", _BARS_LEFT + _BARS_WIDTH / 2, _HEIGHT - 4, colour="soft"))
    if fight.usual_turns:
        columns, numbers = _lengths(fight, fight.usual_turns[1])
        shapes, labels = shapes + columns, labels + numbers
    return Figure(
        _WIDTH, _HEIGHT, tuple(shapes), tuple(labels), "Each side's chance to win, and the length of the fight"
    )


def _lengths(fight: Fight, usual_last: int) -> tuple[list[Shape], list[Label]]:
    step = -(-(usual_last + 1) // _MOST_COLUMNS)
    counts = [0] * _MOST_COLUMNS
    for turn, count in fight.lengths.items():
        counts[min((turn - 1) // step, _MOST_COLUMNS - 1)] += count
    pitch, floor = (_WIDTH - _LENGTHS_LEFT - 2) / _MOST_COLUMNS, 41
    shapes = [Shape(line([(_LENGTHS_LEFT, floor), (_WIDTH - 2, floor)]), Pen("soft", 0.5))]
    labels = [Label("The Turn in which it ends", (_LENGTHS_LEFT + _WIDTH) / 2, _HEIGHT - 4, colour="soft")]
    for index, count in enumerate(counts):
        x, height = _LENGTHS_LEFT + index * pitch, (floor - 2) * count / max(counts)
        shapes.append(Shape(rectangle(x + 1, floor - height, pitch - 2, height), Pen("none", fill="accent")))
        last = index == _MOST_COLUMNS - 1
        labels.append(Label(f"{index * step + 1}" + "+" * last, x + pitch / 2 + last, floor + 6, colour="soft"))
    return shapes, labels
