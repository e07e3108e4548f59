"""`shipgen review` reports on the ships that a git branch touches."""

import sys
from pathlib import Path
from typing import TextIO

import click

from shipgen.compiler.sheets import ship_sheet
from shipgen.files import write_whole
from shipgen.loading.discovery import build_file
from shipgen.reviewing.annotations import review_annotations
from shipgen.reviewing.branch import Branch, checked_out
from shipgen.reviewing.history import has_uncommitted_work
from shipgen.reviewing.outcome import Review
from shipgen.reviewing.report import review_markdown
from shipgen.reviewing.review import review_of


@click.command()
@click.option("--base", metavar="REF", required=True, help="The branch that this one is to be merged into.")
@click.option("--trust-campaign", is_flag=True, help="Let this branch's own campaign file make a ship legal.")
@click.option(
    "--sheets", type=click.Path(path_type=Path, file_okay=False), help="Also print the ships' sheets into this folder."
)
@click.option(
    "--annotations",
    metavar="FILE",
    type=click.File("w", encoding="utf-8", errors="replace"),
    help="Also write GitHub's annotations for this branch's files into this file.",
)
def review(base: str, trust_campaign: bool, sheets: Path | None, annotations: TextIO | None) -> None:
    """Report in Markdown on the ships that this branch adds, changes or removes.

    It compares the last commit with its merge base, and leaves the work tree alone.
    """
    with checked_out(base) as branch:
        if has_uncommitted_work():
            click.echo("Only commits are reviewed, and there are changes here that are not committed.", err=True)
        result = review_of(branch, trust_campaign)
        click.echo(review_markdown(result))
        if annotations:
            annotations.write(review_annotations(result))
        if sheets:
            _print_sheets(branch, result, sheets)
    if result.passed:
        click.echo("The review has passed.", err=True)
    else:
        click.echo("The review has not passed: its report says why.", err=True)
        sys.exit(1)


def _print_sheets(branch: Branch, result: Review, output: Path) -> None:
    # The printer is slow to import.
    from shipgen.publishing.formats import print_in_formats
    from shipgen.publishing.ships import sheet_stem

    head = branch.after
    for ship in result.ships:
        if ship.status == "removed":
            continue
        compiled = head.compile(ship.verdict.file.as_posix())
        if sheet := ship_sheet(compiled):
            stem = sheet_stem(build_file(head.folder / ship.verdict.file, head.folder))
            printed = print_in_formats(sheet, stem, compiled.campaign.paper, ["pdf"])
            for path, data in printed.files.items():
                write_whole(output / path, data)
