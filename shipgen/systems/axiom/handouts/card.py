"""The Axiom quick-reference card: a fight on the front, its consequences on the back."""

from collections.abc import Iterable

from shipgen.document.blocks import Column, Sheet, Table, full_width, halves, terms, two_columns
from shipgen.document.text import Text, soft, strong
from shipgen.loading.tables import read_data
from shipgen.systems.axiom.tables.combat import ACTIONS, BANDS, CRITICALS
from shipgen.systems.axiom.tables.reference import trait_text
from shipgen.systems.axiom.tables.rulebook import CONSTANTS, MANEUVERABILITY, NOUNS, PACKAGE, SENSOR_RATINGS, Rulebook
from shipgen.systems.axiom.tables.wording import dice, named
from shipgen.words.phrases import interval


def card(rulebook: Rulebook) -> Sheet:
    banned = sorted(name for name in rulebook.banned if any(name in rulebook.table(table) for table in NOUNS))
    rows = (
        *(full_width(block, side="front") for block in rulebook.house.in_force(banned)),
        two_columns(_section(rulebook, "turn"), _section(rulebook, "dice"), side="front"),
        full_width(_actions(), side="front"),
        two_columns(_defense(), _section(rulebook, "modifiers"), _section(rulebook, "damage"), side="front"),
        two_columns(_criticals(), _section(rulebook, "bands", _bands()), side="back"),
        two_columns(*halves(_traits(rulebook)), side="back"),
        two_columns(_section(rulebook, "repair"), _sensors(), _section(rulebook, "jumps"), side="back"),
    )
    return Sheet("AxiomRPG ship combat", "Quick reference", rows)


def _section(rulebook: Rulebook, name: str, first_rows: Iterable[tuple[str, str]] = ()) -> Table:
    section = read_data(PACKAGE, "card")[name]
    words = {**CONSTANTS, **rulebook.house.words}
    rows = ((term.format(**words), text.format(**words)) for term, text in (*first_rows, *section["rows"]))
    return terms(rows, section["title"], section.get("note", "").format(**CONSTANTS))


def _actions() -> Table:
    rows: list[tuple[Text, ...]] = []
    for previous, action in zip((None, *ACTIONS), ACTIONS, strict=False):
        station = "" if previous and previous.station == action.station else action.station
        roll = action.roll or soft("no roll")
        text = action.text.format(**CONSTANTS)
        rows.append((strong(station), strong(action.name), roll, action.target, text))
    columns = (*map(Column, ("Station", "Action", "Roll", "Needs")), Column("Result", flexible=True))
    return Table(
        columns, tuple(rows), title="Stations", note="each ship's sheet gives the dice that it adds to these rolls"
    )


def _defense() -> Table:
    columns = (Column("Maneuverability", flexible=True), *(Column(tier.name, "center") for tier in MANEUVERABILITY))
    rows = (
        (strong("Defense"), *(strong(tier.defense) for tier in MANEUVERABILITY)),
        ("Piloting dice", *(dice(tier.piloting) for tier in MANEUVERABILITY)),
        ("Turns to come about", *(str(tier.turn) for tier in MANEUVERABILITY)),
    )
    return Table(columns, rows, title="Defense", note="the Threshold to hit a ship")


def _criticals() -> Table:
    rows = tuple((str(roll), strong(hit.name), hit.text, f"Th{hit.repair}") for roll, hit in enumerate(CRITICALS, 1))
    columns = (Column("D6"), Column("Hit"), Column("Until repaired", flexible=True), Column("Repair"))
    return Table(columns, rows, title="Critical hits", note="roll twice if the attack had a Wild 6")


def _bands() -> list[tuple[str, str]]:
    tops = (100, *(band.percent - 1 for band in BANDS))
    return [
        (f"{interval(band.percent, top)}%" if band.percent else f"Under {top + 1}%", band.text)
        for band, top in zip(BANDS, tops, strict=False)
    ]


def _traits(rulebook: Rulebook) -> Table:
    return terms(
        sorted((named(trait), trait_text(rulebook, trait)) for trait in rulebook.traits.values()), "Weapon traits"
    )


def _sensors() -> Table:
    ratings = list(enumerate(SENSOR_RATINGS))[1:]
    columns = (Column("Rating", flexible=True), *(Column(str(rating), "center") for rating, _ in ratings))
    row: tuple[Text, ...] = (strong("Sweeps and Target Lock"), *(dice(row.dice) for _, row in ratings))
    return Table(columns, (row,), title="Sensors", note="−1D in the Ki Nebula; Disadvantage in an EM Surge")
