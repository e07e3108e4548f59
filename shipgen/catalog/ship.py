"""A ship's page and its schematic."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from urllib.parse import quote

from shipgen.catalog.assets import Digests
from shipgen.catalog.entry import Entry, entry_of, link
from shipgen.catalog.page import page
from shipgen.compiler.build import Compiled
from shipgen.editing.tidy_yaml import public_yaml
from shipgen.markup.palette import dark_palette, palette
from shipgen.markup.svg import thumbnail_svg


def ship_files(
    compiled: Compiled, stem: str, formats: Sequence[str], sheets: Digests
) -> tuple[dict[str, bytes], Entry]:
    """Returns a ship's files, and its entry for the index."""
    assert compiled.system
    campaign, verdict = compiled.campaign, compiled.verdict
    profile = compiled.system.profile(compiled.ship)
    entry = entry_of(compiled, profile, stem, formats)
    yaml = public_yaml(compiled.build, compiled.system.id)
    accent = campaign.look.accent
    files = page(
        f"ships/{stem}.html",
        "ship",
        campaign,
        sheets,
        ship=entry,
        game=compiled.system.title,
        figure=profile.figure,
        legend=profile.legend,
        stats=verdict.stats,
        picture=compiled.picture,
        notes=compiled.build.get("notes", ""),
        errors=[error.message for error in verdict.errors],
        waivers=[(diagnostic.waiver, diagnostic.message) for diagnostic in verdict.diagnostics if diagnostic.waiver],
        yaml=yaml,
        yaml_url=f"data:application/yaml;charset=utf-8,{quote(yaml)}",
        yaml_name=f"{PurePosixPath(stem).name}.yaml",
        query=link(stem),
    )
    files[f"ships/{stem}.svg"] = thumbnail_svg(profile.figure, palette(accent), dark_palette(accent)).encode()
    return files, entry
