"""The builds and campaigns of one commit."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from shipgen.campaign.campaign import BY_THE_BOOK, Campaign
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
    """Paths are from the top of the repository."""

    def __init__(self, folder: Path, files: list[str]) -> None:
        self.folder = folder
        self.files = files
        self.campaigns = {path: load_campaign(folder / path) for path in files if is_campaign(path)}

    @cached_property
    def builds(self) -> set[str]:
        return set(filter(self._is_build, self.files))

    def campaigns_over(self, path: str) -> list[str]:
        """Nearest first."""
        above = (str(folder / CAMPAIGN_FILE) for folder in PurePosixPath(path).parents)
        return [file for file in above if file in self.campaigns]

    def campaign_of(self, path: str) -> Campaign:
        return next((self.campaigns[file] for file in self.campaigns_over(path)), BY_THE_BOOK)

    def compile(self, path: str, rules: "Snapshot | None" = None, at: str | None = None) -> Compiled:
        """By its own commit's campaign, or by that of `rules` as if it stood `at` another path."""
        rules = rules or self
        campaign = rules.campaign_of(at or path)
        compiled = compile_file(self.folder / path, campaign, campaign.place(rules.folder / (at or path)))
        return replace(compiled, verdict=replace(compiled.verdict, file=Path(path)))

    def twin_of(self, path: str) -> str | None:
        """Another build of its campaign that would write the same sheet."""
        return next((other for other in self._claims.get(self._claim(path), ()) if other != path), None)

    def is_misnamed(self, path: str) -> bool:
        """A ship in a builds folder, under a name that no command looks for."""
        hidden = any(part.startswith(".") for part in PurePosixPath(path).parts)
        passed_over = in_builds_folder(path) and not hidden and not path.lower().endswith(BUILD_SUFFIXES)
        return passed_over and self._looks_like_a_build(path)

    @cached_property
    def _claims(self) -> dict[tuple[str, ...], list[str]]:
        claims = defaultdict(list)
        for path in sorted(filter(in_builds_folder, self.builds)):
            claims[self._claim(path)].append(path)
        return claims

    def _claim(self, path: str) -> tuple[str, ...]:
        build, parts = build_file(self.folder / path, self.folder), PurePosixPath(path).parts
        return *parts[: -len(build.stem.parts)], build.claim

    def _is_build(self, path: str) -> bool:
        """Outside a `builds` folder, a YAML file must look like one."""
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
