"""AxiomRPG: ships bought with Build Points and run on Power Units."""

from collections.abc import Mapping, Sequence

from shipgen.document.blocks import Sheet, Table
from shipgen.document.handouts import Brief, Cutout, Reveal
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.model.odds import Force, Matchup, Trials
from shipgen.model.profile import Profile
from shipgen.model.refit import Definition
from shipgen.model.stats import StatBlock
from shipgen.model.system import Currency, GameSystem
from shipgen.model.workshop import Workshop
from shipgen.systems.axiom.checks.rules import CHECKS
from shipgen.systems.axiom.handouts.blank import blank
from shipgen.systems.axiom.handouts.card import card
from shipgen.systems.axiom.handouts.opposition import brief, sensor_sweep
from shipgen.systems.axiom.handouts.stations import station_cards
from shipgen.systems.axiom.odds import matchup
from shipgen.systems.axiom.sheet import sheet
from shipgen.systems.axiom.sheet.profile import profile
from shipgen.systems.axiom.ship.ship import Ship, assemble
from shipgen.systems.axiom.ship.stats import stat_block
from shipgen.systems.axiom.tables.campaign import Caps, read_section
from shipgen.systems.axiom.tables.parts import Tier
from shipgen.systems.axiom.tables.reference import reference
from shipgen.systems.axiom.tables.rulebook import SLOTS, Rulebook, standard_rulebook
from shipgen.systems.axiom.tables.wording import budget_name, does
from shipgen.systems.axiom.workshop import AxiomWorkshop
from shipgen.systems.axiom.workshop.starter import starter
from shipgen.words.names import Vocabulary


class Axiom(GameSystem[Ship]):
    id = "axiom"
    title = "AxiomRPG"
    checks = CHECKS
    currency = Currency("BP", "bp_total")

    def __init__(self, rulebook: Rulebook, caps: Caps, cap: Tier | None = None) -> None:
        self.rulebook, self.caps, self.cap = rulebook, caps, cap

    def with_campaign(self, section: Fields) -> tuple["Axiom", list[Diagnostic]]:
        rulebook, caps, faults = read_section(section)
        return Axiom(rulebook, caps, caps.everyone), faults

    def for_build(self, place: str) -> "Axiom":
        return Axiom(self.rulebook, self.caps, self.caps.for_build(place))

    @property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        return self.rulebook.vocabularies

    @property
    def hulls(self) -> Vocabulary:
        return self.vocabularies["chassis"]

    @property
    def workshop(self) -> Workshop[Ship]:
        return AxiomWorkshop(self.rulebook, self.cap)

    def assemble(self, build: Fields) -> Ship:
        return assemble(self.rulebook, build, self.cap)

    def stats(self, ship: Ship) -> StatBlock:
        return stat_block(ship)

    def sheet(self, ship: Ship) -> Sheet:
        return sheet(ship)

    def card(self) -> Sheet:
        return card(self.rulebook.shown)

    def parts(self, chassis: str | None = None) -> Mapping[str, Table]:
        return reference(self.rulebook.shown, self.rulebook.chassis[chassis] if chassis else None)

    def profile(self, ship: Ship) -> Profile:
        return profile(ship)

    def starter(self, chassis: str | None) -> Mapping[str, object]:
        return starter(self.rulebook, self.cap, chassis)

    def brief(self, ship: Ship) -> Brief:
        return brief(ship)

    def blank(self, chassis: str | None) -> Sequence[Sheet]:
        return blank(self.rulebook.shown, self.rulebook.chassis[chassis] if chassis else None, self.cap)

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
        return self.rulebook.table(tables[key])[name].bp if key in tables else None

    def definitions(self, ship: Ship) -> Mapping[str, Definition]:
        return {row.name: Definition(does(row, self.rulebook.house), row.homebrew, row.hidden) for row, _ in ship.rows}

    @property
    def patterns(self) -> Mapping[str, Span]:
        return self.caps.spans

    def allowances(self, ship: Ship) -> Mapping[str, str]:
        typed = ship.build.get("budget", "none")
        cap = budget_name(self.cap).removeprefix("budget ") if self.cap else "none"
        return {"budget": f"{typed} BP" if isinstance(typed, int) else typed, "cap from the campaign": cap}


SYSTEM = Axiom(standard_rulebook(), Caps())
