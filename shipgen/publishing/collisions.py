"""Stops a run whose builds cannot all have their own outputs."""

from collections.abc import Sequence

from shipgen.errors import CannotRunError
from shipgen.loading.discovery import BuildFile
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.ships import sheet_stem


def refuse_colliding_builds(builds: Sequence[BuildFile], options: PublishOptions) -> None:
    """Refuses builds that would write the same sheet."""
    first_by_claim: dict[str, BuildFile] = {}
    collisions = []
    for build in builds:
        first = first_by_claim.setdefault(build.claim, build)
        if first is not build:
            file = options.output / f"{sheet_stem(first)}.{options.formats[0]}"
            collisions.append(f"{first.path} and {build.path} would both write {file}")
    if collisions:
        raise CannotRunError("\n".join([*collisions, "Rename one of them, or move it to a folder of its own."]))
