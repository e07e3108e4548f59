"""Designs and fixes, each put through the real checker before it is offered."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled, compile_source
from shipgen.compiler.refit import compare
from shipgen.editing.edits import edited
from shipgen.editing.tidy_yaml import tidy_yaml
from shipgen.loading.schema.documents import load_schema
from shipgen.loading.yaml.source import Source
from shipgen.model.diagnostics import Severity
from shipgen.model.refit import Refit
from shipgen.model.system import GameSystem
from shipgen.model.workshop import ImpossibleError, Request

NO_FIX = "No fix of three changes or fewer exists, short of raising the budget or changing the chassis."


@dataclass(frozen=True)
class Offer:
    steps: tuple[str, ...]
    result: Compiled
    refit: Refit

    @property
    def effects(self) -> list[str]:
        """What it costs the ship: the stats that move, the parts that go, and any new warning."""
        refit = self.refit
        stats = [f"{one.what} {one.old} → {one.new}" for one in refit.stats]
        moved = [*(("loses", one) for one in refit.removed), *(("gains", one) for one in refit.added)]
        parts = [f"{verb} {one.name} ({one.does})" for verb, one in moved if one.does and self._is_listed(one.key)]
        return [*stats, *parts, *(f"warning: {one.message}" for one in refit.broken)]

    def _is_listed(self, key: str) -> bool:
        """A part in a list may do much that no stat shows."""
        return "items" in load_schema(self.result.verdict.system or "")["properties"][key]


def designed(
    system: GameSystem[Any], request: Request, campaign: Campaign, path: Path
) -> tuple[Compiled, tuple[str, ...]]:
    """The build as it would be at `path`, and the designer's remarks."""
    workshop = system.for_build(campaign.place(path)).workshop
    assert workshop
    design = workshop.design(request, _enforced_rules(system, campaign, path))
    compiled = compile_source(Source(tidy_yaml(design.build, system.id)), path, campaign)
    if compiled.verdict.errors:
        fault = compiled.verdict.errors[0]
        raise ImpossibleError(
            f"the best that can be had breaks {fault.rule}, which the campaign makes an error: {fault.message}"
        )
    return compiled, design.remarks


def offers(compiled: Compiled) -> list[Offer]:
    system = compiled.system
    if compiled.verdict.legal or compiled.ship is None or system is None or system.workshop is None:
        return []
    fixes = system.workshop.fixes(compiled.ship, _enforced_rules(system, compiled.campaign, compiled.verdict.file))
    tried = ((fix, edited(compiled, fix.edits)) for fix in fixes)
    return [Offer(fix.steps, result, compare(compiled, result)) for fix, result in tried if result.verdict.legal]


def _enforced_rules(system: GameSystem[Any], campaign: Campaign, path: Path) -> set[str]:
    waived = {waiver.rule for waiver in campaign.waivers if waiver.place == campaign.place(path)}
    rules = (check.rule for check in system.checks)
    return {rule.name for rule in rules if campaign.severities.get(rule.name, rule.severity) is Severity.ERROR} - waived
