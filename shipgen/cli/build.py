import contextlib
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import click

from shipgen.cli.common import (
    DEFAULT_OUTPUT,
    DEFAULT_PATHS,
    campaign_option,
    exit_status,
    gather,
    paths_argument,
    show_diagnostics,
)
from shipgen.cli.paper import paper_option
from shipgen.errors import CannotRunError
from shipgen.loading.discovery import BuildFile, find
from shipgen.loading.images import image_path
from shipgen.model.diagnostics import Severity
from shipgen.printing.pdf import NoPrinterError
from shipgen.publishing.order import Order
from shipgen.publishing.run import Outcome, publish
from shipgen.publishing.ships import Done, sheet_work
from shipgen.publishing.watching import stamps, wait_for_change
from shipgen.reporting.terminal import campaign_summary, summary
from shipgen.words.phrases import counted, listed, one_line, visible

FORMATS = ("pdf", "html", "png")
_WORTH_A_BAR = 4


def _formats(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    chosen = {name.strip().lower() for names in given for name in names.split(",")}
    if not chosen <= set(FORMATS):
        raise click.BadParameter(f"choose from {listed(FORMATS)}, with commas between them")
    return tuple(name for name in FORMATS if name in chosen)


@click.command()
@paths_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, file_okay=False),
    default=DEFAULT_OUTPUT,
    show_default=True,
    help="The folder to write to.",
)
@paper_option
@click.option(
    "--format",
    "formats",
    metavar="pdf,html,png",
    multiple=True,
    default=["pdf"],
    callback=_formats,
    help="One or more formats.  [default: pdf]",
)
@click.option("--draft", is_flag=True, help="Print illegal ships too, stamped with their errors.")
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    help="How many sheets to print at once.  [default: one for each core]",
)
@click.option("--book", is_flag=True, help="Also bind every sheet and card into book.pdf.")
@click.option("--watch", is_flag=True, help="Build again at each save, until Ctrl-C.")
@campaign_option
def build(paths: tuple[Path, ...], watch: bool, **options: Any) -> None:
    """Print a sheet for each ship and a rules card for each game; for a folder, write the catalog too.

    A PATH is a build file, or a folder to search in depth. The default is `builds`. Only what has changed is
    printed again.
    """
    builder = _Builder(paths or DEFAULT_PATHS, **options)
    if not watch:
        sys.exit(builder.run())
    find(builder.paths, builder.output, builder.campaign_file)
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            before = stamps(builder.inputs())
            try:
                builder.run()
            except CannotRunError as error:
                click.echo(f"Error: {visible(str(error))}", err=True)
            click.echo("Watching for changes. Ctrl-C stops.\n", err=True)
            # A picture or a template is known only once its build or campaign has been read.
            wait_for_change(stamps(builder.referred_to()) | before, builder.inputs)


@dataclass
class _Builder:
    paths: tuple[Path, ...]
    output: Path
    paper: str | None
    formats: tuple[str, ...]
    draft: bool
    jobs: int | None
    book: bool
    campaign_file: Path | None
    images: set[Path] = field(default_factory=set)
    templates: Path | None = None

    def run(self) -> int:
        builds, campaign = gather(self.paths, self.campaign_file, self.output)
        if not builds:
            raise CannotRunError(f"{self.paths[0]} is the campaign file. Give its builds, or their folder")
        self.templates = campaign.templates
        formats = tuple(name for name in FORMATS if name in self.formats or (self.book and name == "pdf"))
        folders = tuple(path for path in self.paths if path.is_dir())
        order = Order(self.output, self.paper or campaign.paper, formats, self.draft, campaign, folders, self.book)
        try:
            outcome = publish(builds, order, self.jobs, _progress)
        except NoPrinterError:
            if "html" in formats:
                order = replace(order, formats=("html",), folders=(), book=False)
                _report(builds, order, publish(builds, order, self.jobs, _progress))
            raise
        self.images |= {image_path(ship.image, ship.verdict.file.parent) for ship in outcome.ships if ship.image}
        return _report(builds, order, outcome)

    def inputs(self) -> list[Path]:
        try:
            found = find(self.paths, self.output, self.campaign_file)
        except CannotRunError:
            return self.referred_to()
        return [*(build.path for build in found.builds), *filter(None, [found.campaign]), *self.referred_to()]

    def referred_to(self) -> list[Path]:
        return [*self.images, *(self.templates.rglob("*.*") if self.templates else ())]


def _progress(results: Iterable[Done], count: int) -> Iterator[Done]:
    hidden = count < _WORTH_A_BAR or not sys.stderr.isatty()
    with click.progressbar(results, count, "Printing", hidden=hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def _report(builds: list[BuildFile], order: Order, outcome: Outcome) -> int:
    for build, ship in zip(builds, outcome.ships, strict=True):
        show_diagnostics(ship.verdict, err=True, severities=(Severity.ERROR, Severity.WARNING))
        if ship.sheet is None:
            advice = " With --draft it gets one, stamped with its errors." * bool(ship.verdict.stats)
            earlier = (order.output / f"{sheet_work(build)}.{suffix}" for suffix in order.formats)
            stale = "".join(f" {file} is from an earlier run." for file in earlier if file.exists())
            click.echo(one_line(f"No sheet for {build.path}.{advice}{stale}") + "\n", err=True)
    for file in outcome.written:
        click.echo(one_line(str(file)))
    for warning in outcome.warnings:
        click.echo(one_line(f"warning: {warning}."), err=True)
    verdicts = [ship.verdict for ship in outcome.ships]
    campaign = order.campaign.verdict(verdicts)
    show_diagnostics(campaign, err=True)
    unchanged = sum(bool(ship.sheet) and not ship.fresh for ship in outcome.ships)
    sentences = {
        " `shipgen check` shows the notes.": any(verdict.count(Severity.NOTE) for verdict in verdicts),
        f" {counted(unchanged, 'sheet was', 'sheets were')} up to date.": unchanged,
        f" {counted(outcome.removed, 'stale file was', 'stale files were')} removed.": outcome.removed,
    }
    said = "".join(sentence for sentence, holds in sentences.items() if holds)
    click.echo(summary(verdicts) + said + campaign_summary(campaign), err=True)
    return exit_status(*verdicts, campaign)
