"""A table's own rules, and what they make of a build's faults."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from shipgen.campaign.waivers import Waiver, idle_pattern, idle_waiver
from shipgen.document.look import PLAIN, Look
from shipgen.loading.places import place_of
from shipgen.loading.rules import CAMPAIGN_FIRST, UNKNOWN_PART
from shipgen.loading.schema.spelling import split_count
from shipgen.loading.yaml.source import Source
from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.system import GameSystem
from shipgen.model.verdict import Verdict
from shipgen.systems import system_by_id
from shipgen.words.names import fold
from shipgen.words.phrases import quoted


@dataclass(frozen=True, eq=False)
class Campaign:
    """Without a file, the rules as the books have them."""

    file: Path | None = None
    source: Source = field(default=Source(""))
    faults: tuple[Diagnostic, ...] = ()
    name: str = ""
    paper: str = "letter"
    look: Look = PLAIN
    severities: Mapping[str, Severity | None] = field(default_factory=dict)
    """None for a rule that is off."""
    waivers: tuple[Waiver, ...] = ()
    systems: Mapping[str, GameSystem[Any]] = field(default_factory=dict)
    templates: Path | None = None

    def system(self, system_id: str) -> GameSystem[Any]:
        return self.systems.get(system_id) or system_by_id(system_id)

    def place(self, build: Path) -> str:
        return place_of(build, self.file.parent) if self.file else ""

    def ruled(self, diagnostics: Iterable[Diagnostic], place: str) -> list[Diagnostic]:
        """With the campaign's severities and waivers applied."""
        reasons = {waiver.rule: waiver.reason for waiver in self.waivers if waiver.place == place}
        ruled = []
        for fault in diagnostics:
            severity = self.severities.get(fault.rule, fault.severity)
            if severity and fault.rule in reasons:
                advice = f"nothing to do: the campaign waives this rule for this build ({reasons[fault.rule]})"
                ruled.append(replace(fault, severity=Severity.NOTE, help=advice, waiver=reasons[fault.rule]))
            elif severity:
                ruled.append(replace(fault, severity=severity))
        return ruled

    def attributed(self, fault: Diagnostic, source: Source) -> Diagnostic:
        """A part that a faulty campaign file failed to define is not the build's error."""
        if fault.rule != UNKNOWN_PART.name or not any(own.severity is Severity.ERROR for own in self.faults):
            return fault
        typed = source.line(fault.span.line)[fault.span.column - 1 :][: fault.span.length].strip("\"' ")
        name = (split_count(typed) or (typed,))[0]
        if not any(f"name:{quote}{fold(name).removesuffix('s')}" in fold(self.source.text) for quote in ("", '"')):
            return fault
        message = f"{quoted(name)} is homebrew that could not be read"
        return CAMPAIGN_FIRST.report(message, fault.span, "mend the campaign file first")

    def verdict(self, ships: Iterable[Verdict] = ()) -> Verdict | None:
        """The file's own faults, and the waivers and paths that did nothing for the ships judged."""
        if self.file is None:
            return None
        patterns = {path: span for system in self.systems.values() for path, span in system.patterns.items()}
        judged = {self.place(ship.file): ship for ship in ships} if self.waivers or patterns else {}
        folder = self.file.parent
        idle = [idle_waiver(one, judged, folder, self.severities.get(one.rule, "on") is None) for one in self.waivers]
        idle += [idle_pattern(pattern, span, judged, folder) for pattern, span in patterns.items()]
        faults = [*self.faults, *self.ruled(filter(None, idle), "")]
        return Verdict(self.file, self.source.in_order(faults), self.name or None)


BY_THE_BOOK = Campaign()
