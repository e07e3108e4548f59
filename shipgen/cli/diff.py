import sys
from pathlib import Path

import click

from shipgen.cli.common import campaign_option, exit_status, format_option, gather, show_diagnostics
from shipgen.compiler.build import compile_file
from shipgen.compiler.refit import compare
from shipgen.model.diagnostics import Severity
from shipgen.reporting.refit import refit_json, refit_markdown, refit_text

_BUILD = click.Path(path_type=Path, exists=True, dir_okay=False, readable=False)


@click.command()
@click.argument("old", type=_BUILD)
@click.argument("new", type=_BUILD)
@format_option("text", "json", "markdown")
@campaign_option
def diff(old: Path, new: Path, output_format: str, campaign_file: Path | None) -> None:
    """Show a refit: parts out and in, the cost, the stats, and rules broken or mended.

    The exit status is that of NEW, so a refit that mends a ship is 0.
    """
    _, campaign = gather([old, new], campaign_file)
    # An old copy kept outside the campaign has the budget and waivers of the ship that it was.
    place = campaign.place(new if campaign.place(old).startswith("../") else old)
    refit = compare(compile_file(old, campaign, place), compile_file(new, campaign))
    faults = campaign.verdict([refit.new])
    if output_format == "json":
        click.echo(refit_json(refit, faults))
    else:
        click.echo(refit_markdown(refit) if output_format == "markdown" else refit_text(refit))
        for verdict in (faults, None if refit.old.stats else refit.old, refit.new):
            if verdict and verdict.errors:
                click.echo(err=True)
                show_diagnostics(verdict, err=True, severities=(Severity.ERROR,))
    sys.exit(exit_status(refit.new, faults) or int(refit.old.stats is None))
