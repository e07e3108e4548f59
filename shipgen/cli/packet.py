"""`shipgen packet` prints an encounter's handouts."""

import sys
from pathlib import Path

import click

from shipgen.cli.shared.encounters import read_encounter, report_on_encounter, trial_options
from shipgen.cli.shared.handouts import write_handout
from shipgen.cli.shared.options import (
    EXISTING_FILE,
    campaign_option,
)
from shipgen.cli.shared.output import show_warnings
from shipgen.cli.shared.paper import large_print_option, paper_for, paper_option, pdf_file, printer_option
from shipgen.model.odds import Trials
from shipgen.packet.assemble import make_packet
from shipgen.publishing.secrets import catalog_above
from shipgen.reporting.terminal import campaign_summary
from shipgen.words.phrases import listed, one_line

_NO_PACKET = "No packet is printed until these errors are mended."


@click.command()
@click.argument("file", type=EXISTING_FILE)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The PDF to write.  [default: beside FILE]")
@click.option(
    "--audience",
    type=click.Choice(["gm", "players"], case_sensitive=False),
    default="gm",
    show_default=True,
    help="`players` leaves out the opposition and every secret.",
)
@paper_option
@large_print_option
@printer_option
@click.option("--draft", is_flag=True, help="Print even with illegal ships, stamped with their errors.")
@trial_options
@campaign_option
def packet(
    file: Path,
    output: Path | None,
    audience: str,
    paper: str | None,
    large_print: bool,
    draft: bool,
    dice: int,
    seed: int,
    fights: int | None,
    campaign_file: Path | None,
) -> None:
    """Print an encounter file's handouts as one PDF, to print on both sides."""
    # By default it goes beside the encounter, because out/ may be published.
    encounter_name, _, _ = file.name.partition(".")
    target = pdf_file(output or file.parent, f"{encounter_name}-{audience}")
    encounter = read_encounter(file, campaign_file, large_print)
    status = report_on_encounter(encounter)
    if not encounter.readable:
        click.echo(_NO_PACKET, err=True)
        sys.exit(1)
    if not draft and not all(ship.legal for ship in encounter.ships):
        click.echo(f"{_NO_PACKET} With --draft it is, with the errors stamped on it.", err=True)
        sys.exit(1)

    for_gm = audience == "gm"
    trials = Trials(dice, seed, fights)
    pdf, missing_characters = make_packet(encounter, for_gm, paper_for(paper, encounter.campaign), trials)
    write_handout(target, pdf)
    if for_gm and (site := catalog_above(target)):
        show_warnings([f"{target} holds the GM's secrets, and {site} also holds a catalog, so do not publish it"])
    if missing_characters:
        warning = f"warning: no font here has {listed(missing_characters)}, so the packet shows a box or a gap"
        click.echo(one_line(warning), err=True)
    click.echo(one_line(str(target)))
    if campaign_line := campaign_summary(encounter.campaign.verdict()):
        click.echo(campaign_line.strip(), err=True)
    sys.exit(status)
