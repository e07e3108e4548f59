"""Removing the # from an example in a starter works, as the starter says it does."""

import re
from pathlib import Path

import pytest

from shipgen.campaign.file import load_campaign
from shipgen.scaffold.build import starter_text
from shipgen.systems import all_systems
from tests.support import judged, run, write

pytestmark = pytest.mark.usefixtures("folder")

# This finds an example with or without a space after its #, so that one with a space fails here.
EXAMPLE = re.compile(r" *# *(?:[a-z_]+:(?: |$)|- )")


def examples(lines):
    """Returns the indexes of each example's lines. A line that is indented further belongs to the example above."""
    found = []
    for index, line in enumerate(lines):
        if not EXAMPLE.match(line):
            continue
        follows = found and found[-1][-1] == index - 1
        if follows and indent(line) > indent(lines[found[-1][0]]):
            found[-1].append(index)
        else:
            found.append([index])
    assert len(found) >= 5
    return found


def indent(line):
    return len(line) - len(line.lstrip("# "))


def ways_to_uncomment(text, one_by_one=True):
    """Returns the text with all its examples in use and with each alone, by deleting a # or a # and its space."""
    lines = text.splitlines()
    found = examples(lines)
    choices = [[index for example in found for index in example], *(found if one_by_one else [])]
    versions = set()
    for chosen in choices:
        for deleted in ("#", "# ?"):
            edited = [re.sub(deleted, "", line, count=1) if at in chosen else line for at, line in enumerate(lines)]
            versions.add("\n".join(edited))
    return sorted(versions)


@pytest.mark.slow
@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_every_example_of_a_build_can_be_used(system):
    for text in ways_to_uncomment(starter_text(system, "Wren", None, None)):
        assert not judged(text).errors, text
    for hull in system.hulls.names if system.hulls else ():
        for text in ways_to_uncomment(starter_text(system, "Wren", hull, None), one_by_one=False):
            assert not judged(text).errors, text


def test_every_example_of_a_campaign_can_be_used():
    run("init", "--url", "https://example.com/shipgen.git")
    for text in ways_to_uncomment(Path("shipgen.yaml").read_text(encoding="utf-8")):
        assert not load_campaign(write("shipgen.yaml", text)).verdict().errors, text
