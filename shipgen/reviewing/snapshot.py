"""The builds and campaigns of one commit."""

import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from shipgen.campaign.campaign import BY_THE_RULEBOOK, Campaign
from shipgen.campaign.file import load_campaign
from shipgen.compiler.build import Compiled, compile_file
from shipgen.loading.discovery import (
    BUILD_SUFFIXES,
    BUILDS_FOLDER,
    CAMPAIGN_FILE,
    builds_and_folders_under,
    is_build_name,
)
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.parser import parse
from shipgen.loading.yaml.source import read_source
from shipgen.reviewing.history import Tree
from shipgen.words.names import fold


def is_campaign(path: str) -> bool:
    return PurePosixPath(path).name.lower() == CAMPAIGN_FILE


def in_builds_folder(path: str) -> bool:
    return BUILDS_FOLDER in PurePosixPath(path).parts[:-1]


def builds_folder_of(path: str) -> str | None:
    """Returns the outermost builds folder that a path is or is in, unless that is inside a hidden folder."""
    parts = PurePosixPath(path).parts
    for depth, name in enumerate(parts, 1):
        if name.startswith("."):
            break
        if name == BUILDS_FOLDER:
            return "/".join(parts[:depth])
    return None


def _is_folder(path: Path) -> bool:
    # lexists comes first because it never raises, however long the name.
    return os.path.lexists(path) and path.is_dir()


class Snapshot:
    """A commit's files, copied into `folder`. Paths are given from the top of the repository."""

    def __init__(self, folder: Path, tree: Tree) -> None:
        self.folder = folder
        self.tree = tree
        self.files = tree.files
        self.campaigns = {path: load_campaign(folder / path) for path in self.files if is_campaign(path)}
        self.builds_by_folder: dict[str, list[str]] = {}
        """The builds that `check` finds in each builds folder. It follows links, as git does not."""
        self._searched: set[Path] = set()
        for name in sorted({name for path in self.files if (name := builds_folder_of(path))}):
            if _is_folder(folder / name):
                builds, entered = builds_and_folders_under(folder / name)
                self._searched |= entered
                if builds:
                    self.builds_by_folder[name] = [build.relative_to(folder).as_posix() for build in builds]

    @cached_property
    def builds(self) -> set[str]:
        return set(filter(self._is_build, self.files)).union(*self.builds_by_folder.values())

    def is_read(self, path: str) -> bool:
        """Returns whether `build` would look at what stands at this path, as a build, a template or a font."""
        file = self.folder / path
        templates = [campaign.templates for campaign in self.campaigns.values() if campaign.templates]
        if any(file in campaign.font_files for campaign in self.campaigns.values()):
            return True
        is_searched = file.parent in self._searched or builds_folder_of(path) == path
        return not file.name.startswith(".") and (is_searched or any(map(file.is_relative_to, templates)))

    def campaigns_over(self, path: str) -> list[str]:
        """Returns the campaign files in the folders above a path, nearest first."""
        above = (str(folder / CAMPAIGN_FILE) for folder in PurePosixPath(path).parents)
        return [file for file in above if file in self.campaigns]

    def campaign_of(self, path: str) -> Campaign:
        files = self.campaigns_over(path)
        return self.campaigns[files[0]] if files else BY_THE_RULEBOOK

    def compile(self, path: str) -> Compiled:
        """Compiles a build by this commit's campaign."""
        return self.compile_by(self, path, path)

    def compile_by(self, rules: "Snapshot", path: str, as_if_at: str) -> Compiled:
        """Compiles a build by the campaign of the commit `rules`, as if it stood at another path there."""
        campaign = rules.campaign_of(as_if_at)
        compiled = compile_file(self.folder / path, campaign, campaign.place(rules.folder / as_if_at))
        return replace(compiled, verdict=replace(compiled.verdict, file=Path(path)))

    def is_misnamed(self, path: str) -> bool:
        """Returns whether this is a ship in a builds folder, under a name that no command looks for."""
        hidden = any(part.startswith(".") for part in PurePosixPath(path).parts)
        passed_over = in_builds_folder(path) and not hidden and not path.lower().endswith(BUILD_SUFFIXES)
        return passed_over and self._looks_like_a_build(path)

    def _is_build(self, path: str) -> bool:
        """Returns whether a file is a build. Outside a `builds` folder, its content must look like one too."""
        *folders, name = PurePosixPath(path).parts
        if not is_build_name(name) or any(folder.startswith(".") for folder in folders):
            return False
        if _is_folder(self.folder / path):
            return False
        return in_builds_folder(path) or self._looks_like_a_build(path)

    def _looks_like_a_build(self, path: str) -> bool:
        try:
            root, _ = parse(read_source(self.folder / path))
        except UnreadableError:
            return False
        return any(fold(key.text) in ("system", "chassis") for key, _ in root.pairs + root.inherited)
