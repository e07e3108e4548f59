import os
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count as counting
from pathlib import Path
from typing import Any

import click

from shipgen.campaign.campaign import Campaign
from shipgen.cli.common import (
    DEFAULT_PATHS,
    campaign_near,
    campaign_option,
    exit_status,
    hull_named,
    look_up,
    show_diagnostics,
)
from shipgen.compiler.build import Compiled
from shipgen.editing.advice import designed
from shipgen.errors import CannotRunError
from shipgen.files import write_new
from shipgen.loading.discovery import is_build_name
from shipgen.model.system import GameSystem
from shipgen.model.workshop import ImpossibleError, Request
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import one_line

# After this many seeds in a row give nothing new, a squadron takes a twin.
_PATIENCE = 6


@click.command()
@click.option("--chassis", metavar="NAME", required=True, help="The hull.")
@click.option("--budget", metavar="B", help="A tier, or a number of BP.  [default: the campaign's cap]")
@click.option("--role", metavar="R", help="balanced (the default), warship, escort, scout, freighter or smuggler.")
@click.option("--seed", type=int, help="Gives a good ship with a name, in place of the best.")
@click.option("--require", "required", metavar="PART", multiple=True, help="A part that it must have. May be repeated.")
@click.option("--ftl", is_flag=True, help="It must be able to jump.")
@click.option("--count", type=click.IntRange(1, 100), default=1, help="How many ships to write into -o.")
@click.option(
    "-o", "--output", metavar="DIR", type=click.Path(path_type=Path), help="Write files here, and not to the screen."
)
@campaign_option
def design(
    chassis: str, role: str | None, count: int, output: Path | None, campaign_file: Path | None, **wishes: Any
) -> None:
    """Design a legal, sensible Axiom ship, and print its build."""
    one_file = output if output and is_build_name(output.name) else None
    if count > 1 and (output is None or one_file):
        raise CannotRunError("--count writes several files, so give -o a folder for them")
    place = one_file or (output or DEFAULT_PATHS[0]) / "design.yaml"
    campaign = campaign_near(place, campaign_file)
    system = campaign.system(SYSTEM_IDS[0])
    assert system.workshop
    roles = system.workshop.roles
    request = Request(
        hull_named(chassis, system) or "", role=look_up(role or roles[0], Vocabulary("role", roles)), **wishes
    )
    try:
        ships = list(_squadron(system, request, campaign, place, count))
    except ImpossibleError as error:
        click.echo(one_line(f"No such ship: {error}."), err=True)
        sys.exit(1)
    if output is None:
        click.echo(ships[0].source.text, nl=False)
    else:
        names = (re.sub(r"\W+", "-", ship.verdict.title.lower()) for ship in ships)
        _write({one_file or output / f"{name}.yaml": ship for name, ship in zip(names, ships, strict=True)})
    sys.exit(exit_status(campaign.verdict()))


def _squadron(
    system: GameSystem[Any], request: Request, campaign: Campaign, place: Path, size: int
) -> Iterator[Compiled]:
    seeds: Iterator[int | None] = (
        counting(1 if request.seed is None else request.seed) if size > 1 else iter([request.seed])
    )
    names: set[str] = set()
    fits: list[object] = []
    misses = 0
    while len(names) < size:
        ship, remarks = designed(system, replace(request, seed=next(seeds)), campaign, place)
        fit = {**ship.build, "name": None}
        misses = misses + 1 if fit in fits else 0
        if ship.verdict.title not in names and not 0 < misses < _PATIENCE:
            if not names:
                for remark in remarks:
                    click.echo(one_line(f"note: {remark}"), err=True)
                show_diagnostics(ship.verdict, err=True)
            names.add(ship.verdict.title)
            fits.append(fit)
            yield ship


def _write(files: dict[Path, Compiled]) -> None:
    for path in filter(os.path.lexists, files):
        raise CannotRunError(f"{path} is there already, so nothing was written. Try another --seed")
    for path, ship in files.items():
        write_new(path, ship.source.text)
        click.echo(one_line(str(path)))
