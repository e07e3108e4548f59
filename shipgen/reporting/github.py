"""Writes diagnostics as the workflow commands that GitHub turns into annotations."""

import os
from collections.abc import Sequence
from pathlib import Path

from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.verdict import Verdict
from shipgen.words.phrases import counted, one_line

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def annotations(verdicts: Sequence[Verdict]) -> str:
    """Returns a command for each diagnostic, and a closing line.

    The closing line holds none of a user's words, because the runner reads every line for commands.
    """
    lines = [
        annotation(_path_in_workspace(verdict.file), diagnostic)
        for verdict in verdicts
        for diagnostic in verdict.diagnostics
    ]
    errors = sum(len(verdict.errors) for verdict in verdicts)
    lines.append(f"Checked {counted(len(verdicts), 'file')}: {counted(errors, 'error')}.")
    return "\n".join(lines)


def annotation(file: Path, diagnostic: Diagnostic) -> str:
    """Returns the command that marks a diagnostic. The file is given by its path from the top of the repository."""
    span = diagnostic.span
    properties = {
        "file": one_line(file.as_posix()),
        "line": span.line,
        "col": span.column,
        "endColumn": span.column + span.length - 1,
        "title": diagnostic.rule,
    }
    where = ",".join(f"{name}={str(value).translate(_PROPERTY_ESCAPES)}" for name, value in properties.items())
    message = f"{one_line(diagnostic.message)}\nhelp: {one_line(diagnostic.help)}"
    return f"::{_COMMANDS[diagnostic.severity]} {where}::{message.translate(_MESSAGE_ESCAPES)}"


def _path_in_workspace(file: Path) -> Path:
    """Returns a file's path from the top of the repository. A file outside it keeps the path that it has."""
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    absolute = file.parent.resolve() / file.name
    return absolute.relative_to(workspace) if absolute.is_relative_to(workspace) else file
