"""The files of a campaign's repository, from templates/start/."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from shipgen.editing.tidy_yaml import inline_yaml
from shipgen.reporting.markdown import escaped
from shipgen.resources import TEMPLATES
from shipgen.words.phrases import one_line

_FILES = {
    "shipgen.yaml": "campaign.yaml",
    ".gitignore": "gitignore",
    "README.md": "README.md",
    "CONTRIBUTING.md": "CONTRIBUTING.md",
    # Unlike the line in the top .gitignore, this holds even where that file was there before.
    "gm/.gitignore": "gm-gitignore",
    "gm/README.md": "gm-README.md",
    ".github/CODEOWNERS": "CODEOWNERS",
}
WORKFLOWS = ("review.yml", "catalog.yml")
# GitHub has the double braces.
_TEMPLATES = Environment(
    loader=FileSystemLoader(TEMPLATES / "start"),
    variable_start_string="<<",
    variable_end_string=">>",
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def campaign_files(name: str, url: str | None) -> dict[str, str]:
    values = {"yaml_name": inline_yaml(one_line(name)), "title": escaped(name), "url": url}
    files = {path: _TEMPLATES.get_template(template).render(values) for path, template in _FILES.items()}
    return files | {f".github/workflows/{file}": workflow(file, url) for file in WORKFLOWS}


def workflow(file: str, url: str | None, own: bool = False) -> str:
    """shipgen's `own` repository installs itself from its checkout."""
    return _TEMPLATES.get_template(file).render(url=url, own=own)


if __name__ == "__main__":
    for each in WORKFLOWS:
        Path(".github/workflows", each).write_text(workflow(each, None, own=True), encoding="utf-8")
