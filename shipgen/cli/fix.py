import sys
from pathlib import Path

import click

from shipgen.cli.common import campaign_option, exit_status, gather, show_diagnostics
from shipgen.compiler.build import compile_file
from shipgen.editing.advice import NO_FIX, offers
from shipgen.errors import CannotRunError
from shipgen.files import rewrite
from shipgen.model.diagnostics import Severity
from shipgen.words.phrases import counted, listed, one_line


@click.command()
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False, readable=False))
@click.option("--write", is_flag=True, help="Make the first fix in the file, keeping its comments and order.")
@click.option("--pick", type=click.IntRange(1, 3), default=1, help="Which fix --write makes.  [default: 1]")
@campaign_option
def fix(file: Path, write: bool, pick: int, campaign_file: Path | None) -> None:
    """Find the fewest changes, three at most, that make a build legal.

    It never raises the budget or changes the chassis.
    """
    _, campaign = gather([file], campaign_file)
    compiled = compile_file(file, campaign)
    verdict, rules = compiled.verdict, campaign.verdict()
    for faulty in (rules, verdict):
        show_diagnostics(faulty, err=True, severities=(Severity.ERROR,))
    if verdict.legal:
        click.echo(one_line(f"{verdict.title} is legal, so there is nothing to fix."))
        sys.exit(exit_status(rules))
    if compiled.system and compiled.system.workshop is None:
        raise CannotRunError(f"there is no fixer for {compiled.system.title}; the hints above say what to do")
    if not compiled.read_in_full or exit_status(rules):
        click.echo("Some of this cannot be read, and shipgen never guesses. Mend that first, by the hints above.")
        sys.exit(1)
    found = offers(compiled)
    if not found:
        click.echo(NO_FIX)
        sys.exit(1)
    ways = f"{counted(len(found), 'way')} to make {verdict.title} legal with {counted(len(found[0].steps), 'change')}:"
    click.echo(one_line(ways))
    for number, offer in enumerate(found, 1):
        click.echo(click.style(f"\n{number}. {one_line(listed(offer.steps))}", bold=True))
        click.echo("\n".join(f"   {one_line(effect)}" for effect in offer.effects))
    if not write:
        click.echo("\nWith --write, the first is made in the file; add --pick N for another.")
        sys.exit(1)
    if pick > len(found):
        raise CannotRunError(f"there is no fix {pick}")
    rewrite(file, found[pick - 1].result.source.text)
    click.echo("\n" + one_line(f"Fix {pick} is now made in {file}."))
