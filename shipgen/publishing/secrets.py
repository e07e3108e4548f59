"""Knows the ships in gm/, which must not be published with a catalog."""

from pathlib import Path

from shipgen.campaign.campaign import Campaign
from shipgen.loading.places import place_of
from shipgen.publishing.records import Record, read_record
from shipgen.publishing.store import RECORDS_FOLDER


def is_secret_build(build: Path, campaign: Campaign) -> bool:
    """Returns whether a build is in the gm/ beside the campaign file or, with no such file, in the working folder."""
    folder = campaign.file.parent if campaign.file else Path()
    is_in_gm = place_of(build, folder).casefold().startswith("gm/")
    # gm/ may be a link to a private folder, and the build may be a link into gm/.
    return is_in_gm or build.resolve().is_relative_to((folder / "gm").resolve())


def is_secret_sheet(record: Record, campaign: Campaign) -> bool:
    """Returns whether the record is that of a secret build's sheet."""
    if "is_secret" in record.data:
        return bool(record.data["is_secret"])
    return "source" in record.data and is_secret_build(Path(record.data["source"]), campaign)


def secret_files_below(output: Path, campaign: Campaign) -> list[Path]:
    """Returns the sheets of secret builds in the output folders that are nested inside this one."""
    files = []
    for records_folder in output.glob(f"*/**/{RECORDS_FOLDER}"):
        for record in filter(None, map(read_record, records_folder.glob("*.json"))):
            if is_secret_sheet(record, campaign):
                files += [records_folder.parent / name for name in record.files]
    return [file for file in files if file.exists()]


def catalog_above(file: Path) -> Path | None:
    """Finds the output folder that a file is in, if that folder holds a catalog."""
    for folder in file.resolve().parents:
        if (folder / RECORDS_FOLDER).is_dir() and (folder / "catalog.json").is_file():
            return folder
    return None
