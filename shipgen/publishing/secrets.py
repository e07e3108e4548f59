"""Knows the ships in gm/, which must not be published with a catalog."""

from pathlib import Path

from shipgen.campaign.campaign import Campaign
from shipgen.loading.places import place_of
from shipgen.publishing.records import Record
from shipgen.publishing.store import RECORDS_FOLDER


def is_secret_build(build: Path, campaign: Campaign) -> bool:
    """Returns whether a build is in the gm/ beside the campaign file or, with no such file, in the working folder."""
    folder = campaign.file.parent if campaign.file else Path()
    is_in_gm = place_of(build, folder).casefold().startswith("gm/")
    # gm/ may be a link to a private folder.
    return is_in_gm or build.parent.resolve().is_relative_to((folder / "gm").resolve())


def is_secret_sheet(record: Record, campaign: Campaign) -> bool:
    """Returns whether the record is that of a secret build's sheet."""
    if "is_secret" in record.data:
        return bool(record.data["is_secret"])
    return "source" in record.data and is_secret_build(Path(record.data["source"]), campaign)


def catalog_above(file: Path) -> Path | None:
    """Finds the output folder that a file is in, if that folder holds a catalog."""
    for folder in file.resolve().parents:
        if (folder / RECORDS_FOLDER).is_dir() and (folder / "catalog.json").is_file():
            return folder
    return None
