"""The docs name every command and flag, and their links lead somewhere."""

import re

import pytest

from tests.promises.record import flags
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)$", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r'(?:\]\(|src=")([^)"]+)', prose)
    return [target for target in targets if not target.startswith("https://")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            assert anchor in anchors(target), link


def test_the_readme_links_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert len(PAGES) > 1
    assert set(PAGES[1:]) <= linked


def test_the_reference_gives_every_flag_under_its_command():
    reference = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"(?ms)^## (\w+)\n(.*?)(?=^## |\Z)", reference))
    commands = flags()
    assert commands.keys() == sections.keys()
    for command, parameters in commands.items():
        own_flags = {name for name in parameters if name.startswith("-")} - {"--campaign"}
        assert own_flags <= set(re.findall(r"-[-\w]+", sections[command])), command
