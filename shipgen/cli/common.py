"""What several commands share."""

import shutil
import sys
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from shipgen.campaign.campaign import BY_THE_BOOK, Campaign
from shipgen.compiler.build import compile_file
from shipgen.errors import CannotRunError
from shipgen.loading.discovery import BuildFile, find, is_encounter_name, nearest_campaign
from shipgen.model.diagnostics import Severity
from shipgen.model.system import GameSystem
from shipgen.model.verdict import Verdict
from shipgen.reporting.terminal import diagnostic_text
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import listed, quoted
from shipgen.workers import map_on_cores

DEFAULT_OUTPUT = Path("out")
DEFAULT_PATHS = (Path("builds"),)
# Judging fewer builds than this is quicker than starting a worker for them.
_BATCH = 25

paths_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False))
campaign_option = click.option(
    "--campaign",
    "campaign_file",
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    help="The campaign file.  [default: the nearest shipgen.yaml]",
)


def format_option(*formats: str) -> Callable[[Any], Any]:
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


def gather(
    paths: Sequence[Path], campaign: Path | None, output: Path = DEFAULT_OUTPUT
) -> tuple[list[BuildFile], Campaign]:
    for path in (path for path in paths if is_encounter_name(path.name)):
        raise CannotRunError(f"{path} is an encounter, not a build. `shipgen packet` and `shipgen matchup` read it")
    found = find(paths or DEFAULT_PATHS, output, campaign)
    return found.builds, read_campaign(found.campaign)


def judge(paths: Sequence[Path], campaign_file: Path | None) -> tuple[list[Verdict], Verdict | None]:
    """The ships' verdicts, and the campaign file's."""
    builds, campaign = gather(paths, campaign_file)
    verdicts = list(map_on_cores(partial(_verdict, campaign), [build.path for build in builds], None, _BATCH))
    return verdicts, campaign.verdict(verdicts)


def _verdict(campaign: Campaign, path: Path) -> Verdict:
    return compile_file(path, campaign).verdict


def read_campaign(file: Path | None) -> Campaign:
    if file is None:
        return BY_THE_BOOK
    from shipgen.campaign.file import load_campaign

    return load_campaign(file)


def campaign_near(start: Path, given: Path | None) -> Campaign:
    """For a command that judges no build. The campaign's faults go to standard error."""
    campaign = read_campaign(given or nearest_campaign(start))
    show_diagnostics(campaign.verdict(), err=True, severities=(Severity.ERROR,))
    return campaign


def hull_named(typed: str | None, system: GameSystem[Any]) -> str | None:
    if typed is None:
        return None
    if system.hulls is None:
        raise CannotRunError(f"{system.title} has no kinds of hull, so leave out --chassis")
    return look_up(typed, system.hulls)


def show_diagnostics(verdict: Verdict | None, err: bool, severities: Collection[Severity] = tuple(Severity)) -> None:
    for diagnostic in verdict.diagnostics if verdict else ():
        if verdict and diagnostic.severity in severities:
            click.echo(diagnostic_text(verdict.file, diagnostic), err=err)


def exit_status(*verdicts: Verdict | None) -> int:
    return int(not all(verdict.legal for verdict in verdicts if verdict))


def look_up(typed: str, vocabulary: Vocabulary) -> str:
    if name := vocabulary.match(typed):
        return name
    near = vocabulary.suggest(typed)
    guess = f" Did you mean {listed(near, 'or')}?" * (len(near) < len(vocabulary.offered))
    raise CannotRunError(
        f"there is no {vocabulary.noun} called {quoted(typed)}.{guess}\nThe choices are {listed(vocabulary.offered)}."
    )


def screen_width() -> int:
    """Lines are wrapped for a terminal, and left whole for a pipe."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 10_000
