"""The `shipgen` command. Each subcommand is a module here, imported only when it is used."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from shipgen import __version__
from shipgen.errors import CannotRunError
from shipgen.words.phrases import visible

COMMANDS = (
    "check",
    "stats",
    "build",
    "parts",
    "explain",
    "new",
    "init",
    "schema",
    "diff",
    "review",
    "packet",
    "matchup",
    "blank",
    "design",
    "fix",
    "serve",
)


class _CannotRun(click.ClickException):
    """A `CannotRunError` in the form that click prints."""

    exit_code = 2


class _LazyGroup(click.Group):
    """A group that finds each command in the module of the same name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A pipe on Windows would otherwise be unable to carry most ships' names.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CannotRunError as error:
            raise _CannotRun(visible(str(error))) from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="shipgen")
def main() -> None:
    """Check starship builds for tabletop RPGs, and print their sheets and rules cards.

    Exit status: 0 if every build is legal, 1 if one has an error, 2 if the command could not run.
    """
