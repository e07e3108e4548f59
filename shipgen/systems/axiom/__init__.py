"""AxiomRPG: ships bought with Build Points and run on Power Units."""

from collections.abc import Mapping, Sequence

from shipgen.model.blocks import Sheet, Table
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.model.handouts import Brief, Cutout, Reveal
from shipgen.model.names import Vocabulary
from shipgen.model.odds import Force, Matchup, Trials
from shipgen.model.profile import Profile
from shipgen.model.refit import Definition
from shipgen.model.stats import StatBlock
from shipgen.model.system import Currency, GameSystem
from shipgen.model.workshop import Workshop
from shipgen.systems.axiom.book import SLOTS, Book, standard_book
from shipgen.systems.axiom.campaign import Caps, read_section
from shipgen.systems.axiom.card import card
from shipgen.systems.axiom.handouts.blank import blank
from shipgen.systems.axiom.handouts.opposition import brief, sensor_sweep
from shipgen.systems.axiom.handouts.stations import station_cards
from shipgen.systems.axiom.odds import matchup
from shipgen.systems.axiom.parts import Tier
from shipgen.systems.axiom.profile import profile
from shipgen.systems.axiom.reference import reference
from shipgen.systems.axiom.rules import CHECKS
from shipgen.systems.axiom.sheet import sheet
from shipgen.systems.axiom.ship import Ship, assemble
from shipgen.systems.axiom.starter import starter
from shipgen.systems.axiom.stats import stat_block
from shipgen.systems.axiom.wording import budget_name, does
from shipgen.systems.axiom.workshop import AxiomWorkshop


class Axiom(GameSystem[Ship]):
    id = "axiom"
    title = "AxiomRPG"
    checks = CHECKS
    currency = Currency("BP", "bp_total")

    def __init__(self, book: Book, caps: Caps, cap: Tier | None = None) -> None:
        self.book, self.caps, self.cap = book, caps, cap

    def under(self, section: Fields) -> tuple["Axiom", list[Diagnostic]]:
        book, caps, faults = read_section(section)
        return Axiom(book, caps, caps.everyone), faults

    def at(self, place: str) -> "Axiom":
        return Axiom(self.book, self.caps, self.caps.at(place))

    @property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        return self.book.vocabularies

    @property
    def hulls(self) -> Vocabulary:
        return self.vocabularies["chassis"]

    @property
    def workshop(self) -> Workshop[Ship]:
        return AxiomWorkshop(self.book, self.cap)

    def assemble(self, build: Fields) -> Ship:
        return assemble(self.book, build, self.cap)

    def stats(self, ship: Ship) -> StatBlock:
        return stat_block(ship)

    def sheet(self, ship: Ship) -> Sheet:
        return sheet(ship)

    def card(self) -> Sheet:
        return card(self.book.shown)

    def parts(self, chassis: str | None = None) -> Mapping[str, Table]:
        return reference(self.book.shown, self.book.chassis[chassis] if chassis else None)

    def profile(self, ship: Ship) -> Profile:
        return profile(ship)

    def starter(self, chassis: str | None) -> Mapping[str, object]:
        return starter(self.book, self.cap, chassis)

    def brief(self, ship: Ship) -> Brief:
        return brief(ship)

    def blank(self, chassis: str | None) -> Sequence[Sheet]:
        return blank(self.book.shown, self.book.chassis[chassis] if chassis else None, self.cap)

    def station_cards(self, ship: Ship) -> Sequence[Cutout]:
        return station_cards(ship)

    def reveal(self, ship: Ship) -> Reveal:
        return sensor_sweep(ship)

    def odds(self, sides: Sequence[Sequence[Force[Ship]]], trials: Trials) -> Matchup:
        return matchup(sides, trials)

    def price(self, key: str, name: str) -> int | None:
        tables = {
            "chassis": "chassis",
            "weapons": "weapons",
            "bays": "modules",
            **{slot.key: slot.table for slot in SLOTS},
        }
        return self.book.table(tables[key])[name].bp if key in tables else None

    def definitions(self, ship: Ship) -> Mapping[str, Definition]:
        return {row.name: Definition(does(row, self.book.house), row.homebrew, row.hidden) for row, _ in ship.rows}

    @property
    def patterns(self) -> Mapping[str, Span]:
        return self.caps.spans

    def allowances(self, ship: Ship) -> Mapping[str, str]:
        typed = ship.build.get("budget", "none")
        cap = budget_name(self.cap).removeprefix("budget ") if self.cap else "none"
        return {"budget": f"{typed} BP" if isinstance(typed, int) else typed, "cap from the campaign": cap}


SYSTEM = Axiom(standard_book(), Caps())
