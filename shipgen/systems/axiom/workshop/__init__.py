"""Help with building an Axiom ship. Each tool is imported when it is used, so that other commands start quickly."""

from collections.abc import Collection, Sequence

from shipgen.loading.tables import read_data
from shipgen.model.workshop import Design, Edits, Fix, Request, Workshop
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.parts import Tier
from shipgen.systems.axiom.tables.rulebook import PACKAGE, Rulebook


class AxiomWorkshop(Workshop[Ship]):
    def __init__(self, rulebook: Rulebook, cap: Tier | None) -> None:
        self._rulebook = rulebook
        self._cap = cap

    @property
    def roles(self) -> Sequence[str]:
        return list(read_data(PACKAGE, "roles")["roles"])

    def design(self, request: Request, enforced_rules: Collection[str]) -> Design:
        from shipgen.systems.axiom.workshop.designer import design

        return design(self._rulebook, self._cap, request, enforced_rules)

    def fixes(self, ship: Ship, enforced_rules: Collection[str]) -> Sequence[Fix]:
        from shipgen.systems.axiom.workshop.fixer import fixes

        return list(fixes(ship, enforced_rules))

    def request_like(self, ship: Ship) -> Request:
        budget = None
        if ship.budget:
            budget = ship.budget.name or str(ship.budget.bp)
        return Request(ship.chassis.name, budget, self.roles[0])

    def refit_as(self, ship: Ship, model: Ship) -> Edits:
        from shipgen.systems.axiom.workshop.edits import edits_between

        edits = edits_between(ship, model)
        if model.crew != ship.crew:
            edits["crew"] = model.crew
        return edits
