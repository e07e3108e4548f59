"""One page from its template."""

from shipgen.pipeline.campaign import Campaign
from shipgen.rendering.templates import fill


def page(path: str, template: str, campaign: Campaign, **values: object) -> dict[str, bytes]:
    """Every link is relative, so the site works from a disk or under any path."""
    site = {"site": campaign.name or "Ship catalog", "root": "../" * path.count("/")}
    return {path: fill(f"site/{template}.html", campaign.look, **site, **values).encode(errors="replace")}
