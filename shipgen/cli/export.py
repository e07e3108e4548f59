"""`shipgen export` writes a ship as a file for a virtual tabletop."""

import sys
from pathlib import Path

import click

from shipgen.cli.shared.handouts import write_sealed
from shipgen.cli.shared.inputs import campaign_of_builds
from shipgen.cli.shared.options import EXISTING_FILE, campaign_option
from shipgen.cli.shared.output import exit_status, show_errors, show_errors_and_warnings
from shipgen.compiler.build import Compiled, compile_file
from shipgen.errors import CannotRunError
from shipgen.exchange.exporting import SUFFIXES, export_ship, require_export
from shipgen.exchange.seal import has_unbroken_seal
from shipgen.loading.named_files import named_path
from shipgen.words.phrases import one_line

_NO_EXPORT = "Nothing is exported until these errors are mended."


@click.command()
@click.argument("file", type=EXISTING_FILE)
@click.option(
    "--to",
    "kind",
    type=click.Choice(list(SUFFIXES), case_sensitive=False),
    required=True,
    help="`token` is a PNG for any virtual tabletop. `foundry` is an actor for Foundry VTT.",
)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The file to write.  [default: beside FILE]")
@click.option("--draft", is_flag=True, help="Export the ship even if it is illegal.")
@campaign_option
def export(file: Path, kind: str, output: Path | None, draft: bool, campaign_file: Path | None) -> None:
    """Write a ship as a token or an actor for a virtual tabletop."""
    campaign = campaign_of_builds([file], campaign_file)
    compiled = compile_file(file, campaign)
    require_export(compiled, kind)
    target = _target(compiled, kind, output or file.parent)
    campaign_verdict = campaign.verdict([compiled.verdict])
    show_errors(campaign_verdict)
    show_errors_and_warnings(compiled.verdict)
    if not compiled.read_in_full:
        click.echo(_NO_EXPORT, err=True)
        sys.exit(1)
    if not compiled.verdict.legal and not draft:
        click.echo(f"{_NO_EXPORT} With --draft, the ship is exported as it is.", err=True)
        sys.exit(1)

    exported = export_ship(compiled, kind)
    write_sealed(target, exported.content, has_unbroken_seal)
    click.echo(one_line(str(target)))
    if exported.left_out:
        click.echo(one_line(f"note: the file leaves out {'; '.join(exported.left_out)}."), err=True)
    sys.exit(exit_status(compiled.verdict, campaign_verdict))


def _target(compiled: Compiled, kind: str, output: Path) -> Path:
    """Returns the file to write: `output` itself, or a file named after the build if `output` is a folder."""
    file, suffix = compiled.verdict.file, SUFFIXES[kind]
    if output.is_dir() or not output.suffix:
        output = output / f"{file.stem}-{kind}{suffix}"
    elif output.suffix.lower() != suffix:
        raise CannotRunError(f"--to {kind} writes a {suffix} file, and {output} is not named as one")
    # Setting either of these aside would leave the ship without it.
    sources = {"build": file}
    if compiled.picture:
        sources["picture"] = named_path(compiled.build["image"], file.parent)
    for role, source in sources.items():
        if output.exists() and output.samefile(source):
            raise CannotRunError(f"{output} is the ship's own {role}. Choose another name with -o")
    return output
