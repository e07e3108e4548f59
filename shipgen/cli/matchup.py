import sys
from pathlib import Path

import click

from shipgen.cli.common import campaign_option, format_option, gather, screen_width
from shipgen.cli.fights import FILE, read_encounter, tell_faults, trial_options
from shipgen.compiler.build import compile_file
from shipgen.compiler.encounter import Encounter, Member
from shipgen.errors import CannotRunError
from shipgen.loading.discovery import is_encounter_name
from shipgen.model.odds import Trials
from shipgen.model.verdict import Verdict
from shipgen.reporting.odds import odds_json, odds_text


@click.command()
@click.argument("first", metavar="A", type=FILE)
@click.argument("second", metavar="[B]", type=FILE, required=False)
@format_option("text", "json")
@trial_options
@campaign_option
def matchup(
    first: Path,
    second: Path | None,
    output_format: str,
    dice: int,
    seed: int,
    fights: int | None,
    campaign_file: Path | None,
) -> None:
    """Give the odds of a fight between two builds, or of one encounter file."""
    if second is None and not is_encounter_name(first.name):
        raise CannotRunError("give two builds, or one file whose name ends in .encounter.yaml")
    encounter = _duel(first, second, campaign_file) if second else read_encounter(first, campaign_file)
    status = tell_faults(encounter)
    if not encounter.readable:
        sys.exit(1)
    games = [encounter.campaign.system(one) for one in dict.fromkeys(ship.system or "" for ship in encounter.ships)]
    if len(games) > 1:
        raise CannotRunError(f"one ship is for {games[0].title}, and the other for {games[1].title}")
    if not encounter.opposition:
        raise CannotRunError(f"{first} has no `opposition` to fight")
    sides = [[member.force for member in side] for side in (encounter.party, encounter.opposition)]
    odds = games[0].odds(sides, Trials(dice, seed, fights))
    if odds is None:
        raise CannotRunError(f"shipgen has no odds for {games[0].title}, whose fights turn on the characters")
    click.echo(odds_json(odds) if output_format == "json" else odds_text(odds, screen_width()))
    sys.exit(status)


def _duel(first: Path, second: Path, campaign_file: Path | None) -> Encounter:
    _, campaign = gather([first, second], campaign_file)
    one, other = (compile_file(path, campaign) for path in (first, second))
    return Encounter(
        Verdict(first, ()), campaign, (Member(one, one.verdict.title),), (Member(other, other.verdict.title),)
    )
