"""Works out where in which repository a campaign is, from what its file, the workflow and git say."""

import os
from pathlib import Path

from shipgen.campaign.campaign import Campaign
from shipgen.campaign.repository import Repository, parse_repository
from shipgen.errors import CannotRunError
from shipgen.git import git
from shipgen.words.phrases import quoted


def located_repository(campaign: Campaign) -> Repository | None:
    """Returns the campaign's repository, with as much of its branch and folder as can be found, or None."""
    supplied = _supplied_repository()
    repository = campaign.repository or supplied
    if repository is None:
        return None
    folder = campaign.file.parent if campaign.file else Path()
    branch = repository.branch
    # The workflow's branch says nothing about another repository.
    if branch is None and supplied and supplied.url.lower() == repository.url.lower():
        branch = supplied.branch or os.environ.get("SHIPGEN_BRANCH")
    branch = branch or _ask_git(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD").removeprefix("origin/")
    if not branch and _ask_git(folder, "branch", "--list", "main", "master", "--format=%(refname:short)") == "master":
        branch = "master"
    path = repository.folder or _ask_git(folder, "rev-parse", "--show-prefix").removesuffix("/")
    return Repository(repository.url, branch or None, path or None)


def _supplied_repository() -> Repository | None:
    typed = os.environ.get("SHIPGEN_REPOSITORY", "")
    repository = parse_repository(typed)
    if typed and repository is None:
        raise CannotRunError(f"SHIPGEN_REPOSITORY is {quoted(typed)}, which is not a GitHub repository's OWNER/REPO")
    return repository


def _ask_git(folder: Path, *arguments: str) -> str:
    """Returns git's answer, which is empty if there is no git or no repository."""
    try:
        return git(*arguments, folder=folder).strip()
    except CannotRunError:
        return ""
