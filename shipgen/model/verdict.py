"""The result of checking one file."""

from dataclasses import dataclass
from pathlib import Path

from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.stats import StatBlock


@dataclass(frozen=True)
class Verdict:
    """A file's diagnostics and stats. It holds nothing of `gm_notes`, so players may see it."""

    file: Path
    diagnostics: tuple[Diagnostic, ...]
    name: str | None = None
    system: str | None = None
    stats: StatBlock | None = None
    pending: bool = False
    """Whether the build cannot be judged until the campaign file is mended."""

    def count(self, severity: Severity) -> int:
        return sum(diagnostic.severity is severity for diagnostic in self.diagnostics)

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.severity is Severity.ERROR]

    @property
    def legal(self) -> bool:
        return not (self.errors or self.pending)

    @property
    def title(self) -> str:
        return self.name or self.file.stem
