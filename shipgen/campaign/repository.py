"""The GitHub repository that players submit their ships to."""

import posixpath
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

from shipgen.loading.discovery import CAMPAIGN_FILE
from shipgen.loading.places import tidy_place
from shipgen.loading.rules import BAD_FIELD
from shipgen.model.diagnostics import Diagnostic
from shipgen.model.fields import Fields
from shipgen.words.phrases import quoted

_USUAL_BRANCH = "main"
_ADDRESS = re.compile(
    r"""
    (?:
        (?:https?://|ssh://)?(?:[^/@]+@)?               # A user and a password are never kept.
        (?:www\.)?(?P<host>[\w-]+(?:\.[\w-]+)+)[/:]
    )?
    (?P<owner>[\w-]+)/(?P<name>(?!\.+(?:/|$))[\w.-]+?)(?:\.git)?
    (?:/(?:tree|blob)/(?P<branch>[^/?\#]+)(?P<folder>/[^?\#]*)?)?
    /?(?:[?\#].*)?
    """,
    re.ASCII | re.VERBOSE,
)
# These have other addresses for a new file, or hold a site and not its repository.
_NOT_GITHUB = re.compile(r"gitlab\.|bitbucket\.|codeberg\.|\.github\.io$")


@dataclass(frozen=True)
class Repository:
    url: str
    """Its front page, such as https://github.com/OWNER/REPO."""
    branch: str | None = None
    folder: str | None = None
    """The campaign's folder in the repository, which is `.` at the top."""

    @property
    def name(self) -> str:
        """OWNER/REPO."""
        return "/".join(self.url.split("/")[-2:])

    def path_of(self, place: str) -> str:
        """Returns the path in the repository of a file whose path from the campaign file is `place`."""
        return posixpath.normpath(posixpath.join(self.folder or ".", place))

    def new_file_url(self, place: str, text: str = "") -> str:
        """Returns GitHub's page for a new file, with its name and any text filled in."""
        url = f"{self.url}/new/{quote(self.branch or _USUAL_BRANCH)}?filename={quote(self.path_of(place))}"
        return f"{url}&value={quote(text, safe='')}" if text else url

    def edit_url(self, place: str) -> str:
        return f"{self.url}/edit/{quote(self.branch or _USUAL_BRANCH)}/{quote(self.path_of(place))}"


def parse_repository(typed: str) -> Repository | None:
    """Reads OWNER/REPO, a clone's address, or the address of a branch or folder on GitHub."""
    match = _ADDRESS.fullmatch(typed.strip())
    if match is None:
        return None
    host = (match["host"] or "github.com").lower()
    if _NOT_GITHUB.search(host):
        return None
    branch = unquote(match["branch"]) if match["branch"] else None
    folder = unquote(match["folder"] or "").removesuffix(f"/{CAMPAIGN_FILE}").strip("/")
    return Repository(f"https://{host}/{match['owner']}/{match['name']}", branch, folder or None)


def read_repository(campaign: Fields) -> tuple[Repository | None, list[Diagnostic]]:
    """Reads the campaign's `repository`, which is an address, or a mapping with its `url`, `branch` and `folder`."""
    if "repository" not in campaign:
        return None, []
    given = campaign["repository"]
    if isinstance(given, str):
        given = {"url": given}
    repository = parse_repository(given["url"])
    if repository is None:
        message = f"{quoted(given['url'])} is not a GitHub repository"
        advice = "write it as in `my-name/my-campaign`, or paste the address of the repository's front page"
        return None, [BAD_FIELD.report(message, campaign.span_of("repository"), advice)]
    folder = tidy_place(given["folder"].strip("/") or ".") if "folder" in given else repository.folder
    return Repository(repository.url, given.get("branch", repository.branch), folder), []
