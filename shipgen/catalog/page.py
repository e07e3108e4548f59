"""One page from its template."""

from shipgen.campaign.campaign import Campaign
from shipgen.markup.templates import render_template


def page(path: str, template: str, campaign: Campaign, **values: object) -> dict[str, bytes]:
    """Every link is relative, so the site works from a disk or under any path."""
    site = {"site": campaign.name or "Ship catalog", "root": "../" * path.count("/")}
    return {path: render_template(f"site/{template}.html", campaign.look, **site, **values).encode(errors="replace")}
