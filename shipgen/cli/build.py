import sys
from dataclasses import replace
from pathlib import Path

import click

from shipgen.cli.common import DEFAULT_OUTPUT, campaign_option, exit_status, gather, paths_argument, show_diagnostics
from shipgen.loading.discovery import BuildFile
from shipgen.model.diagnostics import CannotRunError, Severity
from shipgen.model.phrases import listed, one_line
from shipgen.model.verdict import Verdict
from shipgen.publishing.batch import print_all, refuse_collisions
from shipgen.publishing.printing import Order
from shipgen.rendering.pdf import weasyprint
from shipgen.rendering.style import PAPERS
from shipgen.reporting.terminal import campaign_summary, summary

FORMATS = ("pdf", "html", "png")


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
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="The paper size.  [default: the campaign's, else letter]",
)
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
@campaign_option
def build(
    paths: tuple[Path, ...],
    output: Path,
    paper: str | None,
    formats: tuple[str, ...],
    draft: bool,
    jobs: int | None,
    campaign_file: Path | None,
) -> None:
    """Print a sheet for each ship, and a rules card for each game.

    A PATH is a build file, or a folder to search in depth. The default is `builds`.
    """
    builds, campaign = gather(paths, campaign_file, output)
    order = Order(output, paper or campaign.paper or "letter", formats, draft, campaign)
    refuse_collisions(builds, order)
    try:
        if formats != ("html",):
            weasyprint()
    except CannotRunError:
        if "html" in formats:
            _print(builds, replace(order, formats=("html",)), jobs)
        raise
    sys.exit(exit_status(*_print(builds, order, jobs)))


def _print(builds: list[BuildFile], order: Order, jobs: int | None) -> list[Verdict | None]:
    by_path = {build.path: build for build in builds}
    verdicts = []
    for printed in print_all(builds, order, jobs):
        if verdict := printed.verdict:
            verdicts.append(verdict)
            show_diagnostics(verdict, err=True, severities=(Severity.ERROR, Severity.WARNING))
            if not printed.files:
                click.echo(
                    one_line(_why_no_sheet(verdict, order.sheet_files(by_path[verdict.file]))) + "\n",
                    err=True,
                )
        for file in printed.files:
            click.echo(one_line(str(file)))
    noted = any(verdict.count(Severity.NOTE) for verdict in verdicts)
    campaign = order.campaign.verdict(verdicts)
    show_diagnostics(campaign, err=True)
    click.echo(summary(verdicts) + " `shipgen check` shows the notes." * noted + campaign_summary(campaign), err=True)
    return [*verdicts, campaign]


def _why_no_sheet(verdict: Verdict, files: list[Path]) -> str:
    advice = " With --draft it gets one, stamped with its errors." if verdict.stats else ""
    stale = "".join(f" {file} is from an earlier run." for file in files if file.exists())
    return f"No sheet for {verdict.file}.{advice}{stale}"
