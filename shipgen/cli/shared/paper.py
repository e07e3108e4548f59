"""Chooses the paper and the PDF file, for the commands that print."""

from pathlib import Path

import click

from shipgen.campaign.campaign import Campaign
from shipgen.errors import CannotRunError
from shipgen.layout.style import PAPERS, Paper

paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="The paper size.  [default: the campaign's, else letter]",
)


def paper_for(chosen: str | None, campaign: Campaign) -> Paper:
    return PAPERS[chosen or campaign.paper]


def pdf_file(output: Path, stem: str) -> Path:
    """Returns the PDF to write: `output` itself, or a file named by `stem` if `output` is a folder."""
    if output.is_dir() or not output.suffix:
        return output / f"{stem}.pdf"
    if output.suffix.lower() != ".pdf":
        raise CannotRunError(f"this writes a PDF, and {output} is not named as one")
    return output
