"""The git URL that a workflow installs shipgen from. The name on PyPI is not ours."""

import json
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from shipgen.errors import CannotRunError
from shipgen.git import git

_REMOTE = re.compile(
    r"(?:git\+)?(?:https://(?:[^/@]+@)?(?P<web>[\w.-]+(?::\d+)?)/|ssh://(?:[^/@]+@)?(?P<ssh>[\w.-]+)(?::\d+)?/"
    r"|[\w.-]+@(?P<short>[\w.-]+):)(?P<path>[\w./~-]+(?:@[\w./+-]+)?)",
    re.ASCII,
)


def https_url(remote: str) -> str | None:
    """Without a user or password, because it is committed; by HTTPS, because a runner has no SSH key."""
    match = _REMOTE.fullmatch(remote.strip())
    return match and f"https://{match['web'] or match['ssh'] or match['short']}/{match['path']}"


def own_url() -> str | None:
    """Where pip says that this copy came from, or else the `origin` of the clone that it was installed from."""
    try:
        record = json.loads(metadata.distribution("shipgen").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = record.get("url", "")
    if "vcs_info" in record and (found := https_url(f"{url}@{record['vcs_info']['commit_id']}")):
        return found
    clone = Path(url2pathname(urlsplit(url).path))
    if not url.startswith("file:") or not (clone / ".git").exists():
        return None
    try:
        return https_url(git("config", "--get", "remote.origin.url", folder=clone))
    except CannotRunError:
        return None
