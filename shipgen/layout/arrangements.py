"""The ways to share a sheet's rows among its pages."""

from collections.abc import Callable

from shipgen.layout.rows import LaidRow

Rows = list[LaidRow]
# Takes the rows and the height that the front page has for them. Returns the rows of each page, which may be none.
Arrangement = Callable[[Rows, float], list[Rows]]


def in_order(rows: Rows, front_height: float) -> list[Rows]:
    """Puts all the rows on one page."""
    return [rows]


def _own_words_on_the_back(rows: Rows, front_height: float) -> list[Rows]:
    """Puts the ship on the front, and the user's own text and picture on the back."""
    ship = [row for row in rows if row.side != "last"]
    own_words = [row for row in rows if row.side == "last"]
    return [ship, own_words]


def _as_marked(rows: Rows, front_height: float) -> list[Rows]:
    """Puts on the front only the rows that ask to be there."""
    front = [row for row in rows if row.side in ("always-front", "front")]
    back = [row for row in rows if row.side not in ("always-front", "front")]
    return [front, back]


def _front_filled(rows: Rows, front_height: float) -> list[Rows]:
    """Puts on the front the rows that must be there, and then every other row of the ship that still fits."""
    height_left = front_height - sum(row.height for row in rows if row.side == "always-front")
    front, back = [], []
    for row in rows:
        if row.side == "always-front":
            front.append(row)
        elif row.side == "last" or row.height > height_left:
            back.append(row)
        else:
            front.append(row)
            height_left -= row.height
    return [front, back]


def _own_words_on_a_third_page(rows: Rows, front_height: float) -> list[Rows]:
    ship, own_words = _own_words_on_the_back(rows, front_height)
    return [*_front_filled(ship, front_height), own_words]


# The best comes first.
ARRANGEMENTS: tuple[Arrangement, ...] = (
    in_order,
    _own_words_on_the_back,
    _as_marked,
    _front_filled,
    _own_words_on_a_third_page,
)
