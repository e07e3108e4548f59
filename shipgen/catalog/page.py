"""Renders one page of the catalog from its template."""

import re

from shipgen.campaign.campaign import Campaign
from shipgen.catalog.assets import Digests, shared_digests, versioned
from shipgen.markup.templates import render_template

_LINK = re.compile(r'(?P<tag><\w[^<>]*?\s(?:href|src)=")(?P<url>[^"?#:]+)(?=")')


def page(
    path: str, template: str, campaign: Campaign, linked: Digests | None = None, /, **values: object
) -> dict[str, bytes]:
    """Returns one page, keyed by its path. Its links are relative, so the site works from a disk or under any path.

    Each link to a shared asset or to one of the `linked` files gets that file's hash, even in a campaign's own
    template. `asset(name)` gives a template the same URL for a file in assets/.
    """
    site = campaign.name or "Ship catalog"
    root = "../" * path.count("/")
    digests = {**shared_digests(campaign.look), **(linked or {})}

    def asset(name: str) -> str:
        return versioned(f"{root}assets/{name}", digests, root)

    html = render_template(f"site/{template}.html", campaign.look, site=site, root=root, asset=asset, **values)
    html = _LINK.sub(lambda link: link["tag"] + versioned(link["url"], digests, root), html)
    return {path: html.encode(errors="replace")}
