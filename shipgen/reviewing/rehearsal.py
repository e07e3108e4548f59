"""Does what `check` and `build` would do after the merge, and finds what would newly fail."""

import contextlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from shipgen.campaign.campaign import BY_THE_RULEBOOK, Campaign
from shipgen.campaign.file import load_campaign
from shipgen.compiler.build import compile_file
from shipgen.document.fonts import BUNDLED
from shipgen.errors import CannotRunError
from shipgen.loading.discovery import OUTPUT_FOLDER, BuildFile, find_builds
from shipgen.loading.file_names import bad_name_message, clashes
from shipgen.loading.rules import MISSING_GLYPH, SPOILT_SHEET
from shipgen.model.diagnostics import Severity
from shipgen.model.verdict import Verdict
from shipgen.printing.printer import NoPrinterError
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.refusals import refuse_to_replace_another_site
from shipgen.publishing.run import publish
from shipgen.publishing.trial import with_templates_tried
from shipgen.reviewing.branch import Branch
from shipgen.reviewing.campaign_text import CampaignText
from shipgen.reviewing.outcome import Obstacle
from shipgen.reviewing.snapshot import Snapshot


def rehearsal_obstacles(branch: Branch) -> Iterator[Obstacle]:
    """Yields what stops `check` or `build` after the merge, and does not stop them on the base."""
    before, after = branch.before, branch.after
    has_new_look = _looks(before) != _looks(after)
    for folder in sorted({*before.builds_by_folder, *after.builds_by_folder}):
        if not (after.folder / folder).parent.is_dir():
            # The whole campaign is gone.
            continue
        obstacles = _rehearse(after, folder, has_new_look)
        if obstacles and folder in before.builds_by_folder:
            known = {(old.file, old.message) for old in _rehearse(before, folder, has_new_look)}
            obstacles = [new for new in obstacles if (new.file, new.message) not in known]
        yield from obstacles


def _looks(snapshot: Snapshot) -> dict[str, object]:
    return {file: campaign.look for file, campaign in snapshot.campaigns.items()}


def _rehearse(snapshot: Snapshot, folder: str, has_new_look: bool) -> list[Obstacle]:
    """Returns all that makes `check` or `build` fail on one builds folder."""
    path = snapshot.folder / folder
    if not snapshot.builds_by_folder.get(folder):
        return [Obstacle(folder, "no ship would be left here, so `shipgen build` would stop", "keep at least one")]
    output = path.with_name(OUTPUT_FOLDER)
    try:
        found = find_builds([path], output)
        campaign = BY_THE_RULEBOOK
        if found.campaign and found.campaign.is_relative_to(snapshot.folder):
            campaign = load_campaign(found.campaign)
        refuse_to_replace_another_site(_options(output, campaign, path))
        campaign = with_templates_tried(campaign, [build.path for build in found.builds])
        ships = _verdicts(found.builds, campaign, path, has_new_look)
    except CannotRunError as error:
        cause, _, advice = str(error).replace(f"{snapshot.folder}{os.sep}", "").partition("\n")
        return [
            Obstacle(folder, f"`shipgen build` would stop: {cause}", advice or "mend that, and try `shipgen build`")
        ]
    return list(_errors_of([campaign.verdict(ships), *ships], snapshot))


def _verdicts(builds: list[BuildFile], campaign: Campaign, folder: Path, has_new_look: bool) -> list[Verdict]:
    """Judges the builds. It also prints them, to a scratch folder, if the campaign can make that fail."""
    printing_rules = (MISSING_GLYPH, SPOILT_SHEET)
    is_strict = any(campaign.severities.get(rule.name) is Severity.ERROR for rule in printing_rules)
    # Printing is slow, so a look that has printed before is not printed again.
    has_own_style = bool(campaign.look.templates) or campaign.look.fonts != BUNDLED
    is_sound = not any(own.severity is Severity.ERROR for own in campaign.diagnostics)
    if is_sound and (is_strict or (has_new_look and has_own_style)):
        with contextlib.suppress(NoPrinterError):
            return _publish(builds, campaign, folder)
    return [compile_file(build.path, campaign).verdict for build in builds]


def _publish(builds: list[BuildFile], campaign: Campaign, folder: Path) -> list[Verdict]:
    # Names have a test of their own, so a build with a bad one is published under a number.
    clashing = {clash.later for clash in clashes(builds)}
    builds = [
        replace(build, stem=Path(f"renamed/{number}")) if build in clashing or bad_name_message(build) else build
        for number, build in enumerate(builds)
    ]
    with tempfile.TemporaryDirectory(prefix="shipgen-") as scratch:
        result = publish(builds, _options(Path(scratch), campaign, folder), None, lambda ships, count: ships)
    return [ship.verdict for ship in result.ships]


def _options(output: Path, campaign: Campaign, folder: Path) -> PublishOptions:
    return PublishOptions(
        output=output,
        paper=campaign.paper,
        formats=("pdf",),
        draft=False,
        campaign=campaign,
        catalog_folders=(folder,),
        book=True,
    )


def _errors_of(verdicts: Iterable[Verdict | None], snapshot: Snapshot) -> Iterator[Obstacle]:
    for verdict in filter(None, verdicts):
        file = verdict.file.relative_to(snapshot.folder).as_posix()
        errors = verdict.errors
        if campaign := snapshot.campaigns.get(file):
            errors = list(map(CampaignText(campaign.source, campaign.source).censored, errors))
        for error in errors:
            yield Obstacle(file, error.message, error.help, error.span)
