"""Finds a picture or a font that a user's file names, and keeps the search inside that file's folder."""

from pathlib import Path, PureWindowsPath


class RefusedError(Exception):
    """A file that cannot be used. `cause` finishes a sentence that starts with the file's name."""

    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.advice = advice


def named_path(typed: str, folder: Path) -> Path:
    # Read as a Windows path, which takes both kinds of slash.
    return folder.joinpath(*PureWindowsPath(typed).parts)


def locate(typed: str, folder: Path, kind: str, owner: str, max_bytes: int) -> Path:
    """Returns the file's real path, once it is known to be inside `folder` and not too large.

    `kind` and `owner` are words for the messages, such as "picture" and "build".
    """
    advice = f"copy the {kind} into the {owner}'s folder, and give its file name"
    try:
        path = named_path(typed, folder).resolve()
        if PureWindowsPath(typed).anchor or "://" in typed or not path.is_relative_to(folder.resolve()):
            raise RefusedError(f"is outside the {owner}'s folder", advice)
        if not path.is_file():
            raise RefusedError("is not there", f"its path starts from the {owner}'s folder, and letter case matters")
    except (OSError, ValueError, RuntimeError) as error:
        raise RefusedError("is not a path that can be opened", advice) from error
    if path.stat().st_size > max_bytes:
        raise RefusedError(f"is over the limit of {max_bytes // 10**6} MB", f"use a smaller {kind}")
    return path
