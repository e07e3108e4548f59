"""The styles, scripts and fonts that the pages share, and URLs that a browser's cache cannot make stale."""

import hashlib
import os
from collections.abc import Mapping
from functools import cache
from urllib.parse import unquote_to_bytes

from shipgen.document.look import Look
from shipgen.layout.metrics import FACES
from shipgen.markup.palette import css_variables, dark_palette, palette
from shipgen.markup.templates import render_template
from shipgen.resources import FONTS

# These are joined into one file, so that a campaign's own base.html gets them all by linking to site.css.
_STYLESHEETS = ("site/site.css", "site/ship.css", "site/extra.css")
_SCRIPTS = ("site.js", "index.js", "compare.js")
_HASH_LENGTH = 12

# The hash of each file's content, by the file's path below the output folder.
Digests = Mapping[str, str]


def digests_of(files: Mapping[str, bytes]) -> Digests:
    return {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}


def versioned(url: str, digests: Digests, root: str = "") -> str:
    """Returns a URL with its file's hash as the query, so that the URL changes when the file does.

    `root` leads from the page to the output folder. A URL whose file is not in `digests` is returned as it is.
    """
    digest = digests.get(os.fsdecode(unquote_to_bytes(url.removeprefix(root))))
    return f"{url}?v={digest[:_HASH_LENGTH]}" if digest else url


@cache
def shared_assets(look: Look) -> Mapping[str, bytes]:
    """Returns the files of assets/ that depend on no ship."""
    files = {"assets/site.css": site_css(look).encode()}
    for script in _SCRIPTS:
        files[f"assets/{script}"] = render_template(f"site/{script}", look).encode()
    for font in sorted(FONTS.iterdir()):
        files[f"assets/fonts/{font.name}"] = font.read_bytes()
    return files


@cache
def shared_digests(look: Look) -> Digests:
    return digests_of(shared_assets(look))


def site_css(look: Look) -> str:
    digests = digests_of({name: (FONTS / name).read_bytes() for name in FACES.values()})
    fonts = {face: versioned(name, digests) for face, name in FACES.items()}
    light = css_variables(palette(look.accent))
    dark = css_variables(dark_palette(look.accent))
    return "\n".join(render_template(name, look, fonts=fonts, light=light, dark=dark) for name in _STYLESHEETS)
