"""Offers designs and fixes, each of which has first been put through the real checker."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled, compile_source, recompile
from shipgen.compiler.refit import compare
from shipgen.editing.edits import apply_edits, edited_build
from shipgen.editing.tidy_yaml import tidy_yaml
from shipgen.loading.schema.documents import load_schema
from shipgen.loading.yaml.source import Source
from shipgen.model.diagnostics import Severity
from shipgen.model.refit import Refit, RefitPart
from shipgen.model.system import GameSystem
from shipgen.model.workshop import Edits, Fix, ImpossibleError, Request
from shipgen.words.phrases import listed

NO_FIX = "No fix of three changes or fewer exists, short of raising the budget or changing the chassis."


@dataclass(frozen=True)
class Offer:
    """A fix that makes a build legal: its steps, its edits to the original, and how they change the ship."""

    steps: tuple[str, ...]
    original: Compiled
    edits: Edits
    refit: Refit

    @cached_property
    def result(self) -> Compiled:
        """The build with the fix made in its own text. It raises `CannotRunError` if that cannot be done safely."""
        return apply_edits(self.original, self.edits)

    @property
    def effects(self) -> list[str]:
        """What the fix does to the ship: the stats that move, the parts that go or come, and any new warning."""
        refit = self.refit
        effects = [f"{change.what} {change.old} → {change.new}" for change in refit.stats]
        effects += [f"loses {part.name} ({part.does})" for part in refit.removed if self._needs_describing(part)]
        effects += [f"gains {part.name} ({part.does})" for part in refit.added if self._needs_describing(part)]
        effects += [f"warning: {diagnostic.message}" for diagnostic in refit.broken]
        return effects

    def _needs_describing(self, part: RefitPart) -> bool:
        """Says whether a part has a description and is in a list, since such a part may do much that no stat shows."""
        if not part.does:
            return False
        properties = load_schema(self.original.verdict.system or "")["properties"]
        return "items" in properties[part.key]


def design_build(
    system: GameSystem[Any], request: Request, campaign: Campaign, path: Path
) -> tuple[Compiled, tuple[str, ...]]:
    """Designs a ship. Returns its build, compiled as it would be at `path`, and the designer's remarks."""
    workshop = system.for_build(campaign.place(path)).workshop
    assert workshop
    design = workshop.design(request, _enforced_rules(system, campaign, path))
    compiled = compile_source(Source(tidy_yaml(design.build, system.id)), path, campaign)
    if compiled.verdict.errors:
        error = compiled.verdict.errors[0]
        raise ImpossibleError(
            f"the best that can be had breaks {error.rule}, which the campaign makes an error: {error.message}"
        )
    return compiled, design.remarks


def find_offers(compiled: Compiled) -> list[Offer]:
    """Returns those of the workshop's fixes that make an illegal build legal."""
    return [
        Offer(fix.steps, compiled, fix.edits, compare(compiled, mended))
        for fix, mended in _try_fixes(compiled)
        if mended.verdict.legal
    ]


def why_no_offers(compiled: Compiled) -> str:
    """Says why an illegal build has no fix. A campaign can make an error of a rule that the fixer does not mend."""
    still_broken = {error.rule for _, mended in _try_fixes(compiled) for error in mended.verdict.errors}
    rules = sorted(still_broken & {error.rule for error in compiled.verdict.errors})
    if not rules:
        return NO_FIX
    return f"The fixer cannot mend {listed(f'`{rule}`' for rule in rules)}. Mend that first, by the hints above."


def _try_fixes(compiled: Compiled) -> Iterator[tuple[Fix, Compiled]]:
    """Yields each of the workshop's fixes, with the build that it makes."""
    system = compiled.system
    if compiled.verdict.legal or not compiled.read_in_full or system is None or system.workshop is None:
        return
    rules = _enforced_rules(system, compiled.campaign, compiled.verdict.file)
    for fix in system.workshop.fixes(compiled.ship, rules):
        # The fix is judged on a fresh copy, so that it is offered even where the user's own text cannot be edited.
        yield fix, recompile(compiled, tidy_yaml(edited_build(compiled.build, fix.edits), system.id))


def _enforced_rules(system: GameSystem[Any], campaign: Campaign, path: Path) -> set[str]:
    """Returns the names of the rules that the build at `path` must keep to be legal."""
    rules = [check.rule for check in system.checks]
    errors = {rule.name for rule in rules if campaign.severities.get(rule.name, rule.severity) is Severity.ERROR}
    return errors.difference(campaign.waiver_reasons(campaign.place(path)))
