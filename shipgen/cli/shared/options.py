"""The arguments, options and defaults that several commands take."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from shipgen.loading.discovery import BUILDS_FOLDER, OUTPUT_FOLDER
from shipgen.paths import as_on_disk
from shipgen.systems import SYSTEM_IDS

DEFAULT_OUTPUT = Path(OUTPUT_FOLDER)


class _PathOnDisk(click.Path):
    """A path that is given the disk's own spelling, which budgets and waivers go by."""

    def convert(self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Path:
        super().convert(value, param, ctx)
        (path,) = as_on_disk([Path(value)])
        return path


DEFAULT_BUILDS = Path(BUILDS_FOLDER)
# click does not check that it can be read, so that the command reports this as a diagnostic.
EXISTING_FILE = _PathOnDisk(path_type=Path, exists=True, dir_okay=False, readable=False)

paths_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False))
campaign_option = click.option(
    "--campaign",
    "campaign_file",
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    help="The campaign file.  [default: the nearest shipgen.yaml]",
)


def format_option(*formats: str) -> Callable[[Any], Any]:
    """Returns a `--format` option whose default is the first of the formats."""
    choice = click.Choice(formats, case_sensitive=False)
    return click.option(
        "--format",
        "output_format",
        type=choice,
        default=formats[0],
        show_default=True,
        help="How to print the result.",
    )


def system_option(help: str, default: str | None = SYSTEM_IDS[0]) -> Callable[[Any], Any]:
    choice = click.Choice(SYSTEM_IDS, case_sensitive=False)
    return click.option("--system", "system_id", type=choice, default=default, show_default=True, help=help)
