"""Finds and reads the builds and the campaign that a command is given."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from shipgen.campaign.campaign import BY_THE_RULEBOOK, Campaign
from shipgen.cli.shared.options import DEFAULT_BUILDS, DEFAULT_OUTPUT
from shipgen.cli.shared.output import show_errors, show_warnings
from shipgen.compiler.build import Compiled, compile_file
from shipgen.errors import CannotRunError
from shipgen.loading.discovery import BuildFile, Found, find_builds, is_encounter_name, nearest_campaign
from shipgen.loading.file_names import bad_name_message, clashes
from shipgen.model.verdict import Verdict
from shipgen.workers import map_on_cores

DescriptionT = TypeVar("DescriptionT")

# Checking fewer builds than this is quicker than starting a worker for them.
_BUILDS_IN_A_BATCH = 25


def find_builds_and_campaign(
    paths: Sequence[Path], campaign_file: Path | None, output: Path = DEFAULT_OUTPUT
) -> tuple[list[BuildFile], Campaign]:
    """Finds the builds under `paths`, passing over the output folder, and reads their campaign.

    It warns of names that would fail on another system. They are not diagnostics, so they change no exit status.
    """
    found = _find(paths, campaign_file, output)
    warnings = [message for build in found.builds if (message := bad_name_message(build))]
    # Builds from two paths may be meant for two output folders.
    if len(paths) <= 1:
        warnings += [clash.message for clash in clashes(found.builds)]
    show_warnings(warnings)
    return found.builds, read_campaign(found.campaign)


def campaign_of_builds(paths: Sequence[Path], campaign_file: Path | None) -> Campaign:
    return read_campaign(_find(paths, campaign_file, DEFAULT_OUTPUT).campaign)


def _find(paths: Sequence[Path], campaign_file: Path | None, output: Path) -> Found:
    for path in paths:
        if is_encounter_name(path.name):
            raise CannotRunError(f"{path} is an encounter, not a build. `shipgen packet` and `shipgen matchup` read it")
    return find_builds(paths or [DEFAULT_BUILDS], output, campaign_file)


def check_builds(paths: Sequence[Path], campaign_file: Path | None) -> tuple[list[Verdict], Verdict | None]:
    """Returns the verdict of each build under `paths`, and that of the campaign file if there is one."""
    builds, campaign = find_builds_and_campaign(paths, campaign_file)
    files = [build.path for build in builds]
    verdicts = list(map_on_cores(partial(_verdict, campaign), files, jobs=None, batch=_BUILDS_IN_A_BATCH))
    if campaign.look.templates:
        # A campaign without templates is spared this import.
        from shipgen.publishing.trial import with_templates_tried

        campaign = with_templates_tried(campaign, files)
    return verdicts, campaign.verdict(verdicts)


def _verdict(campaign: Campaign, path: Path) -> Verdict:
    return compile_file(path, campaign).verdict


def describe_builds(
    paths: Sequence[Path], campaign_file: Path | None, describe: Callable[[Compiled], DescriptionT]
) -> tuple[list[tuple[Verdict, DescriptionT]], Verdict | None]:
    """Returns each build's verdict with what `describe` makes of the build, and the campaign file's verdict."""
    builds, campaign = find_builds_and_campaign(paths, campaign_file)
    files = [build.path for build in builds]
    ships = list(map_on_cores(partial(_described, describe, campaign), files, jobs=None, batch=_BUILDS_IN_A_BATCH))
    return ships, campaign.verdict(verdict for verdict, _ in ships)


def _described(
    describe: Callable[[Compiled], DescriptionT], campaign: Campaign, path: Path
) -> tuple[Verdict, DescriptionT]:
    compiled = compile_file(path, campaign)
    return compiled.verdict, describe(compiled)


def read_campaign(file: Path | None) -> Campaign:
    if file is None:
        return BY_THE_RULEBOOK
    # A run without a campaign file is spared this import.
    from shipgen.campaign.file import load_campaign

    return load_campaign(file)


def campaign_near(start: Path, campaign_file: Path | None) -> Campaign:
    """Reads the given campaign file, or else the nearest to `start`, and shows its errors.

    It serves the commands that are given no build.
    """
    campaign = read_campaign(campaign_file or nearest_campaign(start))
    show_errors(campaign.verdict())
    return campaign
