"""AxiomRPG: ships bought with Build Points and run on Power Units."""

from collections.abc import Mapping

from shipgen.model.blocks import Sheet, Table
from shipgen.model.fields import Fields
from shipgen.model.names import Vocabulary
from shipgen.model.stats import StatBlock
from shipgen.model.system import GameSystem
from shipgen.systems.axiom.book import standard_book
from shipgen.systems.axiom.card import card
from shipgen.systems.axiom.reference import reference
from shipgen.systems.axiom.rules import CHECKS
from shipgen.systems.axiom.sheet import sheet
from shipgen.systems.axiom.ship import Ship, assemble
from shipgen.systems.axiom.stats import stat_block


class Axiom(GameSystem[Ship]):
    id = "axiom"
    title = "AxiomRPG"
    checks = CHECKS

    def __init__(self) -> None:
        self.book = standard_book()

    @property
    def vocabularies(self) -> Mapping[str, Vocabulary]:
        return self.book.vocabularies

    @property
    def hulls(self) -> Vocabulary:
        return self.vocabularies["chassis"]

    def assemble(self, build: Fields) -> Ship:
        return assemble(self.book, build)

    def stats(self, ship: Ship) -> StatBlock:
        return stat_block(ship)

    def sheet(self, ship: Ship) -> Sheet:
        return sheet(ship)

    def card(self) -> Sheet:
        return card(self.book)

    def parts(self, chassis: str | None = None) -> Mapping[str, Table]:
        return reference(self.book, self.book.chassis[chassis] if chassis else None)


SYSTEM = Axiom()
