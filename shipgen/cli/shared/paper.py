"""Chooses the paper, the printer and the PDF file, for the commands that print."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from shipgen.campaign.campaign import Campaign
from shipgen.errors import CannotRunError
from shipgen.layout.style import PAPERS, Paper
from shipgen.printing.choice import AUTO, PRINTERS, printing_with

paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="The paper size.  [default: the campaign's, else letter]",
)
large_print_option = click.option(
    "--large-print", is_flag=True, help="Set all type at 10 pt or more, on as many pages as it takes."
)


def printer_option(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `--printer`. That printer prints all that the command prints, and is closed when it ends."""

    @click.option(
        "--printer",
        type=click.Choice(PRINTERS, case_sensitive=False),
        default=AUTO,
        show_default=True,
        help="What makes PDFs. `auto` takes WeasyPrint if it loads, and otherwise Chrome, Edge or Chromium.",
    )
    @wraps(command)
    def with_printer(printer: str, **arguments: Any) -> None:
        with printing_with(printer, tell=partial(click.echo, err=True)):
            command(**arguments)

    return with_printer


def paper_for(chosen: str | None, campaign: Campaign) -> Paper:
    return PAPERS[chosen or campaign.paper]


def pdf_file(output: Path, stem: str) -> Path:
    """Returns the PDF to write: `output` itself, or a file named by `stem` if `output` is a folder."""
    if output.is_dir() or not output.suffix:
        return output / f"{stem}.pdf"
    if output.suffix.lower() != ".pdf":
        raise CannotRunError(f"this writes a PDF, and {output} is not named as one")
    return output
