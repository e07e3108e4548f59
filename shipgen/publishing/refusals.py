"""Stops a run, before it writes anything, if it would overwrite a file that it should not."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from shipgen.errors import CannotRunError
from shipgen.loading.discovery import BuildFile
from shipgen.publishing.catalog import INDEX
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.records import Record
from shipgen.publishing.ships import page_stem, sheet_stem

_GENERATOR_TAG = b'<meta name="generator" content="shipgen">'


def refuse_to_replace_another_site(options: PublishOptions) -> None:
    """Refuses to write a catalog over an index.html that shipgen did not write."""
    index = options.output / INDEX
    if not options.catalog_folders or not index.is_file() or options.store.owns(INDEX):
        return
    # With the tag, it is shipgen's page that someone has edited or whose record is lost, and it can be set aside.
    if _GENERATOR_TAG not in index.read_bytes():
        raise CannotRunError(f"{index} was not written by shipgen, and the catalog would replace it. Choose another -o")


def refuse_to_replace_a_listed_sheet(
    builds: Sequence[BuildFile], options: PublishOptions, records: Mapping[str, Record]
) -> None:
    """Refuses a build whose sheet would replace that of another ship in the catalog.

    The catalog would then link one ship's page to another's sheet, which may be a secret.
    """
    for build in builds:
        sheet = records.get(sheet_stem(build))
        if sheet is None or page_stem(build) not in records:
            continue
        owner = Path(sheet.data.get("source", ""))
        if owner.is_file() and owner.resolve() != build.path.resolve():
            raise CannotRunError(
                f"the sheet of {build.path} would replace that of {owner}, "
                f"which the catalog in {options.output} lists.\nChoose another -o, or rename one of them."
            )
