"""The texts that a campaign gives for weapon qualities, and which of them a ship's weapons call for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from shipgen.document.blocks import Column, Table
from shipgen.document.text import row_name
from shipgen.loading.homebrew import TableRow, overlay, without_hidden
from shipgen.model.diagnostics import Diagnostic
from shipgen.model.fields import Fields
from shipgen.model.refit import Definition
from shipgen.words.names import Vocabulary

# `Linked 1`, `Linked (1)` or `Linked1`. A rulebook writes `Linked X` for any rating.
_RATED = re.compile(r"(?P<name>.*?[^\d\s])(?: ?\(?(?P<rating>[0-9]+)\)?| \(?[xX]\)?)")
_RATING_PLACEHOLDER = "{value}"
_ANY_RATING = "X"


@dataclass(frozen=True)
class Quality:
    name: str
    text: str
    homebrew: bool = False
    hidden: bool = False


@dataclass(frozen=True, eq=False)
class Qualities:
    """The qualities that have a text."""

    rows: tuple[Quality, ...] = ()
    for_players: tuple[Quality, ...] = ()
    """The rows as players may see them."""

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The rows' names. `Linked` also finds a row that is called `Linked X`."""
        names = [row.name for row in self.rows]
        secret = set(names) - {row.name for row in self.for_players}
        aliases = {rated["name"]: name for name in names if (rated := _RATED.fullmatch(name)) and not rated["rating"]}
        return Vocabulary("quality", names, aliases=aliases, secret=secret)

    def explain(self, typed: Iterable[str]) -> list[Quality]:
        """Returns the text of each of a ship's qualities that has one, once, in the order in which they are typed.

        A text that has `{value}` in it comes once for each rating, with that number in its name and in its text.
        """
        explained = []
        for row, rating in self._rows_for(typed):
            if rating and _RATING_PLACEHOLDER in row.text:
                name = f"{_split_rating(row.name)[0]} {rating}"
                explained.append(replace(row, name=name, text=row.text.replace(_RATING_PLACEHOLDER, rating)))
            else:
                explained.append(_for_any_rating(row))
        return list(dict.fromkeys(explained))

    def definitions(self, typed: Iterable[str]) -> dict[str, Definition]:
        """Returns the rows that a ship's qualities use, for `GameSystem.definitions`."""
        return {row.name: Definition(row.text, row.homebrew, row.hidden) for row, _ in self._rows_for(typed)}

    def hidden_spellings(self, typed: Iterable[str]) -> list[str]:
        """Returns how a ship spells its hidden qualities, for `Profile.hidden_names`. It may not be as the rows do."""
        return [quality for quality in _each_quality(typed) if any(row.hidden for row, _ in self._rows_for([quality]))]

    def table(self) -> Table:
        """Returns the rows that players may see, for `GameSystem.parts`."""
        shown = map(_for_any_rating, self.for_players)
        rows = tuple((row_name(row.name, row.homebrew), row.text) for row in shown)
        return Table((Column("Quality"), Column("Effect", flexible=True)), rows, title="Weapon qualities")

    def _rows_for(self, typed: Iterable[str]) -> list[tuple[Quality, str]]:
        """Returns the row and the rating of each quality that has a row. One for `Linked 2` wins over `Linked`."""
        if not self.rows:
            return []
        by_name = {row.name: row for row in self.rows}
        found = []
        for quality in _each_quality(typed):
            name, rating = _split_rating(quality)
            if known := self.vocabulary.match(quality) or self.vocabulary.match(name):
                found.append((by_name[known], rating))
        return found


def load_qualities(
    entries: Iterable[Fields] = (), standard: Sequence[TableRow] = ()
) -> tuple[Qualities, list[Diagnostic]]:
    """Returns a campaign's `parts.qualities` laid over a game's `standard` rows, and the diagnostics about them."""
    rows, diagnostics = overlay(standard, entries, partial(Vocabulary, "quality"), required=("text",))
    public_rows = without_hidden(rows, standard)
    return Qualities(tuple(Quality(**row) for row in rows), tuple(Quality(**row) for row in public_rows)), diagnostics


def _each_quality(typed: Iterable[str]) -> list[str]:
    """Splits any item that lists several qualities, as `qualities: Linked 1, Breach 2` does."""
    return [piece.strip(" .") for item in typed for piece in re.split("[,;]", item)]


def _split_rating(quality: str) -> tuple[str, str]:
    rated = _RATED.fullmatch(quality)
    return (rated["name"], rated["rating"] or "") if rated else (quality, "")


def _for_any_rating(row: Quality) -> Quality:
    """Returns the row with an X for its rating, if its text uses the rating."""
    if _RATING_PLACEHOLDER not in row.text:
        return row
    name, rating = _split_rating(row.name)
    rating = rating or _ANY_RATING
    return replace(row, name=f"{name} {rating}", text=row.text.replace(_RATING_PLACEHOLDER, rating))
