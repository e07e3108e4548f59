"""`shipgen review` reports on the ships that a git branch touches."""

import sys
from pathlib import Path
from typing import TextIO

import click

from shipgen.cli.shared.output import show_warnings
from shipgen.cli.shared.paper import printer_option
from shipgen.errors import CannotRunError
from shipgen.publishing.store import Store
from shipgen.reviewing.annotations import review_annotations
from shipgen.reviewing.branch import Branch, checked_out
from shipgen.reviewing.history import has_uncommitted_work
from shipgen.reviewing.outcome import Review
from shipgen.reviewing.report import review_markdown
from shipgen.reviewing.review import review_of
from shipgen.reviewing.sheets import print_sheets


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
@printer_option
def review(base: str, trust_campaign: bool, sheets: Path | None, annotations: TextIO | None) -> None:
    """Report in Markdown on the ships that this branch adds, changes or removes.

    It judges what merging the last commit would make of the base, and leaves the work tree alone.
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
    store = Store(output)
    try:
        print_sheets(branch.after, result, store)
    except CannotRunError as error:
        if result.passed:
            raise
        # The cause may be the very template that failed the review, and the status must stay that of the verdict.
        show_warnings([f"some sheets were not printed: {error}"])
    finally:
        show_warnings(store.warnings)
