"""The builds and campaigns of one commit."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from shipgen.campaign.campaign import BY_THE_RULEBOOK, Campaign
from shipgen.campaign.file import load_campaign
from shipgen.compiler.build import Compiled, compile_file
from shipgen.loading.discovery import BUILD_SUFFIXES, CAMPAIGN_FILE, build_file, is_build_name
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.parser import parse
from shipgen.loading.yaml.source import read_source
from shipgen.words.names import fold


def is_campaign(path: str) -> bool:
    return PurePosixPath(path).name.lower() == CAMPAIGN_FILE


def in_builds_folder(path: str) -> bool:
    return "builds" in PurePosixPath(path).parts[:-1]


class Snapshot:
    """A commit's files, copied into `folder`. Paths are given from the top of the repository."""

    def __init__(self, folder: Path, files: list[str]) -> None:
        self.folder = folder
        self.files = files
        self.campaigns = {path: load_campaign(folder / path) for path in files if is_campaign(path)}

    @cached_property
    def builds(self) -> set[str]:
        return set(filter(self._is_build, self.files))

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

    def twin_of(self, path: str) -> str | None:
        """Returns another build of the same campaign that would write the same sheet, if there is one."""
        return next((other for other in self._builds_by_sheet.get(self._sheet_of(path), ()) if other != path), None)

    def is_misnamed(self, path: str) -> bool:
        """Returns whether this is a ship in a builds folder, under a name that no command looks for."""
        hidden = any(part.startswith(".") for part in PurePosixPath(path).parts)
        passed_over = in_builds_folder(path) and not hidden and not path.lower().endswith(BUILD_SUFFIXES)
        return passed_over and self._looks_like_a_build(path)

    @cached_property
    def _builds_by_sheet(self) -> dict[tuple[str, ...], list[str]]:
        builds = defaultdict(list)
        for path in sorted(filter(in_builds_folder, self.builds)):
            builds[self._sheet_of(path)].append(path)
        return builds

    def _sheet_of(self, path: str) -> tuple[str, ...]:
        """Returns a key that is equal for builds that would write one sheet."""
        build = build_file(self.folder / path, self.folder)
        builds_folder = PurePosixPath(path).parts[: -len(build.stem.parts)]
        return *builds_folder, build.claim

    def _is_build(self, path: str) -> bool:
        """Returns whether a file is a build. Outside a `builds` folder, its content must look like one too."""
        *folders, name = PurePosixPath(path).parts
        if not is_build_name(name) or any(folder.startswith(".") for folder in folders):
            return False
        return in_builds_folder(path) or self._looks_like_a_build(path)

    def _looks_like_a_build(self, path: str) -> bool:
        try:
            root, _ = parse(read_source(self.folder / path))
        except UnreadableError:
            return False
        return any(fold(key.text) in ("system", "chassis") for key, _ in root.pairs + root.inherited)
