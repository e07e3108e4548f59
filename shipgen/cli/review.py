import sys
from pathlib import Path

import click

from shipgen.compiler.sheets import ship_sheet
from shipgen.files import write_whole
from shipgen.loading.discovery import build_file
from shipgen.reviewing.history import has_uncommitted_work
from shipgen.reviewing.outcome import Review
from shipgen.reviewing.report import review_markdown
from shipgen.reviewing.review import Branch, checked_out, review_of


@click.command()
@click.option("--base", metavar="REF", required=True, help="The branch that this one is to be merged into.")
@click.option("--trust-campaign", is_flag=True, help="Let this branch's own campaign file make a ship legal.")
@click.option(
    "--sheets", type=click.Path(path_type=Path, file_okay=False), help="Also print the ships' sheets into this folder."
)
def review(base: str, trust_campaign: bool, sheets: Path | None) -> None:
    """Report in Markdown on the ships that this branch adds, changes or removes.

    It compares the last commit with its merge base, and leaves the work tree alone.
    """
    with checked_out(base) as branch:
        if has_uncommitted_work():
            click.echo("Only commits are reviewed, and there are changes here that are not committed.", err=True)
        result = review_of(branch, trust_campaign)
        click.echo(review_markdown(result))
        if sheets:
            _print_sheets(branch, result, sheets)
    click.echo(f"The review has {'passed' if result.passed else 'not passed: its report says why'}.", err=True)
    sys.exit(int(not result.passed))


def _print_sheets(branch: Branch, result: Review, output: Path) -> None:
    # The printer is slow to import.
    from shipgen.publishing.printing import printed

    for path in (ship.verdict.file for ship in result.ships if ship.status != "removed"):
        compiled = branch.after.compile(path.as_posix())
        if sheet := ship_sheet(compiled):
            stem = f"sheets/{build_file(branch.after.folder / path, branch.after.folder).stem.as_posix()}"
            for name, data in printed(sheet, stem, compiled.campaign.paper, ["pdf"])[0].items():
                write_whole(output / name, data)
