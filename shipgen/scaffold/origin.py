"""Finds the git URL that a workflow installs shipgen from. The name on PyPI is not ours."""

import json
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from shipgen.errors import CannotRunError
from shipgen.git import git

_REMOTE = re.compile(
    r"""
    (?:git\+)?
    (?:
        https://(?:[^/@]+@)?(?P<https_host>[\w.-]+(?::\d+)?)/   # https://user@host:port/
      | ssh://(?:[^/@]+@)?(?P<ssh_host>[\w.-]+)(?::\d+)?/       # ssh://user@host:port/
      | [\w.-]+@(?P<scp_host>[\w.-]+):                          # user@host:
    )
    (?P<path>[\w./~-]+(?:@[\w./+-]+)?)                          # owner/repository@tag
    """,
    re.ASCII | re.VERBOSE,
)


def https_url(remote: str) -> str | None:
    """Returns a git remote as a public HTTPS URL, or None if it is not a remote.

    The user and password are left out because the URL is committed. It is HTTPS because a runner has no SSH key.
    """
    match = _REMOTE.fullmatch(remote.strip())
    if match is None:
        return None
    host = match["https_host"] or match["ssh_host"] or match["scp_host"]
    return f"https://{host}/{match['path']}"


def own_url() -> str | None:
    """Returns this copy's URL and commit, from pip's record or else from the clone that it was installed from."""
    try:
        record = json.loads(metadata.distribution("shipgen").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = record.get("url", "")
    if "vcs_info" in record:
        pinned_url = https_url(f"{url}@{record['vcs_info']['commit_id']}")
        if pinned_url:
            return pinned_url
    if url.startswith("file:"):
        return _origin_of(Path(url2pathname(urlsplit(url).path)))
    return None


def is_pinned(url: str) -> bool:
    """Returns whether a URL ends in a commit or a tag."""
    return "@" in url.split("/", 3)[-1]


def pinned_like_this_copy(url: str) -> str | None:
    """Returns the URL at this copy's commit, or None unless this copy came from the same repository."""
    own = own_url()
    if own and is_pinned(own) and _repository_of(own) == _repository_of(url):
        return f"{url.partition('@')[0]}@{own.partition('@')[2]}"
    return None


def _repository_of(url: str) -> str:
    return url.partition("@")[0].removesuffix("/").removesuffix(".git").lower()


def _origin_of(clone: Path) -> str | None:
    if not (clone / ".git").exists():
        return None
    try:
        url = https_url(git("config", "--get", "remote.origin.url", folder=clone))
        pushed_commits = git("rev-parse", "--remotes=origin", folder=clone).split()
        if url is None or not pushed_commits:
            return url
        # A runner can fetch only what has been pushed.
        return f"{url}@{git('merge-base', 'HEAD', *pushed_commits, folder=clone).strip()}"
    except CannotRunError:
        return None
