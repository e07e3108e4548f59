"""Compiles the text that the page holds, as `check` would once it is saved."""

from collections import deque
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled, compile_source
from shipgen.errors import CannotRunError
from shipgen.loading.discovery import BUILD_SUFFIXES
from shipgen.loading.file_names import DEFAULT_FILE_NAME, MOST_BYTES_IN_A_PATH
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import decode_source

# The page asks several things about each text, and Undo goes back to the last few. Parsing is slow in a browser.
_recent: deque[Compiled] = deque(maxlen=8)


@dataclass(frozen=True)
class Draft:
    """Where a build that is being edited would be saved, and the campaign that judges it there."""

    campaign: Campaign
    builds: Path
    path: Path
    has_files: bool
    """Whether its folder is on this computer, so that its image can be read."""

    def compile(self, text: str) -> Compiled:
        for compiled in _recent:
            is_same_place = compiled.campaign is self.campaign and compiled.verdict.file == self.path
            if is_same_place and compiled.reads_picture == self.has_files and compiled.source.text == text:
                return compiled
        try:
            source = decode_source(text.encode())
        except UnreadableError as error:
            raise CannotRunError(error.diagnostic.message) from error
        return remembered(compile_source(source, self.path, self.campaign, reads_picture=self.has_files))


def remembered(compiled: Compiled) -> Compiled:
    """Keeps a build for the next question about its text, unless its verdict also rests on a picture's file."""
    if not (compiled.reads_picture and "image" in compiled.build):
        _recent.appendleft(compiled)
    return compiled


def with_suffix(file: str) -> str:
    """Returns the name that a build is saved under: `party/lancer` is `party/lancer.yaml`."""
    name = file.strip().replace("\\", "/")
    return name if name.lower().endswith(BUILD_SUFFIXES) else f"{name}.yaml"


def repeated_folder_problem(file: str, builds_name: str) -> str | None:
    """Returns why a name that starts with the builds folder's own will not do, or None for any other name.

    The ship would go into a second folder of that name, where the campaign's caps do not reach it.
    """
    first, slash, _ = with_suffix(file).partition("/")
    if slash and first.casefold() == builds_name.casefold():
        return f"the file goes inside {builds_name}/ already, so leave that out of its name"
    return None


def path_in(builds: Path, file: str) -> Path:
    """Returns a build's path in the builds folder. A name may be half typed, so a bad one counts as a new ship's."""
    name = with_suffix(file)
    # A Windows path knows a drive letter.
    relative = PureWindowsPath(name)
    is_plain = name.isprintable() and len(name.encode()) <= MOST_BYTES_IN_A_PATH and not relative.anchor
    if not file.strip() or not is_plain or ".." in relative.parts:
        return builds / DEFAULT_FILE_NAME
    return builds.joinpath(*relative.parts)
