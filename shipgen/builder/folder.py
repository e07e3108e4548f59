"""The builds folder, which is the only folder where the builder reads or writes a build."""

from pathlib import Path, PureWindowsPath

from shipgen.builder.drafts import repeated_folder_problem
from shipgen.errors import CannotRunError
from shipgen.files import rewrite, write_whole
from shipgen.loading.discovery import BuildFile, build_file, find_builds, is_build_name
from shipgen.loading.file_names import MOST_BYTES_IN_A_PATH, bad_name_message, clashes
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import decode_source, read_source
from shipgen.publishing.digests import file_digest
from shipgen.words.phrases import quoted


class ConflictError(CannotRunError):
    """The file is not as it was when the page opened it."""


class BuildsFolder:
    """A folder of builds. A build is named by its path from `root`, and its version is a digest of its bytes."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def names(self) -> list[str]:
        try:
            # The builder has no output folder to pass over.
            builds = find_builds([self.root], self.root / ".none").builds
        except CannotRunError:
            return []
        return [build.path.relative_to(self.root).as_posix() for build in builds]

    def path(self, name: str) -> Path:
        """Returns the path of a build, and refuses any name that does not belong to a build inside the folder."""
        # A Windows path splits at both kinds of slash, and knows a drive letter.
        relative = PureWindowsPath(name)
        path = self.root.joinpath(*relative.parts)
        is_plain = name.isprintable() and len(name.encode()) <= MOST_BYTES_IN_A_PATH and not relative.anchor
        is_hidden = any(part.startswith(".") for part in relative.parts)
        if not is_plain or is_hidden or not self._is_a_build_inside(path):
            raise CannotRunError(
                f"{quoted(name)} is not a build's name inside {self.root.name}/. Give one such as my-ship.yaml"
            )
        return path

    def open(self, name: str) -> tuple[str, str | None]:
        """Returns a build's text and its version."""
        path = self.path(name)
        # The version is read first, so that a change in between causes a conflict, and never a loss.
        version = file_digest(path)
        try:
            return read_source(path).text, version
        except UnreadableError as error:
            raise CannotRunError(f"{name}: {error.diagnostic.message}; {error.diagnostic.help}") from error

    def save(self, name: str, text: str, version: str | None) -> str | None:
        """Saves a build and returns its new version. `version` is the one that was opened, or None for a new file."""
        path = self.path(name)
        try:
            decode_source(text.encode())
        except UnreadableError as error:
            raise CannotRunError(error.diagnostic.message) from error
        if version is None and (path.exists() or path.is_symlink()):
            raise ConflictError(f"{name} is there already. Choose another file name.")
        if not path.exists():
            if problem := repeated_folder_problem(name, self.root.name):
                raise CannotRunError(problem)
            self._refuse_a_bad_name(path)
            write_whole(path, text.encode())
        elif file_digest(path) == version:
            rewrite(path, text)
        else:
            raise ConflictError(
                f"{name} has changed on disk since you opened it. Save under another name, or open it again."
            )
        return file_digest(path)

    def _refuse_a_bad_name(self, path: Path) -> None:
        """Refuses a name for a new file that a review would refuse."""
        new = self._build(path)
        if message := bad_name_message(new):
            raise CannotRunError(message)
        others = [self._build(self.root / name) for name in self.names()]
        for clash in clashes([*others, new]):
            if clash.later is new:
                raise ConflictError(f"{clash.message}. Choose another file name.")

    def _build(self, path: Path) -> BuildFile:
        """Returns the build at `path`, under the name that the page shows."""
        return BuildFile(path.relative_to(self.root), build_file(path, self.root).stem)

    def _is_a_build_inside(self, path: Path) -> bool:
        """Returns whether the path names a build inside the folder, even when links are followed."""
        target = path.resolve()
        return target.is_relative_to(self.root.resolve()) and is_build_name(path.name) and is_build_name(target.name)
