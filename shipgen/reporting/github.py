"""Diagnostics as the workflow commands that GitHub turns into annotations."""

import os
from collections.abc import Sequence
from pathlib import Path

from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.verdict import Verdict
from shipgen.words.phrases import counted, one_line

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_DATA = {ord(character): f"%{ord(character):02X}" for character in "%\r\n"}
_PROPERTY = _DATA | {ord(character): f"%{ord(character):02X}" for character in ":,"}


def annotations(verdicts: Sequence[Verdict]) -> str:
    """The closing line holds none of a user's words, because the runner reads every line for commands."""
    lines = [_annotation(verdict.file, diagnostic) for verdict in verdicts for diagnostic in verdict.diagnostics]
    errors = sum(len(verdict.errors) for verdict in verdicts)
    return "\n".join([*lines, f"Checked {counted(len(verdicts), 'file')}: {counted(errors, 'error')}."])


def _annotation(file: Path, diagnostic: Diagnostic) -> str:
    span, root = diagnostic.span, Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    whole = file.parent.resolve() / file.name
    properties = {
        "file": (whole.relative_to(root) if whole.is_relative_to(root) else file).as_posix(),
        "line": span.line,
        "col": span.column,
        "endColumn": span.column + span.length - 1,
        "title": diagnostic.rule,
    }
    where = ",".join(f"{name}={str(value).translate(_PROPERTY)}" for name, value in properties.items())
    message = f"{one_line(diagnostic.message)}\nhelp: {one_line(diagnostic.help)}"
    return f"::{_COMMANDS[diagnostic.severity]} {where}::{message.translate(_DATA)}"
