"""Renders one page of the catalog from its template."""

from shipgen.campaign.campaign import Campaign
from shipgen.markup.templates import render_template


def page(path: str, template: str, campaign: Campaign, **values: object) -> dict[str, bytes]:
    """Returns one page, keyed by its path. Its links are relative, so the site works from a disk or under any path."""
    site = campaign.name or "Ship catalog"
    root = "../" * path.count("/")
    html = render_template(f"site/{template}.html", campaign.look, site=site, root=root, **values)
    return {path: html.encode(errors="replace")}
