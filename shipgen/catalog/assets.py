"""The styles, scripts and fonts that the pages share, and URLs that a browser's cache cannot make stale."""

import hashlib
from collections.abc import Mapping
from functools import cache

from shipgen.document.look import Look
from shipgen.layout.metrics import FACES
from shipgen.markup.palette import css_variables, dark_palette, palette
from shipgen.markup.templates import render_template
from shipgen.resources import FONTS

# These are joined into one file, so that a campaign's own base.html gets them all by linking to site.css.
_STYLESHEETS = ("site/site.css", "site/ship.css", "site/extra.css")
_SCRIPTS = ("index.js", "compare.js")


def versioned(url: str, content: bytes) -> str:
    """Returns a file's URL with a hash of its content as the query, so that the URL changes when the file does."""
    return f"{url}?v={hashlib.sha256(content).hexdigest()[:12]}"


@cache
def shared_assets(look: Look) -> Mapping[str, bytes]:
    """Returns the files of assets/ that depend on no ship, by their paths below that folder."""
    files = {"site.css": site_css(look).encode()}
    for script in _SCRIPTS:
        files[script] = render_template(f"site/{script}", look).encode()
    for font in sorted(FONTS.iterdir()):
        files[f"fonts/{font.name}"] = font.read_bytes()
    return files


def site_css(look: Look) -> str:
    fonts = {face: versioned(name, (FONTS / name).read_bytes()) for face, name in FACES.items()}
    light = css_variables(palette(look.accent))
    dark = css_variables(dark_palette(look.accent))
    return "\n".join(render_template(name, look, fonts=fonts, light=light, dark=dark) for name in _STYLESHEETS)
