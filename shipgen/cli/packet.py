import sys
from pathlib import Path

import click

from shipgen.cli.common import campaign_option
from shipgen.cli.fights import FILE, read_encounter, tell_faults, trial_options
from shipgen.cli.paper import paper_for, paper_option, pdf_file
from shipgen.files import write_whole
from shipgen.model.odds import Trials
from shipgen.packet import packet as make_packet
from shipgen.reporting.terminal import campaign_summary
from shipgen.words.phrases import listed, one_line


@click.command()
@click.argument("file", type=FILE)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The PDF to write.  [default: beside FILE]")
@click.option(
    "--audience",
    type=click.Choice(["gm", "players"], case_sensitive=False),
    default="gm",
    show_default=True,
    help="`players` leaves out the opposition and every secret.",
)
@paper_option
@click.option("--draft", is_flag=True, help="Print even with illegal ships, stamped with their errors.")
@trial_options
@campaign_option
def packet(
    file: Path,
    output: Path | None,
    audience: str,
    paper: str | None,
    draft: bool,
    dice: int,
    seed: int,
    fights: int | None,
    campaign_file: Path | None,
) -> None:
    """Print an encounter file's handouts as one PDF, to print on both sides."""
    # Beside the encounter and not in out/, which may be published.
    target = pdf_file(output or file.parent, f"{file.name.partition('.')[0]}-{audience}")
    encounter = read_encounter(file, campaign_file)
    status = tell_faults(encounter)
    if not encounter.readable or not (draft or all(ship.legal for ship in encounter.ships)):
        advice = " With --draft it is, with the errors stamped on it." * encounter.readable
        click.echo(f"No packet is printed until these errors are mended.{advice}", err=True)
        sys.exit(1)
    data, missing = make_packet(
        encounter, audience == "gm", paper_for(paper, encounter.campaign), Trials(dice, seed, fights)
    )
    write_whole(target, data)
    if missing:
        click.echo(
            one_line(f"warning: no font here has {listed(missing)}, so the packet shows a box or a gap"), err=True
        )
    click.echo(one_line(str(target)))
    if said := campaign_summary(encounter.campaign.verdict()):
        click.echo(said.strip(), err=True)
    sys.exit(status)
