"""What the builder needs to refit one of the catalog's ships."""

import json

from shipgen.campaign.disclosure import Disclosure
from shipgen.compiler.build import Compiled
from shipgen.editing.carry_over import checksum
from shipgen.editing.tidy_yaml import public_yaml


def refit_file(compiled: Compiled, disclosure: Disclosure, stem: str) -> bytes | None:
    """Returns the ship as the builder's link.js reads it, or None if it uses homebrew that the builder may not know."""
    assert compiled.system
    if any(definition.hidden for definition in compiled.system.definitions(compiled.ship).values()):
        return None
    text = public_yaml(compiled.build, compiled.system.id)
    if disclosure.public(text) != text:
        return None
    file = stem + compiled.verdict.file.suffix
    refit = {"path": file, "published": text, "checksum": checksum(compiled.source.text)}
    return json.dumps({"text": text, "file": file, "refit": refit}).encode()
