"""Renders one page of the catalog from its template."""

from collections.abc import Mapping

from shipgen.campaign.campaign import Campaign
from shipgen.catalog.assets import shared_assets, versioned
from shipgen.markup.templates import render_template


def page(
    path: str, template: str, campaign: Campaign, own_assets: Mapping[str, bytes] | None = None, /, **values: object
) -> dict[str, bytes]:
    """Returns one page, keyed by its path. Its links are relative, so the site works from a disk or under any path.

    In the template, `asset(name)` is the URL of a file in assets/: a shared one, or one of `own_assets`.
    """
    site = campaign.name or "Ship catalog"
    root = "../" * path.count("/")
    assets = {**shared_assets(campaign.look), **(own_assets or {})}

    def asset(name: str) -> str:
        return versioned(f"{root}assets/{name}", assets[name])

    html = render_template(f"site/{template}.html", campaign.look, site=site, root=root, asset=asset, **values)
    return {path: html.encode(errors="replace")}
