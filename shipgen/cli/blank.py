"""`shipgen blank` prints an empty sheet to fill in by hand."""

import re
import sys
from pathlib import Path

import click

from shipgen.cli.shared.handouts import write_handout
from shipgen.cli.shared.inputs import (
    campaign_near,
)
from shipgen.cli.shared.names import hull_named
from shipgen.cli.shared.options import (
    DEFAULT_BUILDS,
    DEFAULT_OUTPUT,
    campaign_option,
    system_option,
)
from shipgen.cli.shared.output import exit_status
from shipgen.cli.shared.paper import large_print_option, paper_for, paper_option, pdf_file, printer_option
from shipgen.compiler.sheets import blank_sheets
from shipgen.printing.duplex import Handout, join_for_duplex
from shipgen.printing.pdf import print_pdf
from shipgen.words.phrases import one_line


@click.command()
@system_option("The game.")
@click.option("--chassis", metavar="NAME", help="The hull, class or type.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The PDF to write.  [default: in out/blanks]")
@paper_option
@large_print_option
@printer_option
@campaign_option
def blank(
    system_id: str,
    chassis: str | None,
    output: Path | None,
    paper: str | None,
    large_print: bool,
    campaign_file: Path | None,
) -> None:
    """Print an empty sheet to fill in by hand; for Axiom, a construction worksheet too."""
    campaign = campaign_near(DEFAULT_BUILDS, campaign_file).with_large_print(large_print)
    system = campaign.system(system_id)
    hull = hull_named(chassis, system)
    stem = re.sub(r"\W+", "-", f"{system_id} {hull or ''}".lower().strip())
    target = pdf_file(output or DEFAULT_OUTPUT / "blanks", stem)
    sheets = blank_sheets(system, hull, campaign)
    handouts = [Handout(sheet.title, [print_pdf(sheet, paper_for(paper, campaign))]) for sheet in sheets]
    write_handout(target, join_for_duplex(f"{system.title}: blank sheet", {"": handouts}))
    click.echo(one_line(str(target)))
    sys.exit(exit_status(campaign.verdict()))
