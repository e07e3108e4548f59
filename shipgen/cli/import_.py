"""`shipgen import` turns other tools' ships into builds."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import click

from shipgen.campaign.campaign import Campaign
from shipgen.cli.shared.inputs import campaign_near
from shipgen.cli.shared.options import campaign_option, system_option
from shipgen.cli.shared.output import exit_status, show_errors_and_warnings, show_warnings
from shipgen.compiler.build import compile_source
from shipgen.errors import CannotRunError
from shipgen.exchange.converting import Converted, convert, name_of
from shipgen.exchange.destination import Destination
from shipgen.exchange.finding import Found, UnknownTextError, find_ships, may_be_a_stat_block, stat_block_games
from shipgen.exchange.parsing import MOST_BYTES, RefusedFileError, decoded
from shipgen.files import reason_for
from shipgen.loading.discovery import BUILD_SUFFIXES, visible_files
from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.reporting.status import status_line
from shipgen.reporting.terminal import summary
from shipgen.words.phrases import counted, listed, one_line, quoted

_MOST_FILES_NAMED = 4
_STANDARD_INPUT = Path("-")


@click.command("import")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(path_type=Path, readable=False, allow_dash=True),
)
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(path_type=Path),
    help="The folder to write the builds in.",
)
@system_option("The game of any stat blocks that are plain text.", default=None)
@click.option("--verbose", "-v", is_flag=True, help="Name every build that each thing was left out of.")
@campaign_option
def import_(
    files: tuple[Path, ...], output: Path, system_id: str | None, verbose: bool, campaign_file: Path | None
) -> None:
    """Turn ships from other tools and books into builds.

    A FILE is a ship from Foundry VTT, GenesysRef's JSON or, with --system, stat blocks as plain text. It may
    also be a folder of these, or - for standard input. No file is ever overwritten.
    """
    campaign = campaign_near(output, campaign_file)
    if system_id and campaign.system(system_id).ships_in_text("") is None:
        games = listed(stat_block_games(campaign), "or")
        raise CannotRunError(f"shipgen reads no stat blocks for {campaign.system(system_id).title}, only for {games}")
    run = _Run(campaign, Destination(output), system_id)
    try:
        for path in dict.fromkeys(files):
            if path.is_dir():
                run.import_folder(path)
            else:
                run.import_file(path)
    finally:
        # What was written before a full disk or Ctrl-C must be accounted for too.
        _show_account(run, verbose)
    verdicts = [build.compiled.verdict for build in run.builds]
    sys.exit(1 if run.refusals else exit_status(*verdicts, campaign.verdict()))


@dataclass
class _Run:
    """Imports files one after another, shows the outcome for each ship, and keeps count."""

    campaign: Campaign
    destination: Destination
    stat_block_game: str | None
    builds: list[Converted] = field(default_factory=list)
    written: int = 0
    refusals: int = 0

    def import_folder(self, folder: Path) -> None:
        suffixes = [".json", *BUILD_SUFFIXES]
        if self.stat_block_game:
            suffixes.append(".txt")
        files = [file for file in visible_files(folder).values() if file.is_file() and file.suffix.lower() in suffixes]
        if not files:
            self._refuse(str(folder), f"It is a folder with no {listed(suffixes, 'or')} file in it.")
        for file in files:
            self.import_file(file)

    def import_file(self, file: Path) -> None:
        called = "standard input" if file == _STANDARD_INPUT else str(file)
        try:
            found = self._ships_in(file)
        except RefusedFileError as error:
            self._refuse(called, str(error))
            return
        for ship in found.ships:
            outcome = self._import_ship(ship, found.system_id) if isinstance(ship, ImportedShip) else ship
            if isinstance(outcome, RefusedShip):
                self._refuse(f"{quoted(name_of(outcome))} in {called}", outcome.reason)

    def _refuse(self, what: str, reason: str) -> None:
        self.refusals += 1
        label = click.style("refused", fg="red", bold=True)
        click.echo(f"{label}: {one_line(what)}: {one_line(reason)}", err=True)

    def _ships_in(self, file: Path) -> Found:
        text = decoded(_content_of(file))
        try:
            return find_ships(text, file.name, self.campaign, self.stat_block_game)
        except UnknownTextError as error:
            if not text.strip() or not may_be_a_stat_block(file.name):
                raise
            flags = listed((f"--system {game}" for game in stat_block_games(self.campaign)), "or")
            raise RefusedFileError(f"{error} If it is a stat block, add {flags}.") from error

    def _import_ship(self, ship: ImportedShip, system_id: str) -> Converted | RefusedShip:
        usual_path = self.destination.usual_path(name_of(ship))
        build = convert(ship, system_id, self.campaign, usual_path)
        if isinstance(build, RefusedShip):
            return build
        path, is_new = self.destination.keep(name_of(ship), build.text)
        if path != usual_path:
            # A campaign's caps and waivers go by the path.
            build = replace(build, compiled=compile_source(build.compiled.source, path, self.campaign))
        self.builds.append(build)
        aside = ""
        if not is_new:
            aside = " (there already)"
        else:
            self.written += 1
            if path != usual_path:
                aside = f" ({usual_path.name} is taken)"
        click.echo(one_line(f"{path}{aside}: {status_line(build.compiled.verdict)}"))
        show_errors_and_warnings(build.compiled.verdict)
        show_warnings(f"{path}: {remark}" for remark in build.remarks)
        return build


def _content_of(file: Path) -> bytes:
    """Returns a file's bytes, as far as just past the limit."""
    try:
        with click.open_file(str(file), "rb") as stream:
            content: bytes = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise RefusedFileError(f"It cannot be opened: {reason_for(error)}.") from error
    return content


def _show_account(run: _Run, verbose: bool) -> None:
    """Prints what was left out, which builds hold secrets, and the totals."""
    if lines := list(_left_out_lines(run.builds, verbose)):
        click.echo("\nLeft out:\n" + "\n".join(map(one_line, lines)))
    if secretive := [build for build in run.builds if build.has_gm_notes]:
        click.echo(
            f"\nThere are `gm_notes` in {one_line(_files_of(secretive, run.builds, verbose))}. No sheet shows them, "
            "but players who can open the files can read them."
        )
    click.echo(f"\n{_totals(run)}" if run.builds else _totals(run))


def _left_out_lines(builds: Sequence[Converted], verbose: bool) -> Iterator[str]:
    """Yields a line for each set of builds that lack the same things, from the largest set down."""
    indexes_by_thing: dict[str, list[int]] = defaultdict(list)
    for index, build in enumerate(builds):
        for thing in build.left_out:
            indexes_by_thing[thing].append(index)
    things_by_indexes: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for thing, lacking in indexes_by_thing.items():
        things_by_indexes[tuple(lacking)].append(thing)
    for indexes in sorted(things_by_indexes, key=len, reverse=True):
        files = _files_of([builds[index] for index in indexes], builds, verbose)
        yield f"  Of {files}:"
        yield from (f"    - {thing}" for thing in things_by_indexes[indexes])


def _files_of(some: Sequence[Converted], builds: Sequence[Converted], verbose: bool) -> str:
    """Returns the names of some builds' files, cut short if they are many."""
    names = [build.compiled.verdict.file.name for build in some]
    if verbose or len(names) <= _MOST_FILES_NAMED:
        return listed(names)
    if len(some) == len(builds):
        return f"all {len(builds):,} builds"
    return f"{', '.join(names[:2])} and {len(names) - 2:,} more (--verbose names them)"


def _totals(run: _Run) -> str:
    sentences = [f"Wrote {counted(run.written, 'build')}." if run.written else "Wrote no build."]
    if earlier := len(run.builds) - run.written:
        sentences.append(f"Found {earlier:,} there already.")
    if run.refusals:
        sentences.append(f"Refused {counted(run.refusals, 'file or ship', 'files or ships')}.")
    if run.builds:
        sentences.append(summary([build.compiled.verdict for build in run.builds]))
    return " ".join(sentences)
