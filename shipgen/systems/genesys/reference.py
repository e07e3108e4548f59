"""The tables that `shipgen parts` lists and the card prints."""

from collections.abc import Iterable

from shipgen.document.blocks import Column, Table
from shipgen.document.text import Text, joined, soft, strong
from shipgen.systems.genesys.dice import symbols, with_symbols
from shipgen.systems.genesys.rulebook import ACTIONS, ADVANTAGE, COLLISIONS, MANEUVERS, RANGES, SPEEDS, Option, Step
from shipgen.systems.genesys.wording import blanks_of, forced_move, speed_effects, speeds_for
from shipgen.words.phrases import interval, signed, unbroken


def reference() -> dict[str, Table]:
    return {
        "actions": _options(ACTIONS.values(), "Actions", "Operating stands in for Piloting where it steers the ship"),
        "maneuvers": _options(MANEUVERS.values(), "Maneuvers"),
        "speeds": _speeds(),
        "ranges": _difficulties((step for step in RANGES.values() if step.dice), "Range", "Combat checks"),
        "advantage": _difficulties(ADVANTAGE, "Your speed", "Gain the Advantage"),
        "collisions": _collisions(),
    }


def _options(options: Iterable[Option], title: str, note: str = "") -> Table:
    words = blanks_of(None)
    cells = [
        (strong(one.name), _needs(one), with_symbols(one.check, words), with_symbols(one.text, words))
        for one in options
    ]
    columns = (Column("Name"), Column("Needs"), Column("Check"), Column("Effect", flexible=True))
    return Table(columns, tuple(cells), title=title, note=note).without_empty_columns()


def _needs(option: Option) -> Text:
    needs = (
        "pilot" * option.pilot,
        speeds_for(option),
        f"silhouette\u00a0{option.least_silhouette}+" * bool(option.least_silhouette),
        f"silhouette\u00a00–{option.most_silhouette}" * (option.most_silhouette is not None),
        f"Defense\u00a0{option.least_defense}+" * bool(option.least_defense),
        unbroken(f"{option.weapons}+ like weapons") * (option.weapons > 1),
    )
    return soft(", ".join(filter(None, needs)))


def _speeds() -> Table:
    rows = tuple(
        (
            strong(interval(band.low, band.high)),
            forced_move(band),
            speed_effects(band),
            signed(band.collision) if band.collision else "–",
        )
        for band in SPEEDS
    )
    columns = (
        Column("Speed", "center"),
        Column("Forced move"),
        Column("Upgrade the difficulty of", flexible=True),
        Column("Collision roll", "center"),
    )
    return Table(columns, rows, title="Speed", note="the ship moves at the start or the end of its pilot's turn")


def _difficulties(steps: Iterable[Step], heading: str, title: str) -> Table:
    rows = tuple(
        (strong(step.name), joined([symbols("difficulty", step.dice), soft(step.difficulty)], " ")) for step in steps
    )
    return Table((Column(heading), Column("Difficulty", flexible=True)), rows, title=title)


def _collisions() -> Table:
    rows = tuple(((strong(kind.name), soft(f", {kind.text}")), f"−{kind.per_defense} × Defense") for kind in COLLISIONS)
    return Table((Column("Kind", flexible=True), Column("Critical Hit roll")), rows, title="Collisions")
