import sys
from pathlib import Path

import click

from shipgen.cli.common import campaign_near, exit_status
from shipgen.errors import CannotRunError
from shipgen.files import write_new
from shipgen.loading.discovery import CAMPAIGN_FILE, nearest_campaign
from shipgen.scaffold.build import starter_text
from shipgen.scaffold.origin import https_url, own_url
from shipgen.scaffold.repository import campaign_files
from shipgen.scaffold.schemas import BUILD_SCHEMA, CAMPAIGN_SCHEMA, build_schema, file_schema
from shipgen.systems import SYSTEM_IDS
from shipgen.words.phrases import one_line, title_of

_FIRST_BUILD = "builds/first-ship.yaml"
_NEXT = """
Players can read whatever is committed, `gm_notes` included. Keep secrets in gm/, which git ignores.

Next, in that folder: set the budget in shipgen.yaml, put your name in .github/CODEOWNERS, run
`git init`, commit, and push to GitHub. CONTRIBUTING.md tells the players how to submit a ship."""
_NO_URL = """
warning: this copy of shipgen does not know its git URL, so the workflows cannot install it yet.
Set SHIPGEN_URL in each file of .github/workflows/, and the same URL in CONTRIBUTING.md."""


@click.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path, file_okay=False), default=".")
@click.option("--name", help="The campaign's name.  [default: from DIR]")
@click.option(
    "--url", help="The git URL that the workflows install shipgen from.  [default: where this copy came from]"
)
def init(folder: Path, name: str | None, url: str | None) -> None:
    """Start a campaign's repository: its rules, a first ship, and GitHub workflows.

    A file that is there already is kept as it is.
    """
    source = own_url() if url is None else https_url(url)
    if url is not None and source is None:
        raise CannotRunError("--url takes a git URL, such as https://github.com/OWNER/shipgen, or that with @TAG")
    outer = nearest_campaign(folder)
    if outer and outer.parent.resolve() != folder.resolve():
        raise CannotRunError(f"{folder} is inside the campaign of {outer}. Start the new one somewhere else")

    files = campaign_files(name or title_of(folder.resolve().name), source)
    written = {path: _write(folder / path, text) for path, text in files.items()}
    campaign = campaign_near(folder, folder / CAMPAIGN_FILE)
    _write(folder / BUILD_SCHEMA, build_schema(campaign) + "\n")
    _write(folder / CAMPAIGN_SCHEMA, file_schema("campaign") + "\n")
    if not any((folder / "builds").rglob("*.y*ml")):
        system = campaign.system(SYSTEM_IDS[0]).for_build(_FIRST_BUILD)
        _write(folder / _FIRST_BUILD, starter_text(system, "First Ship", None, f"../{BUILD_SCHEMA}"))
    unset = source is None and any(new for path, new in written.items() if path.startswith(".github/workflows"))
    kept = url is not None and not all(new for path, new in written.items() if path.startswith(".github/workflows"))
    warnings = {
        _NO_URL: unset,
        "\nwarning: a workflow that was there already does not get --url. Set its SHIPGEN_URL by hand.": kept,
        "\nwarning: your .gitignore was kept. Add /gm/ and /out/ to it, if they are not there.": not written[
            ".gitignore"
        ],
    }
    click.echo("\n".join([_NEXT, *(warning for warning, holds in warnings.items() if holds)]), err=True)
    sys.exit(exit_status(campaign.verdict()))


def _write(path: Path, text: str) -> bool:
    written = write_new(path, text)
    click.echo(one_line(str(path) if written else f"{path} is there already, and is kept"), err=not written)
    return written
