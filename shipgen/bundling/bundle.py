"""All the files that the builder adds to a catalog."""

import json

from shipgen.bundling.archives import fingerprint, packed
from shipgen.bundling.fetching import Files
from shipgen.bundling.page import PAGE, page_files
from shipgen.bundling.runtime import Runtime
from shipgen.catalog.assets import digests_of, shared_digests, versioned
from shipgen.document.fonts import BUNDLED
from shipgen.document.look import Look
from shipgen.layout.faces import font_metrics
from shipgen.markup.html import linked_font_css


def builder_files(runtime: Runtime, campaign_files: Files, look: Look, builds_place: str) -> Files:
    """Returns the files by their paths in the output folder. Each comes after those that it links to.

    `builds_place` is the path, from the campaign file, of the folder that a new ship goes in.
    """
    assets = {"assets/fonts.css": _font_css(look).encode()}
    page, page_version = page_files({**shared_digests(look), **digests_of(assets)})
    # Each group has a folder that is named after its content, so a new campaign costs a player no other download.
    groups = [
        runtime.pyodide,
        runtime.solver,
        {"python.tgz": runtime.python},
        {"shipgen.tgz": runtime.shipgen},
        {"campaign.tgz": packed({**campaign_files, "builder.json": _settings(look, builds_place)})},
    ]
    files = {"credits.txt": runtime.credits.encode()}
    listing = {}
    for group in groups:
        folder = f"runtime/{fingerprint(group)}"
        for name, content in group.items():
            files[f"{folder}/{name}"] = content
            listing[name] = {"path": f"{folder}/{name}", "size": len(content)}
    manifest = {"page": page_version, "pyodide": runtime.pyodide_info, "files": listing}
    files["manifest.json"] = json.dumps(manifest, indent=1).encode()
    files |= {name: page[name] for name in sorted(page, key=lambda name: (name == PAGE, name))}
    return assets | {f"builder/{name}": content for name, content in files.items()}


def _font_css(look: Look) -> str:
    """Returns the preview's font rules, with the URLs that the catalog's own styles use, so that none loads twice."""
    css = linked_font_css(look, "fonts")
    for font in BUNDLED:
        url = versioned(f"assets/fonts/{font.name}", shared_digests(look))
        css = css.replace(f"fonts/{font.name}", url.removeprefix("assets/"))
    return css


def _settings(look: Look, builds_place: str) -> bytes:
    """Returns what builder/worker.py needs to know beside the campaign."""
    # Measuring the fonts here spares each player the download and the import of fontTools.
    metrics = {font.name: font_metrics(font) for font in (*BUNDLED, *look.fonts)}
    return json.dumps({"builds": builds_place, "fontMetrics": metrics}).encode()
