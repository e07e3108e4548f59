"""The files of a campaign's repository, from templates/start/."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from shipgen.editing.tidy_yaml import inline_yaml
from shipgen.reporting.markdown import escape_markdown
from shipgen.resources import TEMPLATES
from shipgen.scaffold.checksum import with_checksum
from shipgen.words.phrases import one_line

_TEMPLATE_BY_PATH = {
    "shipgen.yaml": "campaign.yaml",
    ".gitignore": "gitignore",
    "README.md": "README.md",
    "CONTRIBUTING.md": "CONTRIBUTING.md",
    # Unlike the line in the top .gitignore, this holds even where that file was there before.
    "gm/.gitignore": "gm-gitignore",
    "gm/README.md": "gm-README.md",
    ".github/CODEOWNERS": "CODEOWNERS",
}
WORKFLOW_FOLDER = ".github/workflows"
WORKFLOWS = ("review.yml", "comment.yml", "catalog.yml")
_COMMENT_SCRIPT = Path(__file__).with_name("comment_script.py")
# Variables are written << so >>, because GitHub's workflows use double braces themselves.
_TEMPLATES = Environment(
    loader=FileSystemLoader(TEMPLATES / "start"),
    variable_start_string="<<",
    variable_end_string=">>",
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def campaign_files(name: str, url: str | None) -> dict[str, str]:
    """Returns the text of each file by its path. The workflows install shipgen from `url`."""
    values = {"yaml_name": inline_yaml(one_line(name)), "title": escape_markdown(name), "url": url}
    files = {path: _TEMPLATES.get_template(template).render(values) for path, template in _TEMPLATE_BY_PATH.items()}
    return files | {f"{WORKFLOW_FOLDER}/{file}": workflow(file, url) for file in WORKFLOWS}


def workflow(file: str, url: str | None, own: bool = False) -> str:
    """Returns the text of a workflow. `own` is for shipgen's own repository, which installs from its checkout."""
    script = _COMMENT_SCRIPT.read_text(encoding="utf-8")
    text = _TEMPLATES.get_template(file).render(url=url, own=own, comment_script=script)
    return text if own else with_checksum(text)


if __name__ == "__main__":
    # `make workflows` runs this, to rewrite shipgen's own workflows.
    for workflow_file in WORKFLOWS:
        Path(WORKFLOW_FOLDER, workflow_file).write_text(workflow(workflow_file, None, own=True), encoding="utf-8")
