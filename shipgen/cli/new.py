import os
import sys
from pathlib import Path

import click

from shipgen.campaign.campaign import Campaign
from shipgen.cli.common import campaign_near, campaign_option, exit_status, hull_named, show_diagnostics, system_option
from shipgen.compiler.build import compile_file
from shipgen.errors import CannotRunError
from shipgen.files import write_new
from shipgen.loading.discovery import is_build_name
from shipgen.model.diagnostics import Severity
from shipgen.scaffold.build import starter_text
from shipgen.scaffold.schemas import BUILD_SCHEMA, build_schema
from shipgen.words.phrases import one_line, title_of


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@system_option("The game.")
@click.option("--chassis", metavar="NAME", help="The hull, class or type to start from.")
@campaign_option
def new(file: Path, system_id: str, chassis: str | None, campaign_file: Path | None) -> None:
    """Start a build: a small legal ship, with every key explained."""
    if not is_build_name(file.name):
        example = file.parent / f"{file.name.partition('.')[0].lower().replace('shipgen', '') or 'ship'}.yaml"
        raise CannotRunError(f"a search for builds would pass over {file}. Call it something like {example}")
    if os.path.lexists(file):
        raise CannotRunError(f"{file} is there already, and `new` never overwrites a file")
    campaign = campaign_near(file, campaign_file)
    system = campaign.system(system_id).for_build(campaign.place(file))
    schema = _schema_file(file, campaign)
    link = Path(os.path.relpath(schema, file.parent)).as_posix()
    text = starter_text(system, title_of(file.stem), hull_named(chassis, system), link)
    for path, content in ((file, text), (schema, build_schema(campaign) + "\n")):
        if write_new(path, content):
            click.echo(one_line(str(path)))
    verdict = compile_file(file, campaign).verdict
    if not verdict.legal:
        show_diagnostics(verdict, err=True, severities=(Severity.ERROR,))
        click.echo("This is as near to legal as the campaign lets this hull start.", err=True)
    sys.exit(exit_status(verdict, campaign.verdict()))


def _schema_file(file: Path, campaign: Campaign) -> Path:
    """The nearest above the build. Else it goes beside the campaign, the `builds` folder or the build."""
    folders = Path(os.path.normpath(file.absolute())).parents
    places = [
        *(folder for folder in folders if (folder / BUILD_SCHEMA).exists()),
        *([campaign.file.parent] if campaign.file else []),
        *(folder.parent for folder in folders if folder.name == "builds"),
        file.parent,
    ]
    found = places[0] / BUILD_SCHEMA
    return found if file.is_absolute() else Path(os.path.relpath(found))
