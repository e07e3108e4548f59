"""What `packet` and `matchup` share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from shipgen.cli.common import DEFAULT_OUTPUT, exit_status, read_campaign, show_diagnostics
from shipgen.compiler.encounter import Encounter, load_encounter
from shipgen.loading.discovery import find
from shipgen.model.diagnostics import Severity
from shipgen.model.odds import Trials

FILE = click.Path(path_type=Path, exists=True, dir_okay=False, readable=False)


def trial_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = (
        click.option(
            "--dice",
            type=click.IntRange(1, 30),
            default=Trials.dice,
            show_default=True,
            help="The crew's pool before bonuses, where `stations` gives none.",
        ),
        click.option(
            "--seed", type=int, default=Trials.seed, show_default=True, help="The same seed gives the same fights."
        ),
        click.option(
            "--fights", type=click.IntRange(1, 100_000), help="How many to simulate.  [default: 2000; fewer for fleets]"
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def read_encounter(file: Path, campaign_file: Path | None) -> Encounter:
    return load_encounter(file, lambda files: read_campaign(find(files, DEFAULT_OUTPUT, campaign_file).campaign))


def tell_faults(encounter: Encounter) -> int:
    """Returns the exit status."""
    verdicts = (encounter.campaign.verdict(), encounter.verdict, *encounter.ships)
    for verdict in verdicts:
        show_diagnostics(verdict, err=True, severities=(Severity.ERROR, Severity.WARNING))
    return exit_status(*verdicts)
