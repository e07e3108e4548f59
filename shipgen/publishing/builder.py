"""Publishes the ship builder in a catalog. `bundling` is imported late, so that other builds start quickly."""

from collections.abc import Sequence
from pathlib import Path

from shipgen.loading.discovery import BUILDS_FOLDER
from shipgen.loading.places import place_of
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.records import Record
from shipgen.publishing.ships import PublishedShip

BUILDER = "builder/index.html"


class Builder:
    """A builder that is ready to be written. Whatever could stop it does so as this is made, and writes nothing."""

    def __init__(self, options: PublishOptions) -> None:
        from shipgen.bundling.campaign import public_campaign
        from shipgen.bundling.runtime import load_runtime

        # This refuses a campaign that cannot be published. What is published of it depends on the ships.
        public_campaign(options.campaign)
        self._options = options
        self._runtime = load_runtime()

    def publish(self, ships: Sequence[PublishedShip]) -> Record:
        """Writes those of the builder's files that have changed, and returns its record."""
        from shipgen.bundling.bundle import builder_files
        from shipgen.bundling.campaign import public_campaign

        campaign = self._options.campaign
        listed = [ship.verdict for ship in ships if ship.page]
        campaign_folder = campaign.file.parent if campaign.file else Path()
        builds_place = _place_for_new_ships(self._options.catalog_folders[0], campaign_folder)
        campaign_files = public_campaign(campaign, listed, campaign_folder / builds_place)
        files = builder_files(self._runtime, campaign_files, campaign.look, builds_place)
        return self._options.store.put(BUILDER, "", files)


def _place_for_new_ships(catalog_folder: Path, campaign_folder: Path) -> str:
    """Returns the path from the campaign's folder of the one that players' ships go in."""
    # A stray builds/builds/, which one player can add, must not draw everyone's ships away from their caps.
    if catalog_folder.absolute().name != BUILDS_FOLDER and (catalog_folder / BUILDS_FOLDER).is_dir():
        catalog_folder /= BUILDS_FOLDER
    place = place_of(catalog_folder, campaign_folder)
    # A path that leaves the campaign means nothing in its repository, and would publish names from this computer.
    is_outside = place.startswith("..") or Path(place).is_absolute()
    return BUILDS_FOLDER if is_outside else place
