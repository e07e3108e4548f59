"""Judges a file or a text. The campaign is read at each call, so a change to it counts at once."""

import os
from pathlib import Path

from shipgen.api.errors import ShipgenError, as_shipgen_error
from shipgen.api.verdict import Verdict
from shipgen.campaign.campaign import Campaign
from shipgen.campaign.file import load_campaign
from shipgen.compiler.build import Compiled, compile_file, compile_source
from shipgen.loading.discovery import nearest_campaign
from shipgen.loading.places import tidy_place
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import decode_source
from shipgen.model import verdict
from shipgen.words.phrases import one_line


def judge_file(path: str | os.PathLike[str], *, campaign: str | os.PathLike[str] | None = None) -> Verdict:
    """Judges a build file, under the given campaign file or else the nearest one, as `shipgen check` does.

    Raises ShipgenError if either file is not there, or if the campaign has an error.
    """
    with as_shipgen_error():
        build = _file(path)
        return Verdict(compile_file(build, _sound_campaign(nearest_campaign(build) if campaign is None else campaign)))


def judge_text(
    text: str | bytes, *, campaign: str | os.PathLike[str] | None = None, place: str = "builds/new-ship.yaml"
) -> Verdict:
    """Judges a build's YAML, under the given campaign file or else by the rulebooks. Its `image` is never opened.

    `place` is the path from the campaign file at which the build would be saved. Budgets and waivers go by it.
    Raises ShipgenError if the campaign file is not there, or has an error.
    """
    place = tidy_place(place)
    # Half of a surrogate pair is kept, to be reported like any other bytes that are not UTF-8.
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    with as_shipgen_error():
        rules = _sound_campaign(campaign)
        try:
            source = decode_source(data)
        except UnreadableError as error:
            return Verdict(Compiled(verdict.Verdict(Path(place), (error.diagnostic,))))
        return Verdict(compile_source(source, Path(place), rules, place, reads_picture=False))


def _file(path: str | os.PathLike[str]) -> Path:
    file = Path(path)
    if file.is_dir():
        raise ShipgenError(one_line(f"{file} is a folder, so name a file in it"))
    if not file.is_file():
        raise ShipgenError(one_line(f"there is no file called {file}"))
    return file


def _sound_campaign(path: str | os.PathLike[str] | None) -> Campaign:
    """Reads a campaign, and refuses a broken one: under what is left of it, a ship that it forbids could pass."""
    campaign = load_campaign(None if path is None else _file(path))
    own = campaign.verdict()
    if own and own.errors:
        errors = [one_line(f"{own.file}:{error.span.line}: {error.message}; {error.help}") for error in own.errors]
        raise ShipgenError("\n".join(["the campaign file must be mended first", *errors]))
    return campaign
