"""The builds folder, which is the only place that the builder reads or writes a build."""

from pathlib import Path, PureWindowsPath

from shipgen.errors import CannotRunError
from shipgen.files import rewrite, write_whole
from shipgen.loading.discovery import build_file, find, is_build_name
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import decode_source, read_source
from shipgen.publishing.store import file_digest
from shipgen.words.phrases import quoted

_LONGEST_NAME = 200


class ConflictError(CannotRunError):
    """The file is not as it was when the page opened it."""


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def names(self) -> list[str]:
        try:
            builds = find([self.root], self.root / ".none").builds
        except CannotRunError:
            return []
        return [build.path.relative_to(self.root).as_posix() for build in builds]

    def path(self, name: str) -> Path:
        relative = PureWindowsPath(name)
        path = self.root.joinpath(*relative.parts)
        plain = name.isprintable() and len(name.encode()) <= _LONGEST_NAME and not relative.anchor
        if not plain or any(part.startswith(".") for part in relative.parts) or not self._holds(path):
            raise CannotRunError(
                f"{quoted(name)} is not a build's name inside {self.root.name}/. Give one such as my-ship.yaml"
            )
        return path

    def open(self, name: str) -> tuple[str, str | None]:
        """Its text, and its version."""
        path = self.path(name)
        # The version first: a change in between is then a conflict, and never a loss.
        version = file_digest(path)
        try:
            return read_source(path).text, version
        except UnreadableError as error:
            raise CannotRunError(f"{name}: {error.diagnostic.message}; {error.diagnostic.help}") from error

    def save(self, name: str, text: str, version: str | None) -> str | None:
        """`version` is that of the file as it was opened, or None for a new one."""
        path = self.path(name)
        try:
            decode_source(text.encode())
        except UnreadableError as error:
            raise CannotRunError(error.diagnostic.message) from error
        if version is None and (path.exists() or path.is_symlink()):
            raise ConflictError(f"{name} is there already. Choose another file name.")
        if not path.exists():
            self._refuse_a_twin(path)
            write_whole(path, text.encode())
        elif file_digest(path) == version:
            rewrite(path, text)
        else:
            raise ConflictError(
                f"{name} has changed on disk since you opened it. Save under another name, or open it again."
            )
        return file_digest(path)

    def _refuse_a_twin(self, path: Path) -> None:
        claim = build_file(path, self.root).claim
        for name in self.names():
            if build_file(self.root / name, self.root).claim == claim:
                raise ConflictError(
                    f"{name} is there already, and the two would share one sheet. Choose another file name."
                )

    def _holds(self, path: Path) -> bool:
        target = path.resolve()
        return target.is_relative_to(self.root.resolve()) and is_build_name(path.name) and is_build_name(target.name)
